import { codeOf, noneIf } from "../../api/errors";
import { type Child, h } from "../../lib/dom";
import { normalised } from "../../lib/numbers";
import { isText } from "../../store/checks";
import { text } from "../../text/text";
import { note } from "../../ui/blocks";
import { actions, button, labelled } from "../../ui/buttons";
import { codeBox, codeIn, lineForm } from "../../ui/forms";
import { failure, Loader } from "../../ui/loader";
import { playerName } from "../../ui/names";
import { Tasks } from "../../ui/tasks";
import { askAboutGames } from "./consent";
import type { AccountNeeds } from "./needs";
import type { Proof, Proposal, SignedIn } from "./sign-in";
import { hasPasskeySupport, provePasskey } from "./webauthn";

type Context = AccountNeeds<
  "account" | "api" | "dialogs" | "notices" | "player" | "results" | "saves" | "tabRecords" | "uploads"
>;

/** A link code has 10 symbols, and a recovery key 25. */
const longestLinkCode = 17;

function proofIn(typed: string): Proof {
  // The saved file may be pasted whole.
  const code = normalised(typed).match(/(\w{5}-){4}\w{5}/)?.[0] ?? codeIn(typed, "link");
  const isLinkCode = code.replace(/[^\p{L}\p{N}]/gu, "").length <= longestLinkCode;
  return isLinkCode ? { linkCode: code } : { recoveryKey: code };
}

export function showSignIn(context: Context): void {
  const words = text.signIn;
  const tasks = new Tasks();
  const signIn = (proof: Proof) => signInBy(context, () => context.account.signIn.propose(proof));
  const byPasskey = tasks.of(async () => signIn({ passkey: await provePasskey(context.api) }));
  context.dialogs.open(words.title, [
    h("p", {}, words.pitch),
    hasPasskeySupport() && [
      actions(button(labelled("lock", words.byPasskey), byPasskey, "primary")),
      tasks.error,
      h("p", { class: "divider" }, words.or),
    ],
    lineForm({ label: words.code, verb: words.title, box: codeBox, submit: (typed) => signIn(proofIn(typed)) }).element,
    note(words.whereFrom),
  ]);
}

/** The code of a link that is being followed. It has left the address, so this keeps it across a reload. */
const followedLink = ({ tabRecords }: Context) => tabRecords.named("link", isText);

export function signInByLink(context: Context, linkCode: string): void {
  followedLink(context).set(linkCode);
  showProgress(context, () => context.account.signIn.propose({ linkCode }));
}

/** Takes up a sign-in that a reload cut short before the player had answered. */
export function resumeSignIn(context: Context): void {
  const [{ proposal }, linkCode] = [context.account.signIn, followedLink(context).get()];
  if (proposal) showProgress(context, async () => proposal);
  else if (linkCode !== undefined) signInByLink(context, linkCode);
}

function showProgress(context: Context, propose: () => Promise<Proposal>): void {
  const loader = new Loader(async (): Promise<Child> => {
    try {
      await signInBy(context, propose, () => dialog.isOpen);
      dialog.close();
      return [];
    } catch (error) {
      if (codeOf(error) !== "unauthorized") throw error;
      followedLink(context).clear();
      const otherWay = button(
        text.signIn.otherWay,
        dialog.closeThen(() => showSignIn(context)),
        "primary",
      );
      return [failure(error), h("p", {}, text.signIn.linkTerms), actions(otherWay)];
    }
  });
  const dialog = context.dialogs.open(text.signIn.linkTitle, loader.element, { look: "small" });
  dialog.onClose(() => followedLink(context).clear());
}

/** Resolves once this browser is signed in, or the player has thought better of it. */
async function signInBy(context: Context, propose: () => Promise<Proposal>, isWanted = () => true): Promise<void> {
  const { signIn } = context.account;
  // If a reply was lost, the code has been used, and it is that sign-in which the player is trying again.
  const resumed = await signIn.finish().catch(noneIf("unauthorized"));
  if (resumed) return announceSignIn(context, resumed);

  const proposal = await propose();
  const isOther = proposal.id !== context.player.identity?.id;
  const plan = isOther && isWanted() ? await askAboutGames(context, proposal) : undefined;
  // The question follows the player, who may have been made while it was open.
  const from = context.player.identity?.id;
  followedLink(context).clear();
  if (!plan) {
    signIn.decline();
    if (!isOther) tell(context, text.signIn.already(playerName(proposal.name)));
    return;
  }
  announceSignIn(context, (await signIn.accept(proposal, plan, from)) ?? { name: proposal.name, isComplete: true });
}

export function announceSignIn(context: Context, { name, isComplete }: SignedIn): void {
  tell(context, (isComplete ? text.signIn.done : text.signIn.underWay)(playerName(name)));
}

function tell({ dialogs, notices }: Context, message: Child): void {
  dialogs.closeAll();
  notices.show("account", message);
}

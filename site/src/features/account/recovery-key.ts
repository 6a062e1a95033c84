import type { ReplyOf } from "../../api/types";
import { type Child, h } from "../../lib/dom";
import { siteName, siteUrl } from "../../lib/site";
import type { Needs } from "../../shell/needs";
import { text } from "../../text/text";
import { note } from "../../ui/blocks";
import { actions, button, labelled } from "../../ui/buttons";
import { Loader } from "../../ui/loader";
import { codeDisplay, copyButton } from "../../ui/share";
import { Tasks } from "../../ui/tasks";

type Context = Needs<"dialogs" | "notices" | "player" | "results">;

/** The streaks at which a player without a key is offered one. */
const milestones = [2, 7, 30, 100];

export function showRecoveryKey(context: Context): void {
  const { player, dialogs } = context;
  const words = text.account.key;
  const tasks = new Tasks();
  const hasKey = player.identity?.hasRecoveryKey;
  const make = tasks.of(async () => {
    const question = { title: words.replaceQuestion, warning: words.replaceWarning, yes: words.replaceYes };
    if (hasKey && !(await dialogs.confirm(question))) return;
    const { recoveryKey } = await player.request<ReplyOf<"draftRecoveryKey">>("POST", "/me/recovery-key/draft");
    // A draft that is never shown changes nothing.
    if (dialog.isOpen) dialog.closeThen(() => showNewKey(context, recoveryKey))();
  });
  const dialog = dialogs.open(words.title, [
    h("p", {}, words.pitch),
    hasKey && h("p", {}, words.hasOne),
    tasks.error,
    actions(button(labelled("key", hasKey ? words.replace : words.make), make, "primary")),
  ]);
}

/** The new key is a draft until it is on the screen. Only then does it take the old one's place. */
function showNewKey({ player, dialogs }: Context, recoveryKey: string): void {
  const words = text.account.key;
  const confirmation = new Loader(async (): Promise<Child> => {
    try {
      await player.ask("POST", "/me/recovery-key/confirm", { body: { recoveryKey } });
    } catch {
      throw new Error(words.unconfirmed);
    }
    player.amend({ signedIn: true, hasRecoveryKey: true, hasSecondWayIn: true });
    return [];
  }, "");
  const file = `data:text/plain;charset=utf-8,${encodeURIComponent(words.file(recoveryKey, siteName(), siteUrl("/")))}`;
  const content = [
    h("p", {}, h("b", {}, words.onlyTime), " ", words.keepSafe),
    codeDisplay(recoveryKey),
    note(words.whoever, "centred"),
    actions(
      copyButton(dialogs, words.copy, () => recoveryKey),
      h("a", { class: "button", href: file, download: "pyramid-daily-key.txt" }, words.save),
    ),
    actions(button(words.saved, () => dialog.close(), "primary")),
    confirmation.element,
  ];
  const dialog = dialogs.open(words.title, content, { isHeld: true, isUnasked: true });
}

/** The offer waits until the result's dialog has closed, where it would go unseen. */
export function offerRecoveryKeys(context: Context): void {
  const { player, dialogs, results, notices } = context;
  const offer = () => {
    const { identity } = player;
    if (identity?.hasRecoveryKey !== false || dialogs.isOpen) return;
    const streak = results.streaks().current;
    if (!milestones.some((days) => days <= streak && days > (identity.keyOfferedAt ?? 0))) return;
    player.amend({ keyOfferedAt: streak });
    const get = { label: text.account.key.get, run: () => showRecoveryKey(context) };
    notices.show("recovery-key", text.account.key.offer(streak), get);
  };
  for (const source of [dialogs.changed, player.changed]) source.subscribe(offer);
  offer();
}

// Tells the player what the account has brought, and asks where it cannot decide between two copies of a game.
import { isSameDeal } from "../../../engine/compare";
import { freeAddress } from "../../../game/addresses";
import type { Save } from "../../../store/save";
import { text } from "../../../text/text";
import type { Dialog } from "../../../ui/dialogs";
import type { AccountNeeds } from "../needs";
import { gameIn, showSaveOptions } from "./save-options";

type Context = AccountNeeds<
  "account" | "challenges" | "dialogs" | "engine" | "go" | "notices" | "results" | "saves" | "sessions" | "today"
>;

export function followDisputes(context: Context): void {
  const { account, sessions, saves, dialogs, notices } = context;
  const { reconciler } = account.checkpoints;
  /** The disputes that the player has been asked about. After that only the notice asks again. */
  const asked = new Map<string, Dialog>();

  function remind(id: string): void {
    const theirs = reconciler.disputeOf(id);
    const choose = { label: text.saves.choose, run: () => ask(id) };
    if (theirs) notices.show(`saves ${id}`, text.saves.two(gameIn(context, theirs.save)), choose);
    else notices.dismiss(`saves ${id}`);
  }

  function ask(id: string, hasChanged = false): void {
    const [theirs, mine] = [reconciler.disputeOf(id), saves.peek(id)];
    if (!theirs || !mine) return;
    const choose = (kept: Save) => (kept === mine ? reconciler.keepMine(theirs) : reconciler.takeTheirs(theirs, mine));
    const dialog = showSaveOptions(context, { mine, theirs: theirs.save, hasChanged, choose });
    asked.set(id, dialog);
    dialog.onClose(() => remind(id));
  }

  function askAboutTable(): void {
    const id = sessions.current?.save.id;
    if (id && !asked.has(id) && !dialogs.isOpen) ask(id);
  }

  reconciler.disputeChanged.subscribe((id) => {
    const wasAsking = !!asked.get(id)?.isOpen;
    asked.get(id)?.close();
    asked.delete(id);
    remind(id);
    if (wasAsking) ask(id, true);
    else askAboutTable();
  });
  // Not at once: whatever closed a dialog may be about to deal another game.
  dialogs.changed.subscribe(() => setTimeout(askAboutTable));
  sessions.changed.subscribe(({ kind }) => kind === "dealt" && askAboutTable());
  reconciler.brought.subscribe((save) => offerGame(context, save));
}

/** The free deal on the table stays there, and the account's is a tap away. */
function offerGame({ sessions, saves, notices, go }: Context, save: Save): void {
  const session = sessions.current;
  if (save.challenge || !session || session.challenge || isSameDeal(session.save, save)) return;
  const resume = { label: text.freePlay.resumeIt, run: () => go.to(freeAddress(save)) };
  const words = () => {
    const held = saves.peek(save.id);
    return !!held && !held.ended && text.saves.inProgress(held);
  };
  notices.show("address", words, resume);
}

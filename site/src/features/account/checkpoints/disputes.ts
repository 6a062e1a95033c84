// Tells the player what the account did to their saves, and asks where it cannot decide.
import { isSameDeal } from "../../../engine/compare";
import { freeAddress } from "../../../game/addresses";
import { freeSlots, type Save, type Slot } from "../../../store/save";
import { text } from "../../../text/text";
import type { Dialog } from "../../../ui/dialogs";
import type { AccountNeeds } from "../needs";
import type { Theirs } from "./reconciler";
import { gameIn, showSaveOptions } from "./save-options";

type Context = AccountNeeds<
  | "account"
  | "challenges"
  | "dialogs"
  | "engine"
  | "go"
  | "notices"
  | "results"
  | "saves"
  | "sessions"
  | "show"
  | "today"
>;

export function followDisputes(context: Context): void {
  const { account, sessions, saves, dialogs, notices } = context;
  const { reconciler } = account.checkpoints;
  /** The disputes that the player has been asked about. After that only the notice asks again. */
  const asked = new Map<Slot, Dialog>();

  function remind(slot: Slot): void {
    if (!reconciler.disputeOf(slot)) notices.dismiss(`saves ${slot}`);
    else
      notices.show(`saves ${slot}`, text.saves.two(gameIn(context, slot)), {
        label: text.saves.choose,
        run: () => ask(slot),
      });
  }

  function ask(slot: Slot, hasChanged = false): void {
    const [theirs, mine] = [reconciler.disputeOf(slot), saves.peek(slot)];
    if (!theirs || !mine) return;
    const choose = (kept: Save) => (kept === mine ? reconciler.keepMine(theirs) : reconciler.takeTheirs(theirs, mine));
    const dialog = showSaveOptions(context, { slot, mine, theirs: theirs.save, hasChanged, choose });
    asked.set(slot, dialog);
    dialog.onClose(() => remind(slot));
  }

  function askAboutTable(): void {
    const slot = sessions.current?.slot;
    if (slot && !asked.has(slot) && !dialogs.isOpen) ask(slot);
  }

  reconciler.disputeChanged.subscribe((slot) => {
    const wasAsking = !!asked.get(slot)?.isOpen;
    asked.get(slot)?.close();
    asked.delete(slot);
    remind(slot);
    if (wasAsking) ask(slot, true);
    else askAboutTable();
  });
  // Not at once: whatever closed a dialog may be about to deal another game.
  dialogs.changed.subscribe(() => setTimeout(askAboutTable));
  sessions.changed.subscribe(({ kind }) => kind === "dealt" && askAboutTable());
  reconciler.brought.subscribe((theirs) => offerGame(context, theirs));
  reconciler.replaced.subscribe(({ slot, last }) => offerComparison(context, slot, last));
}

/** The deal on the table stays there, and the account's is a tap away. */
function offerGame({ sessions, notices, go }: Context, { slot, save }: Theirs): void {
  const session = sessions.current;
  if (!freeSlots.includes(slot) || session?.slot !== slot || isSameDeal(session.save, save)) return;
  const resume = { label: text.freePlay.resumeIt, run: () => go.to(freeAddress(save)) };
  notices.show("address", text.saves.inProgress(save), resume);
}

/** A game that another device restarted or chose against is followed unasked, but can be had back. */
function offerComparison(context: Context, slot: Slot, last: Save): void {
  const { saves, notices } = context;
  const run = () => {
    const theirs = saves.peek(slot);
    if (!theirs || !isSameDeal(theirs, last)) return context.show("unfinishedGames");
    const choose = (kept: Save) =>
      kept === last ? saves.put(slot, saves.withMark(last), theirs) : saves.unshelve(slot, last);
    return showSaveOptions(context, { slot, mine: last, theirs, choose });
  };
  notices.show(`saves ${slot}`, text.saves.replaced(gameIn(context, slot)), { label: text.saves.compare, run });
}

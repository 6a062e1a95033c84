import { isClosed } from "../daily/deals";
import { hasResult } from "../daily/history";
import { playAgain } from "../play/ending";
import { current, resign } from "../play/session";
import { attempt } from "../play/table";
import { confirmDialog, isDialogOpen, openDialog } from "../ui/dialog";
import { actions, button, h } from "../ui/dom";
import { count } from "../ui/format";
import { showGivenUp, showOutcome } from "./outcome";

/** Whether the game on the table is a daily whose result is still to come. */
function isAtStake(): boolean {
  const daily = current()?.daily;
  return !!daily && !hasResult(daily.date) && current()?.view.status !== "won";
}

export function showBlocked(): void {
  const session = current();
  if (session?.view.status !== "blocked" || isDialogOpen()) return;
  const then = (action: () => unknown) => () => {
    dialog.close();
    action();
  };
  const dialog = openDialog(
    "No matches",
    [
      h(
        "p",
        {},
        "No more cards can come off the pyramid from here. Undo to try another way; each undo counts as a move.",
      ),
      actions(
        session.view.canUndo &&
          button(
            "Undo",
            then(() => attempt("U")),
            "primary",
          ),
        button("Return to the board", () => dialog.close()),
        button("Give up", then(isAtStake() ? confirmGiveUp : showGivenUp)),
      ),
    ],
    "small",
  );
}

export async function confirmGiveUp(): Promise<void> {
  const left = count(current()?.view.cardsLeft ?? 0, "card");
  const daily = current()?.daily;
  const comfort = daily && !isClosed(daily) ? " You can still win it afterwards to keep your streak." : "";
  const text = `Your result for this daily will be ${left} left, and it cannot be changed.${comfort}`;
  if (!(await confirmDialog("Give up?", text, "Give up", "Keep playing"))) return;
  resign();
  showOutcome();
}

export async function confirmRestart(): Promise<void> {
  const session = current();
  if (!session?.save.log) return;
  if (session.view.status === "won") return playAgain();
  if (!isAtStake()) {
    if (
      await confirmDialog(
        "Restart?",
        "The same cards are dealt again, with the moves and the clock at zero.",
        "Restart",
      )
    )
      playAgain();
    return;
  }
  const text = `The cards go back to the deal. That counts as one move, on top of the ${session.view.moves} you have made.`;
  if (!session.view.canUndo || (await confirmDialog("Restart the daily?", text, "Restart"))) attempt("S");
}

import { celebrate } from "../../board/effects";
import { focusBoard } from "../../board/focus";
import { randomAddress } from "../../game/addresses";
import type { Session } from "../../game/session";
import { h } from "../../lib/dom";
import { isTodayWaiting, nextDailyLine, wayOn } from "../../parts/next-daily";
import type { Needs } from "../../shell/needs";
import { text } from "../../text/text";
import { button } from "../../ui/buttons";
import type { Table } from "./table";

type Context = Needs<"dialogs" | "go" | "guard" | "pars" | "results" | "sessions" | "show" | "today">;

/** Celebrates a win, and keeps a panel on the cleared table. */
export function followEnding(page: Context, { board, panel }: Table): void {
  const { sessions, dialogs, pars } = page;

  function showCleared(session: Session): void {
    const { challenge, daily, view, save } = session;
    const score = text.table.clearedScore(view.moves, pars.movesOf(session), save.elapsedMs);
    panel.show(
      "trophy",
      save.goal ? text.goals.reached : text.table.cleared,
      [score, daily && !isTodayWaiting(page, daily.date) && [h("br"), nextDailyLine(page)]],
      button(text.table.seeResult, () => page.show("outcome"), "primary"),
      challenge ? wayOn(page, challenge) : button(text.table.nextDeal, () => page.go.to(randomAddress(save))),
    );
  }

  async function celebrateWin(session: Session): Promise<void> {
    page.guard.arrived(panel.element);
    await celebrate(board, session.save.deck.split(" "));
    if (sessions.current === session && !dialogs.isOpen) await page.show("outcome", "unasked");
  }

  sessions.changed.subscribe(({ kind }) => {
    const won = sessions.current?.isWon ? sessions.current : undefined;
    board.element.classList.toggle("cleared", !!won);
    board.element.classList.toggle("celebrating", !!won && kind === "moved");
    if (won) showCleared(won);
    else if (panel.hide()) focusBoard(board);
    if (won && kind === "moved") void celebrateWin(won);
  });
  for (const source of [page.today.turned, pars.found])
    source.subscribe(() => sessions.current?.isWon && showCleared(sessions.current));
}

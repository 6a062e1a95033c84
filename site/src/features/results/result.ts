// The dialog for the player's own result in a challenge.
import type { Result } from "../../api/types";
import { assess } from "../../game/assess";
import { type Challenge, isForEveryone, ownResultPath } from "../../game/challenges";
import { isSameScore } from "../../game/results";
import type { Session } from "../../game/session";
import { type Child, fill, h, setText } from "../../lib/dom";
import { coachGameLine } from "../../parts/coach-game-line";
import { isTodayWaiting, nextDailyLine, wayOn } from "../../parts/next-daily";
import type { Needs } from "../../shell/needs";
import type { Day } from "../../store/daily";
import { text } from "../../text/text";
import { stack } from "../../ui/blocks";
import { actions, button } from "../../ui/buttons";
import type { Dialog } from "../../ui/dialogs";
import { lineContent } from "../../ui/lists";
import { redraw } from "../../ui/loader";
import { nameForm } from "../../ui/names";
import { shareButtons } from "../../ui/share";
import { leaderboard } from "./leaderboard";
import { placesLine } from "./places";
import { resultFigures, resultHero } from "./result-parts";
import { parSolutionButton } from "./shared-result";
import { summaryOf } from "./summary";
import { showVerdict, verdictOf } from "./verdict";

type Context = Needs<
  | "analyses"
  | "api"
  | "challenges"
  | "dialogs"
  | "engine"
  | "go"
  | "guard"
  | "player"
  | "results"
  | "saves"
  | "sessions"
  | "show"
  | "today"
  | "uploads"
>;

export function showResult(context: Context, session: Session, challenge: Challenge, how?: "unasked"): void {
  const { dialogs, results, uploads, challenges, player, today } = context;
  const { slot, daily } = challenge;
  const firstKnown = results.on(slot);
  if (!firstKnown) return;
  const day = () => results.on(slot) ?? firstKnown;
  const dialog = dialogs.open(titleOf(session, day()), [], { isAboutGame: true, isUnasked: !!how });

  const [hero, figures, verdict, onward, ways] = [stack(), stack(), h("p", { role: "status" }), actions(), actions()];
  const board = leaderboard(context, challenge, dialog, "folded");
  const again = button("", () => practise(context, session, day()));
  const summary = () => summaryOf(challenge, day(), results.streaks().current);
  const lines = [
    coachGameLine(context, session),
    daily && [placesLine(context, daily, dialog), nextLine(context, slot, dialog)],
  ];
  // Among friends, the others' results are the news.
  const isWorldwide = isForEveryone(slot);
  fill(
    dialog.body,
    hero,
    !isWorldwide && board.element,
    h("ul", { class: "items brief" }, lines),
    figures,
    actions(shareButtons(dialogs, summary, "primary"), reviewButton(context, session, day())),
    verdict,
    onward,
    isWorldwide && board.element,
    nameForm(player, dialog, board.refresh),
    ways,
  );

  dialog.follow([results.changed, uploads.changed, today.turned], () => {
    fill(hero, resultHero(context, session, challenge, day()));
    fill(figures, resultFigures(context, session, challenge, day()));
    showVerdict(verdict, verdictOf(day(), uploads.isWaiting(slot)));
    setText(again, day().refusal ? text.common.tryAgain : text.result.practise);
  });
  dialog.follow([today.turned], () => {
    redraw(onward, wayOn(context, challenge));
    redraw(ways, [again, challenges.isClosed(challenge) && parSolutionButton(context, challenge)]);
  });
  void assess(context, slot);
}

function titleOf({ isWon }: Session, { outcome, wasStuck }: Day): string {
  if (isWon || outcome === "won") return text.result.won;
  return wasStuck ? text.result.stuck : text.result.gaveUp;
}

function nextLine(context: Context, date: string, dialog: Dialog): HTMLElement {
  const line = h("li", { class: "item" });
  dialog.follow([context.today.turned], () => {
    line.hidden = isTodayWaiting(context, date);
    fill(line, !line.hidden && lineContent("clock", { title: nextDailyLine(context), detail: "" }));
  });
  return line;
}

/** Whether the board shows the game that the dialog describes: a win, or else the result. */
function isOnTable(session: Session, day: Day): boolean {
  return session.isWon || isSameScore(session.score, day);
}

/** Practice that is under way is a game in progress, so the player is asked before it goes. */
function practise({ sessions, show }: Context, session: Session, day: Day): void {
  if (isOnTable(session, day) || !session.save.log) sessions.startAgain(session.save);
  else void show("restart");
}

function reviewButton({ show, uploads, player }: Context, session: Session, day: Day): Child {
  const { slot } = session;
  const fetchLog = async () =>
    (uploads.waitingFor(slot) ?? (await player.ask<Result>("GET", ownResultPath(slot)))).log ?? "";
  if (isOnTable(session, day)) return session.view.moves > 0 && button(text.review.title, () => show("review"));
  return day.moves > 0 && button(text.review.title, () => show("review", fetchLog));
}

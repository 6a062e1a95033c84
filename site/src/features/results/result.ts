// The dialog for the player's own result in a challenge.
import type { Result } from "../../api/types";
import { type Challenge, ownResultPath } from "../../game/challenges";
import type { Session } from "../../game/session";
import { type Child, fill, h, setText } from "../../lib/dom";
import { coachGameLine } from "../../parts/coach-game-line";
import { isTodayWaiting, nextDailyLine, wayOn } from "../../parts/next-daily";
import type { Needs } from "../../shell/needs";
import { isForEveryone } from "../../store/challenge";
import type { OwnResult } from "../../store/result";
import { isSameScore } from "../../store/result";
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
  const [{ id }, { daily }] = [challenge, session];
  const firstKnown = results.on(id);
  if (!firstKnown) return;
  const day = () => results.on(id) ?? firstKnown;
  const dialog = dialogs.open(titleOf(session, day()), [], { isAboutGame: true, isUnasked: !!how });

  const [hero, figures, verdict, onward, ways] = [stack(), stack(), h("p", { role: "status" }), actions(), actions()];
  const board = leaderboard(context, challenge, dialog, "folded");
  const again = button("", () => practise(context, session, day()));
  const summary = () => summaryOf(challenge, day(), results.streaks().current);
  const lines = [
    coachGameLine(context, session),
    daily && [placesLine(context, daily, dialog), nextLine(context, id, dialog)],
  ];
  // Among friends, the others' results are the news.
  const isWorldwide = isForEveryone(id);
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
    showVerdict(verdict, verdictOf(day(), uploads.isWaiting(id)));
    setText(again, day().refusal ? text.common.tryAgain : text.result.practise);
  });
  dialog.follow([today.turned], () => {
    redraw(onward, wayOn(context, challenge));
    redraw(ways, [again, challenges.isClosed(challenge) && parSolutionButton(context, challenge)]);
  });
}

function titleOf({ isWon }: Session, { outcome, wasStuck }: OwnResult): string {
  if (isWon || outcome === "won") return text.result.won;
  return wasStuck ? text.result.stuck : text.result.gaveUp;
}

function nextLine(context: Context, id: string, dialog: Dialog): HTMLElement {
  const line = h("li", { class: "item" });
  dialog.follow([context.today.turned], () => {
    line.hidden = isTodayWaiting(context, id);
    fill(line, !line.hidden && lineContent("clock", { title: nextDailyLine(context), detail: "" }));
  });
  return line;
}

/** Whether the board shows the game that the dialog describes: a win, or else the result. */
function isOnTable(session: Session, day: OwnResult): boolean {
  return session.isWon || isSameScore(session.score, day);
}

/** Practice that is under way is a game in progress, so the player is asked before it goes. */
function practise({ sessions, show }: Context, session: Session, day: OwnResult): void {
  if (isOnTable(session, day) || !session.save.log) sessions.startAgain(session.save);
  else void show("restart");
}

function reviewButton({ show, uploads, player }: Context, session: Session, day: OwnResult): Child {
  const { challenge: id = "" } = session.save;
  const fetchLog = async () =>
    (uploads.waitingFor(id) ?? (await player.ask<Result>("GET", ownResultPath(id)))).log ?? "";
  if (isOnTable(session, day)) return session.view.moves > 0 && button(text.review.title, () => show("review"));
  return day.moves > 0 && button(text.review.title, () => show("review", fetchLog));
}

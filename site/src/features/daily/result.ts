// The dialog for the player's own result.
import type { Result } from "../../api/types";
import { medalOf } from "../../game/medals";
import { isSameScore, scoreOf } from "../../game/results";
import type { Session } from "../../game/session";
import { trailOf } from "../../game/trail";
import { type Child, fill, h, setText } from "../../lib/dom";
import type { Daily, Day } from "../../store/daily";
import { text } from "../../text/text";
import { badge, figures, note, stack } from "../../ui/blocks";
import { actions, button } from "../../ui/buttons";
import { lineContent } from "../../ui/lists";
import { redraw } from "../../ui/loader";
import { nameForm } from "../../ui/names";
import { rankAmong, scoreHero } from "../../ui/score";
import { shareButtons } from "../../ui/share";
import { coachGameLine } from "../coach-game-line";
import type { Context } from "../context";
import { isTodayWaiting, nextDailyLine, wayOn } from "../next-daily";
import { leaderboard } from "./leaderboard";
import { placesLine } from "./places";
import { parSolutionButton } from "./shared-result";
import { dailySummary, shareBeaten } from "./summary";
import { showVerdict, verdictOf } from "./verdict";

export function showDailyResult(context: Context, session: Session, daily: Daily, how?: "unasked"): void {
  const { dialogs, results, uploads, dailies, player, today } = context;
  const firstKnown = results.on(daily.date);
  if (!firstKnown) return;
  const day = () => results.on(daily.date) ?? firstKnown;
  const title = titleOf(session, day());
  const dialog = dialogs.open(title, [], { isAboutGame: true, isUnasked: !!how });

  const [summary, standing, verdict, ways] = [stack(), stack(), h("p", { role: "status" }), actions()];
  const next = h("li", { class: "item" });
  const board = leaderboard(context, daily, dialog, "folded");
  const again = button("", () => practise(context, session, day()));
  const summaryText = () => dailySummary(daily, day(), results.streaks().current, location.origin);
  fill(
    dialog.body,
    summary,
    h("ul", { class: "items brief" }, coachGameLine(context, session), placesLine(context, daily, dialog), next),
    standing,
    actions(shareButtons(dialogs, summaryText, "primary"), reviewButton(context, session, day())),
    verdict,
    board.element,
    nameForm(player, dialog, board.refresh),
    ways,
  );

  dialog.follow([results.changed, uploads.changed, today.turned], () => {
    fill(summary, describe(context, session, daily, day()));
    fill(standing, figuresOf(context, session, daily, day()));
    showVerdict(verdict, verdictOf(day(), uploads.isWaiting(daily.date)));
    setText(again, day().refusal ? text.common.tryAgain : text.result.practise);
  });
  dialog.follow([today.turned], () => {
    redraw(ways, [again, dailies.isClosed(daily) && parSolutionButton(context, daily), wayOn(context, daily)]);
    next.hidden = isTodayWaiting(context, daily);
    fill(next, !next.hidden && lineContent("clock", { title: nextDailyLine(context), detail: "" }));
  });
  void assess(context, session, day());
}

function titleOf({ isWon }: Session, { outcome, wasStuck }: Day): string {
  if (isWon || outcome === "won") return text.result.won;
  return wasStuck ? text.result.stuck : text.result.gaveUp;
}

/** Has the coach score a game that ended here, once. If it cannot, the result does without. */
async function assess({ analyses, results }: Context, { slot, save, view }: Session, day: Day): Promise<void> {
  if (!day.trail || day.skill !== undefined || !day.moves || !isSameScore(scoreOf(view), day)) return;
  const review = await analyses.of("fairReview", save).answer.catch(() => undefined);
  if (review?.complete)
    results.annotate(slot, day, { skill: review.skill, trail: trailOf(save.log, day.cardsLeft, review.choices) });
}

/** Whether the board shows the game that the dialog describes: a win, or else the result. */
function isOnTable(session: Session, day: Day): boolean {
  return session.isWon || isSameScore(scoreOf(session.view), day);
}

/** Practice that is under way is a game in progress, so the player is asked before it goes. */
function practise({ sessions, show }: Context, session: Session, day: Day): void {
  if (isOnTable(session, day) || !session.save.log) sessions.startAgain(session.save);
  else void show("restart");
}

function reviewButton({ show, uploads, player }: Context, session: Session, day: Day): Child {
  const date = session.slot;
  const fetchLog = async () => {
    const waiting = uploads.waiting().find((upload) => upload.date === date);
    return (waiting ?? (await player.ask<Result>("GET", `/me/results/${date}`))).log ?? "";
  };
  if (isOnTable(session, day)) return session.view.moves > 0 && button(text.review.title, () => show("review"));
  return day.moves > 0 && button(text.review.title, () => show("review", fetchLog));
}

function describe(context: Context, session: Session, daily: Daily, day: Day): Child {
  const score = scoreOf(session.view);
  const isPracticeWin = session.isWon && (session.save.practice || !isSameScore(score, day));
  const isAssisted = isPracticeWin ? session.save.assisted : day.assisted;
  const mark = isAssisted && h("p", {}, badge(text.common.assisted));
  const hero = isPracticeWin
    ? scoreHero(
        score,
        { par: daily.par, medal: day.solvedLater ? medalOf(day) : undefined },
        mark,
        h("p", {}, text.result.wasPractice(day)),
      )
    : scoreHero(day, day.struck ? {} : { par: day.par, medal: medalOf(day) }, mark, beatenLine(day));
  const streakLine = aboutStreak(context, session, daily, day);
  return [
    note(text.daily.caption(daily.number, daily.date), "centred"),
    hero,
    streakLine && h("p", { class: "centred" }, streakLine),
  ];
}

function figuresOf({ results }: Context, { isWon, save }: Session, { par }: Daily, { verified, skill }: Day): Child {
  return figures(
    [text.review.skill, skill ?? text.common.blank],
    [text.common.rank, verified?.rank ? rankAmong(verified.rank, verified.players) : text.common.blank],
    isWon ? [text.common.time, text.format.duration(save.elapsedMs)] : [text.common.par, par],
    [text.result.streak, results.streaks().current],
  );
}

function beatenLine({ verified }: Day): Child {
  if (!verified?.ranked) return;
  const beaten = shareBeaten(verified);
  if (beaten === 0) return;
  const line =
    beaten === undefined
      ? text.result.first
      : text.result.beat(h("b", {}, text.format.percent(beaten)), verified.players - 1);
  return h("p", { class: "beaten" }, line);
}

function aboutStreak({ results, today }: Context, { save }: Session, { date }: Daily, day: Day): string | false {
  if (date > today.date && !results.has(today.date)) return text.result.tomorrows;
  if (day.outcome === "won" || day.refusal) return false;
  const deadline = results.deadline(date, save);
  return day.inStreak ? text.result.wonLater : !!deadline && text.result.winBy(deadline);
}

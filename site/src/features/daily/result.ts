// The dialog for the player's own result.
import type { Result } from "../../api/types";
import { isSameScore, scoreOf } from "../../game/results";
import type { Session } from "../../game/session";
import { type Child, fill, h, setText } from "../../lib/dom";
import type { Daily, Day } from "../../store/daily";
import { text } from "../../text/text";
import { badge, figures, note, stack } from "../../ui/blocks";
import { actions, button } from "../../ui/buttons";
import { redraw } from "../../ui/loader";
import { nameForm } from "../../ui/names";
import { rankAmong, scoreHero } from "../../ui/score";
import { shareButtons } from "../../ui/share";
import type { Context } from "../context";
import { isTodayWaiting, nextDailyLine, wayOn } from "../next-daily";
import { leaderboard } from "./leaderboard";
import { parSolutionButton } from "./shared-result";
import { dailySummary, shareBeaten } from "./summary";
import { showVerdict, verdictOf } from "./verdict";

export function showDailyResult(context: Context, session: Session, daily: Daily, how?: "unasked"): void {
  const { dialogs, results, uploads, dailies, player, today } = context;
  const firstKnown = results.on(daily.date);
  if (!firstKnown) return;
  const day = () => results.on(daily.date) ?? firstKnown;
  const title = session.isWon || day().outcome === "won" ? text.result.won : text.result.gaveUp;
  const dialog = dialogs.open(title, [], { isAboutGame: true, isUnasked: !!how });

  const [summary, verdict, ways, next] = [stack(), h("p", { role: "status" }), actions(), note("", "centred")];
  const board = leaderboard(context, daily, dialog);
  const again = button("", () => practise(context, session, day()));
  const summaryText = () => dailySummary(daily, day(), results.streaks().current, location.origin);
  fill(
    dialog.body,
    summary,
    verdict,
    actions(shareButtons(dialogs, summaryText, "primary"), reviewButton(context, session, day())),
    board.element,
    nameForm(player, dialog, board.refresh),
    ways,
    next,
  );

  dialog.follow([results.changed, uploads.changed, today.turned], () => {
    fill(summary, describe(context, session, daily, day()));
    showVerdict(verdict, verdictOf(day(), uploads.isWaiting(daily.date)));
    setText(again, day().refusal ? text.common.tryAgain : text.result.practise);
  });
  dialog.follow([today.turned], () => {
    redraw(ways, [again, dailies.isClosed(daily) && parSolutionButton(context, daily), wayOn(context, daily)]);
    fill(next, !isTodayWaiting(context, daily) && nextDailyLine(context));
  });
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
  const { verified } = day;
  const score = scoreOf(session.view);
  const isPracticeWin = session.isWon && (session.save.practice || !isSameScore(score, day));
  const isAssisted = isPracticeWin ? session.save.assisted : day.assisted;
  const mark = isAssisted && h("p", {}, badge(text.common.assisted));
  const hero = isPracticeWin
    ? scoreHero(score, daily.par, mark, h("p", {}, text.result.wasPractice(day)))
    : scoreHero(day, day.struck ? undefined : day.par, mark, beatenLine(day));
  const streakLine = aboutStreak(context, session, daily, day);
  return [
    note(text.daily.caption(daily.number, daily.date), "centred"),
    hero,
    streakLine && h("p", { class: "centred" }, streakLine),
    figures(
      [text.common.rank, verified?.rank ? rankAmong(verified.rank, verified.players) : text.common.blank],
      session.isWon ? [text.common.time, text.format.duration(session.save.elapsedMs)] : [text.common.par, daily.par],
      [text.result.streak, context.results.streaks().current],
    ),
  ];
}

function beatenLine({ verified }: Day): Child {
  if (!verified?.ranked) return;
  const beaten = shareBeaten(verified);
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

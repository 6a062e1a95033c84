// The parts of the player's own result that change as the server answers.
import type { Challenge } from "../../game/challenges";
import { medalOf } from "../../game/medals";
import type { Session } from "../../game/session";
import { type Child, h } from "../../lib/dom";
import type { Needs } from "../../shell/needs";
import { dailyId } from "../../store/challenge";
import type { OwnResult } from "../../store/result";
import { text } from "../../text/text";
import { badge, figures } from "../../ui/blocks";
import { scoreHero } from "../../ui/score";
import { caption } from "./caption";

type Context = Needs<"results" | "today">;

export function resultHero(context: Context, session: Session, challenge: Challenge, day: OwnResult): Child {
  const { score, save, isWon, isExtra, daily } = session;
  const { par } = challenge;
  const isExtraWin = isWon && isExtra;
  const mark = (isExtraWin ? save.assisted : day.assisted) && h("p", {}, badge(text.common.assisted));
  const medal = medalOf(day);
  const hasSavedStreak = daily && day.inStreak && context.results.streaks().current > 1;
  const wonLater = hasSavedStreak ? text.result.streakSaved : text.shared.solvedLater;
  const hero = isExtraWin
    ? scoreHero(
        score,
        // The medal is for winning at last, whatever the moves.
        day.solvedLater ? { medal } : { par, assisted: save.assisted },
        mark,
        day.solvedLater && h("p", { class: "against" }, wonLater),
        h(
          "p",
          { class: "aside" },
          text.result.wasExtra(day),
          !day.solvedLater && medal && badge(text.medals.names[medal]),
        ),
      )
    : scoreHero(day, day.struck ? {} : { par: day.par, medal }, mark, day.solvedLater && h("p", {}, wonLater));
  const streakLine = daily && aboutStreak(context, session, daily.date, day);
  return [caption(challenge), hero, streakLine && h("p", { class: "centred aside" }, streakLine)];
}

export function resultFigures(
  { results }: Context,
  { isWon, isExtra, save, daily }: Session,
  { par }: Challenge,
  day: OwnResult,
): Child {
  // The skill is that of the result's game, and not of an extra one.
  const skill = isWon && isExtra ? undefined : day.skill;
  const pairs: [string, Child][] = [
    isWon ? [text.common.time, text.format.duration(save.elapsedMs)] : [text.common.par, par],
  ];
  if (skill !== undefined) pairs.unshift([text.review.skill, skill]);
  if (daily) pairs.push([text.common.streak, results.streaks().current]);
  return figures(...pairs);
}

function aboutStreak({ results, today }: Context, { save }: Session, date: string, day: OwnResult): string | false {
  if (date > today.date && !results.has(dailyId(today.date))) return text.result.tomorrows;
  if (day.outcome === "won" || day.refusal) return false;
  const deadline = results.deadline(dailyId(date), save);
  return !!deadline && text.result.winBy(deadline);
}

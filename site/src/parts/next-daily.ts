// What comes after a daily. The table, the result, the calendar and Today all take it from here.
import { challengeAddress, todayAddress } from "../game/addresses";
import type { Challenge } from "../game/challenges";
import { h } from "../lib/dom";
import type { Needs } from "../shell/needs";
import { bonusId, dailyId } from "../store/challenge";
import { text } from "../text/text";
import { button } from "../ui/buttons";
import { countdown } from "../ui/countdown";

type Context = Needs<"go" | "results" | "today">;

/** After another date's game, today's may still be waiting. */
export function isTodayWaiting({ today, results }: Context, id: string): boolean {
  return id !== dailyId(today.date) && !results.has(dailyId(today.date));
}

/** The way on from a finished challenge: today's daily, then that day's bonus, and then free play. */
export function wayOn(page: Context, { id, kind, date }: Challenge): HTMLElement {
  const { results, go } = page;
  if (isTodayWaiting(page, id)) return button(text.menu.today, () => go.to(todayAddress));
  const bonus = kind === "daily" && bonusId(date);
  if (bonus && !results.has(bonus)) return button(text.challenges.playBonus, () => go.to(challengeAddress(bonus)));
  return button(text.menu.freePlay, go.freePlay);
}

/** "Next daily in 9:41:07". */
export function nextDailyLine({ today, results }: Context): HTMLElement {
  return h("span", {}, text.daily.nextIn(countdown(() => today.msUntil(results.nextDate()))));
}

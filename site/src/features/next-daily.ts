// What comes after a daily. The table, the result, the calendar and the menu all take it from here.
import { todayAddress } from "../game/addresses";
import { h } from "../lib/dom";
import type { Daily } from "../store/daily";
import { text } from "../text/text";
import { button } from "../ui/buttons";
import { countdown } from "../ui/countdown";
import type { Page } from "./context";

/** After another date's game, today's may still be waiting. */
export function isTodayWaiting({ today, results }: Page, { date }: Daily): boolean {
  return date !== today.date && !results.has(today.date);
}

/** The way on from a finished daily. */
export function wayOn(page: Page, daily: Daily): HTMLElement {
  return isTodayWaiting(page, daily)
    ? button(text.menu.today, () => page.go.to(todayAddress))
    : button(text.menu.freePlay, page.go.freePlay);
}

/** "Next daily in 9:41:07". */
export function nextDailyLine({ today, results }: Page): HTMLElement {
  return h("span", {}, text.daily.nextIn(countdown(() => today.msUntil(results.nextDate()))));
}

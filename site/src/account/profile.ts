// Brings the player's name, history and streak from the account.
import { inOneTab } from "../api/player";
import type { Result, Schemas } from "../api/types";
import { type Day, dailyHistory, dayOf, hasResult, noteResult } from "../daily/history";
import { isWaiting } from "../daily/uploads";
import { current } from "../play/session";
import { amendIdentity, identity } from "../store/identity";
import { replaceSave, saveIn } from "../store/saves";
import { withView } from "./checkpoints/convert";
import { ask, entriesOf } from "./requests";

export type CalendarDay = Schemas["CalendarDay"];

export async function pullProfile(): Promise<void> {
  // This also renews the cookie.
  const { name, signedIn, hasRecoveryKey } = await ask<Schemas["Me"]>("GET", "/me");
  await pullHistory();
  amendIdentity({ name, signedIn, hasRecoveryKey, checkedAt: Date.now() });
}

export async function pullHistory(): Promise<void> {
  // Uploads wait meanwhile, so that the calendar is not older than what it replaces.
  await inOneTab("uploads", async () => takeCalendar(await entriesOf<CalendarDay>("/me/calendar")));
  await pullResultOnTable();
}

function takeCalendar(calendar: CalendarDay[]): void {
  if (!calendar.length) return;
  const days = { ...dailyHistory.get() };
  for (const { date, ranked: _, ...day } of calendar) {
    const known = days[date];
    if (isWaiting(date)) continue;
    days[date] = { ...day, listed: true, verified: known && isSameScore(known, day) ? known.verified : undefined };
  }
  dailyHistory.set(days);
}

function isSameScore(a: Day, b: Day): boolean {
  return a.outcome === b.outcome && a.moves === b.moves && a.cardsLeft === b.cardsLeft;
}

/** The calendar has no ranks and no logs. A daily that was won elsewhere gets its rank, and its board if it has none. */
export async function pullResultOnTable(): Promise<void> {
  const daily = current()?.daily;
  if (!daily || !identity.get() || !hasResult(daily.date)) return;
  const { date, deck, rules } = daily;
  if (!dayOf(date)?.listed || dayOf(date)?.verified || isWaiting(date)) return;
  const result = await ask<Result>("GET", `/me/results/${date}`);
  noteResult(result);
  const { log = "", elapsedMs = 0, playedOn, outcome } = result;
  if (outcome === "won" && !saveIn(date).get())
    replaceSave(date, withView({ deck: deck.join(" "), rules, log, elapsedMs, playedOn }));
}

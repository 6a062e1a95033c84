import type { Result, Schemas } from "../api/types";
import { saveIn } from "../store/saves";
import { flag, mapOf, oneOf, shape, whole } from "../store/shape";
import { stored } from "../store/storage";
import { addDays, dayMs, hourMs, today } from "./dates";

/** The player's result for a date, as far as this browser knows. */
export interface Day extends Pick<Schemas["CalendarDay"], "outcome" | "moves" | "cardsLeft" | "par" | "solvedLater"> {
  /** Whether the date counts as won in a streak. */
  inStreak: boolean;
  /** The server's word, when last heard. */
  verified?: Pick<Result, "id" | "ranked" | "rank" | "players" | "beaten">;
  /** Set when the day came from the account's calendar, which has the last word on `inStreak`. */
  listed?: boolean;
  /** Why the server refused the upload for good. */
  refusal?: string;
}

const isDay = shape({
  outcome: oneOf("won", "resigned"),
  moves: whole,
  cardsLeft: whole,
  par: whole,
  solvedLater: flag,
  inStreak: flag,
});

/** Days by their dates. */
export const dailyHistory = stored<Record<string, Day>>("history", mapOf(isDay));

export function dayOf(date: string): Day | undefined {
  return dailyHistory.get()?.[date];
}

export function setDay(date: string, day: Day): void {
  dailyHistory.set({ ...dailyHistory.get(), [date]: day });
}

/** A refused upload leaves the day's attempt unused. */
export function hasResult(date: string): boolean {
  const day = dayOf(date);
  return !!day && !day.refusal;
}

/** Whether a win that reaches the server at `arrival` counts for the streak. */
export function arrivesInTime(date: string, playedOn: string | undefined, arrival: number): boolean {
  const close = Date.parse(date) + 36 * hourMs;
  return arrival < close + (playedOn === date ? 7 * dayMs : 0);
}

/** Takes the server's result for its date over whatever was known. */
export function noteResult(result: Result): void {
  const { date, outcome, moves, cardsLeft, par, id, ranked, rank, players, beaten } = result;
  const known = dayOf(date);
  // A result does not say when a later win arrived, and one may still be on its way.
  const inStreak =
    outcome === "won" && !known?.listed
      ? arrivesInTime(date, result.playedOn, Date.parse(result.receivedAt))
      : !!known?.inStreak;
  const solvedLater = outcome === "resigned" && (result.solvedLater || !!known?.solvedLater);
  setDay(date, {
    outcome,
    moves,
    cardsLeft,
    par,
    solvedLater,
    inStreak,
    listed: known?.listed,
    verified: { id, ranked, rank, players, beaten },
  });
}

/** Removes the days that the account holds, and their boards. Those that it has yet to hear of stay. */
export function forgetAccountDays(): void {
  const days = { ...dailyHistory.get() };
  for (const [date, day] of Object.entries(days)) {
    if (!day.verified && !day.listed) continue;
    delete days[date];
    saveIn(date).clear();
  }
  dailyHistory.set(days);
}

export function streaks(): { current: number; best: number } {
  const days = dailyHistory.get() ?? {};
  const runEndingOn = new Map<string, number>();
  for (const date of Object.keys(days).sort()) {
    if (days[date]?.inStreak) runEndingOn.set(date, (runEndingOn.get(addDays(date, -1)) ?? 0) + 1);
  }
  const current = runEndingOn.get(today()) ?? runEndingOn.get(addDays(today(), -1)) ?? 0;
  return { current, best: Math.max(0, ...runEndingOn.values()) };
}

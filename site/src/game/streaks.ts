import { addDays, dayMs, hourMs } from "../lib/dates";
import type { OwnResult } from "../store/result";

export interface Streaks {
  current: number;
  best: number;
}

/** The instant until which a win counts for the streak: the close, or a week later for a game played on its date. */
export function streakDeadline(date: string, playedOn: string | undefined): number {
  const close = Date.parse(date) + 36 * hourMs;
  return close + (playedOn === date ? 7 * dayMs : 0);
}

/** A streak is current if it reaches yesterday. It may reach tomorrow, whose daily is open where that day has come. */
export function streaksOf(days: Record<string, Pick<OwnResult, "inStreak">>, today: string): Streaks {
  const runEndingOn = new Map<string, number>();
  for (const date of Object.keys(days).sort()) {
    if (days[date]?.inStreak) runEndingOn.set(date, (runEndingOn.get(addDays(date, -1)) ?? 0) + 1);
  }
  const recent = [...runEndingOn].filter(([date]) => date >= addDays(today, -1)).map(([, run]) => run);
  return { current: Math.max(0, ...recent), best: Math.max(0, ...runEndingOn.values()) };
}

import type { Result, Schemas } from "../api/types";
import type { View } from "../engine/types";
import { addDays } from "../lib/dates";
import type { Source } from "../lib/signal";
import { mapOf } from "../store/checks";
import { type Daily, type Day, isDay, type Score, type Upload } from "../store/daily";
import type { Records, Stored } from "../store/records";
import type { Save } from "../store/save";
import { type Streaks, streakDeadline, streaksOf } from "./streaks";
import type { Today } from "./today";
import { trailOf } from "./trail";

type Notes = Pick<Day, "assisted" | "wasStuck" | "skill" | "trail">;

export function isSameScore(a: Score, b: Score): boolean {
  return a.outcome === b.outcome && a.moves === b.moves && a.cardsLeft === b.cardsLeft;
}

export function scoreOf({ status, moves, cardsLeft }: View): Score {
  return { outcome: status === "won" ? "won" : "resigned", moves, cardsLeft };
}

/** The player's daily results. Every screen takes their rank and their streak from here. */
export class Results {
  readonly changed: Source;
  private readonly record: Stored<Record<string, Day>>;

  constructor(
    records: Records,
    private readonly today: Today,
  ) {
    this.record = records.named("history", mapOf(isDay));
    this.changed = this.record;
  }

  /** By date. */
  all(): Record<string, Day> {
    return this.record.get() ?? {};
  }

  on(date: string): Day | undefined {
    return this.all()[date];
  }

  /** Whether the date's result is in. A refused upload leaves the attempt unused. */
  has(date: string): boolean {
    const day = this.on(date);
    return !!day && !day.refusal;
  }

  streaks(): Streaks {
    return streaksOf(this.all(), this.today.date);
  }

  /** The first date after today that the player has yet to play. */
  nextDate(): string {
    let date = addDays(this.today.date, 1);
    while (this.has(date)) date = addDays(date, 1);
    return date;
  }

  /** The date of play to send with a daily. Once it has been played on its own date, every later try keeps that. */
  playedOn(date: string, save?: Pick<Save, "playedOn">): string {
    const dates = [this.on(date)?.playedOn, save?.playedOn, this.today.date];
    return dates.includes(date) ? date : (save?.playedOn ?? this.today.date);
  }

  /** The instant until which a win would still put a date in the streak, if one would. */
  deadline(date: string, save?: Pick<Save, "playedOn">): number | undefined {
    const day = this.on(date);
    const deadline = streakDeadline(date, this.playedOn(date, save));
    const isSettled = day?.inStreak || day?.struck || (this.has(date) && (day?.outcome === "won" || day?.solvedLater));
    return isSettled || this.today.now >= deadline ? undefined : deadline;
  }

  /** Records a daily that was won or given up. If it is the result, or the first win after it, it is to be uploaded. */
  finish({ date, par, difficulty }: Daily, save: Save, view: View): Upload | undefined {
    const { log, elapsedMs, assisted } = save;
    const [day, score, playedOn] = [this.on(date), scoreOf(view), this.playedOn(date, save)];
    const isWon = score.outcome === "won";
    const inStreak = isWon && this.deadline(date, save) !== undefined;
    const notes = { assisted, wasStuck: view.status === "blocked" || undefined, trail: trailOf(log, view.cardsLeft) };
    if (!day || day.refusal)
      this.set(date, { ...score, par, difficulty, solvedLater: false, inStreak, elapsedMs, playedOn, ...notes });
    else if (isWon && day.outcome === "resigned" && !day.solvedLater)
      this.set(date, { ...day, solvedLater: true, inStreak });
    else return undefined;
    return { date, log, resign: !isWon, elapsedMs, playedOn, assisted };
  }

  /** Adds what this browser has worked out about a date's result. */
  annotate(date: string, score: Score, notes: Notes): void {
    const day = this.on(date);
    if (day && isSameScore(day, score)) this.set(date, { ...day, ...notes });
  }

  /** Takes the server's result for its date over whatever was known. */
  takeResult(result: Result): void {
    const { date, outcome, moves, cardsLeft, par, elapsedMs, playedOn, struck, id, ranked, rank, players, beaten } =
      result;
    const known = this.on(date);
    const wasInTime = Date.parse(result.receivedAt) < streakDeadline(date, playedOn);
    this.set(date, {
      ...{ outcome, moves, cardsLeft, par, elapsedMs, playedOn, struck, difficulty: result.difficulty },
      // A result does not say when a later win arrived, and one may still be on its way.
      solvedLater: outcome === "resigned" && (result.solvedLater || !!known?.solvedLater),
      inStreak: !struck && (outcome === "won" && !known?.listed ? wasInTime : !!known?.inStreak),
      ...notesOn(known, result),
      listed: known?.listed,
      verified: { id, ranked, rank, players, beaten },
    });
  }

  /** Takes the account's calendar. It has no ranks or times, so those that are known of the same game stay. */
  takeCalendar(calendar: Schemas["CalendarDay"][]): void {
    if (!calendar.length) return;
    const days = { ...this.all() };
    for (const { date, ranked, medal: _, ...day } of calendar) {
      const known = days[date];
      const { elapsedMs, playedOn, verified } = known && isSameScore(known, day) ? known : ({} as Day);
      const standing = verified?.ranked === ranked ? verified : undefined;
      days[date] = { ...day, ...notesOn(known, day), listed: true, elapsedMs, playedOn, verified: standing };
    }
    this.record.set(days);
  }

  /** Notes that the server refused a date's upload for good. If it was a win after the result, the result stands. */
  refuse(date: string, refusal: string): void {
    const day = this.on(date);
    if (!day) return;
    this.set(date, { ...day, inStreak: false, ...(isOnServer(day) ? { solvedLater: false } : { refusal }) });
  }

  /** For a change of player: the ids and ranks were the last one's. */
  forgetRanks(): void {
    const days = Object.entries(this.all()).map(([date, day]) => [
      date,
      { ...day, verified: undefined, listed: isOnServer(day) },
    ]);
    this.record.set(Object.fromEntries(days));
  }

  /** Removes the days that the account holds, and gives their dates. Those that it has yet to hear of stay. */
  forgetAccountDays(): string[] {
    const days = Object.entries(this.all());
    this.record.set(Object.fromEntries(days.filter(([, day]) => !isOnServer(day))));
    return days.filter(([, day]) => isOnServer(day)).map(([date]) => date);
  }

  forgetAll(): void {
    this.record.clear();
  }

  private set(date: string, day: Day): void {
    this.record.set({ ...this.all(), [date]: day });
  }
}

/** What is known here of a result stays, if the server's is the same game. */
function notesOn(known: Day | undefined, theirs: Score & Notes): Notes {
  const { assisted, wasStuck, skill, trail }: Notes = known && isSameScore(known, theirs) ? known : {};
  return { assisted: assisted || theirs.assisted, wasStuck, skill, trail };
}

function isOnServer({ verified, listed }: Day): boolean {
  return !!verified || !!listed;
}

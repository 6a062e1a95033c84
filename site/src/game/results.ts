import type { Result } from "../api/types";
import type { View } from "../engine/types";
import { addDays, isDate } from "../lib/dates";
import { anyOf, type Source } from "../lib/signal";
import { mapOf } from "../store/checks";
import { type Day, isDay, type Score, type Upload } from "../store/daily";
import type { Records, Stored } from "../store/records";
import type { Save, Slot } from "../store/save";
import { bonusSlot, type Challenge, slotOfId } from "./challenges";
import { type Streaks, streakDeadline, streaksOf } from "./streaks";
import type { Today } from "./today";
import { trailOf } from "./trail";

type Days = Record<Slot, Day>;
type Notes = Pick<Day, "assisted" | "wasStuck" | "skill" | "trail">;

/** A result as the account's calendar lists it. A bonus's does not say how many cards were left. */
interface Listed extends Pick<Day, "outcome" | "moves" | "par" | "solvedLater" | "inStreak" | "struck" | "assisted"> {
  slot: Slot;
  ranked: boolean;
  cardsLeft?: number;
  difficulty?: number;
}

export function isSameScore(a: Score, b: Score): boolean {
  return a.outcome === b.outcome && a.moves === b.moves && a.cardsLeft === b.cardsLeft;
}

export function scoreOf({ status, moves, cardsLeft }: View): Score {
  return { outcome: status === "won" ? "won" : "resigned", moves, cardsLeft };
}

/** The player's results. Every screen takes their rank and their streak from here. */
export class Results {
  readonly changed: Source;
  private readonly ofDailies: Stored<Days>;
  private readonly ofOthers: Stored<Days>;

  constructor(
    records: Records,
    private readonly today: Today,
  ) {
    this.ofDailies = records.named("history", mapOf(isDay));
    this.ofOthers = records.named("challenge-results", mapOf(isDay));
    this.changed = anyOf(this.ofDailies, this.ofOthers);
  }

  /** The dailies' results, by date. */
  all(): Days {
    return this.ofDailies.get() ?? {};
  }

  /** By date. */
  bonuses(): Days {
    const prefix = bonusSlot("");
    const days = Object.entries(this.ofOthers.get() ?? {}).filter(([slot]) => slot.startsWith(prefix));
    return Object.fromEntries(days.map(([slot, day]) => [slot.slice(prefix.length), day]));
  }

  /** Whether there is a result in any challenge but the dailies. */
  get hasOthers(): boolean {
    return Object.keys(this.ofOthers.get() ?? {}).length > 0;
  }

  on(slot: Slot): Day | undefined {
    return this.recordOf(slot).get()?.[slot];
  }

  /** Whether a challenge's result is in. A refused upload leaves the attempt unused. */
  has(slot: Slot): boolean {
    const day = this.on(slot);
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

  /** The date of play to send with a game. Once a daily has been played on its own date, every later try keeps that. */
  playedOn(slot: Slot, save?: Pick<Save, "playedOn">): string {
    const dates = [this.on(slot)?.playedOn, save?.playedOn, this.today.date];
    return dates.includes(slot) ? slot : (save?.playedOn ?? this.today.date);
  }

  /** The instant until which a win would still count for the streak, if one would. Only a daily's can. */
  deadline(slot: Slot, save?: Pick<Save, "playedOn">): number | undefined {
    if (!isDate(slot)) return undefined;
    const day = this.on(slot);
    const deadline = streakDeadline(slot, this.playedOn(slot, save));
    const isSettled = day?.inStreak || day?.struck || (this.has(slot) && (day?.outcome === "won" || day?.solvedLater));
    return isSettled || this.today.now >= deadline ? undefined : deadline;
  }

  /** Records a game that was won or given up. If it is the result, or the first win after it, it is to be uploaded. */
  finish({ slot, date, par, daily }: Challenge, save: Save, score: Score, status: View["status"]): Upload | undefined {
    const { log, elapsedMs, assisted } = save;
    const [day, playedOn, isWon] = [this.on(slot), this.playedOn(slot, save), score.outcome === "won"];
    const inStreak = isWon && this.deadline(slot, save) !== undefined;
    const notes = { assisted, wasStuck: status === "blocked" || undefined, trail: trailOf(log, score) };
    const played = { ...score, par, difficulty: daily?.difficulty, elapsedMs, playedOn, ...notes };
    if (!day || day.refusal) this.set(slot, { ...played, solvedLater: false, inStreak });
    else if (isWon && day.outcome === "resigned" && !day.solvedLater)
      this.set(slot, { ...day, solvedLater: true, inStreak });
    else return undefined;
    return { date, challenge: daily ? undefined : slot, log, resign: !isWon, elapsedMs, playedOn, assisted };
  }

  /** Adds what this browser has worked out about a result. */
  annotate(slot: Slot, score: Score, notes: Notes): void {
    const day = this.on(slot);
    if (day && isSameScore(day, score)) this.set(slot, { ...day, ...notes });
  }

  /** Takes the player's own result from the server, over whatever was known. */
  takeResult(result: Result): void {
    const { outcome, moves, cardsLeft, goal, lacking, par, difficulty, elapsedMs, playedOn, struck } = result;
    const { id, ranked, rank, players, beaten } = result;
    const slot = slotOfId(result.challenge ?? result.date);
    const known = this.on(slot);
    const wasInTime = isDate(slot) && Date.parse(result.receivedAt) < streakDeadline(slot, playedOn);
    this.set(slot, {
      ...{ outcome, moves, cardsLeft, goal, lacking, par, difficulty, elapsedMs, playedOn, struck },
      // A result does not say when a later win arrived, and one may still be on its way.
      solvedLater: outcome === "resigned" && (result.solvedLater || !!known?.solvedLater),
      inStreak: !struck && (outcome === "won" && !known?.listed ? wasInTime : !!known?.inStreak),
      ...notesOn(known, result),
      listed: known?.listed,
      verified: { id, ranked, rank, players, beaten },
    });
  }

  /** Takes the account's calendar. It has no ranks or times, so those that are known of the same game stay. */
  takeCalendar(calendar: Listed[]): void {
    for (const record of [this.ofDailies, this.ofOthers]) {
      const listed = calendar.filter(({ slot }) => this.recordOf(slot) === record);
      const days = listed.map((day) => [day.slot, fromCalendar(day, this.on(day.slot))]);
      if (days.length) record.set({ ...record.get(), ...Object.fromEntries(days) });
    }
  }

  /** Notes that the server refused an upload for good. If it was a win after the result, the result stands. */
  refuse(slot: Slot, refusal: string): void {
    const day = this.on(slot);
    if (!day) return;
    this.set(slot, { ...day, inStreak: false, ...(isOnServer(day) ? { solvedLater: false } : { refusal }) });
  }

  /** For a change of player: the ids and ranks were the last one's. */
  forgetRanks(): void {
    this.rewrite((day) => ({ ...day, verified: undefined, listed: isOnServer(day) }));
  }

  /** Removes the results that the account holds, and gives their slots. Those that it has yet to hear of stay. */
  forgetAccountDays(): Slot[] {
    const slots = Object.keys({ ...this.all(), ...this.ofOthers.get() });
    this.rewrite((day) => (isOnServer(day) ? undefined : day));
    return slots.filter((slot) => !this.on(slot));
  }

  forgetAll(): void {
    for (const record of [this.ofDailies, this.ofOthers]) record.clear();
  }

  private recordOf(slot: Slot): Stored<Days> {
    return isDate(slot) ? this.ofDailies : this.ofOthers;
  }

  private set(slot: Slot, day: Day): void {
    this.recordOf(slot).set({ ...this.recordOf(slot).get(), [slot]: day });
  }

  private rewrite(change: (day: Day) => Day | undefined): void {
    for (const record of [this.ofDailies, this.ofOthers]) {
      const days = Object.entries(record.get() ?? {}).map(([slot, day]) => [slot, change(day)]);
      if (days.length) record.set(Object.fromEntries(days.filter(([, day]) => day)));
    }
  }
}

function fromCalendar(listed: Listed, known: Day | undefined): Day {
  const { outcome, moves, cardsLeft = known?.cardsLeft ?? 0, par, difficulty, solvedLater, inStreak, struck } = listed;
  const day = { outcome, moves, cardsLeft, par, difficulty, solvedLater, inStreak, struck, assisted: listed.assisted };
  const { elapsedMs, playedOn, goal, lacking, verified } = known && isSameScore(known, day) ? known : ({} as Day);
  const standing = verified?.ranked === listed.ranked ? verified : undefined;
  return { ...day, ...notesOn(known, day), goal, lacking, elapsedMs, playedOn, listed: true, verified: standing };
}

/** What is known here of a result stays, if the server's is the same game. */
function notesOn(known: Day | undefined, theirs: Score & Notes): Notes {
  const { assisted, wasStuck, skill, trail }: Notes = known && isSameScore(known, theirs) ? known : {};
  return { assisted: assisted || theirs.assisted, wasStuck: wasStuck || theirs.wasStuck, skill, trail };
}

function isOnServer({ verified, listed }: Day): boolean {
  return !!verified || !!listed;
}

import type { Result } from "../api/types";
import type { View } from "../engine/types";
import { addDays } from "../lib/dates";
import type { Source } from "../lib/signal";
import { dailyId, dateOfDaily } from "../store/challenge";
import type { Records, Stored } from "../store/records";
import { areOwnResults, isSameScore, type OwnResult, type Score, type Upload } from "../store/result";
import type { Save } from "../store/save";
import type { Challenge } from "./challenges";
import { type Streaks, streakDeadline, streaksOf } from "./streaks";
import type { Today } from "./today";
import { trailOf } from "./trail";

/** Among fewer players than this, a rank in the world, a percentage or a chart says nothing. */
export const crowd = 10;

type Notes = Pick<OwnResult, "assisted" | "wasStuck" | "skill" | "trail">;

/** A result as the account's calendar lists it. A bonus's does not say how many cards were left. */
interface Listed extends Omit<OwnResult, "cardsLeft"> {
  challenge: string;
  ranked: boolean;
  cardsLeft?: number;
}

/** The player's results, by their challenges' ids. Every screen takes their rank and their streak from here. */
export class Results {
  readonly changed: Source;
  private readonly record: Stored<Record<string, OwnResult>>;

  constructor(
    records: Records,
    private readonly today: Today,
  ) {
    this.record = records.named("results", areOwnResults);
    this.changed = this.record;
  }

  all(): Record<string, OwnResult> {
    return this.record.get() ?? {};
  }

  byDate(kind: "daily" | "bonus"): Record<string, OwnResult> {
    const ofKind = Object.entries(this.all()).filter(([id]) => id.startsWith(`${kind}-`));
    return Object.fromEntries(ofKind.map(([id, result]) => [id.slice(kind.length + 1), result]));
  }

  on(id: string): OwnResult | undefined {
    return this.all()[id];
  }

  /** Whether a challenge's result is in. A refused upload leaves the attempt unused. */
  has(id: string): boolean {
    const result = this.on(id);
    return !!result && !result.refusal;
  }

  streaks(): Streaks {
    return streaksOf(this.byDate("daily"), this.today.date);
  }

  /** The first date after today that the player has yet to play. */
  nextDate(): string {
    let date = addDays(this.today.date, 1);
    while (this.has(dailyId(date))) date = addDays(date, 1);
    return date;
  }

  /** The date of play to send with a game. Once a daily has been played on its own date, every later try keeps that. */
  playedOn(id: string, save?: Pick<Save, "playedOn">): string {
    const [date, first] = [dateOfDaily(id), save?.playedOn ?? this.today.date];
    return date && [this.on(id)?.playedOn, this.today.date].includes(date) ? date : first;
  }

  /** The instant until which a win would still count for the streak, if one would. Only a daily's can. */
  deadline(id: string, save?: Pick<Save, "playedOn">): number | undefined {
    const [date, result] = [dateOfDaily(id), this.on(id)];
    if (!date) return undefined;
    const deadline = streakDeadline(date, this.playedOn(id, save));
    const isWon = this.has(id) && (result?.outcome === "won" || result?.solvedLater);
    return result?.inStreak || result?.struck || isWon || this.today.now >= deadline ? undefined : deadline;
  }

  /** Records a game that was won or given up. If it is the result, or the first win after it, it is to be uploaded. */
  finish({ id, par, difficulty }: Challenge, save: Save, score: Score, status: View["status"]): Upload | undefined {
    const { log, elapsedMs, assisted } = save;
    const [known, playedOn, isWon] = [this.on(id), this.playedOn(id, save), score.outcome === "won"];
    const inStreak = isWon && this.deadline(id, save) !== undefined;
    const notes = { assisted, wasStuck: status === "blocked" || undefined, trail: trailOf(log, score) };
    const played = { ...score, par, difficulty, elapsedMs, playedOn, ...notes };
    if (!known || known.refusal) this.set(id, { ...played, solvedLater: false, inStreak });
    else if (isWon && known.outcome === "resigned" && !known.solvedLater)
      this.set(id, { ...known, solvedLater: true, inStreak });
    else return undefined;
    return { challenge: id, log, resign: !isWon, elapsedMs, playedOn, assisted };
  }

  /** Adds what this browser has worked out about a result. */
  annotate(id: string, score: Score, notes: Notes): void {
    const known = this.on(id);
    if (known && isSameScore(known, score)) this.set(id, { ...known, ...notes });
  }

  /** Takes the player's own result from the server, over whatever was known. */
  takeResult(result: Result): void {
    const { outcome, moves, cardsLeft, goal, lacking, par, medal, difficulty, elapsedMs, playedOn, struck } = result;
    const { challenge = dailyId(result.date), id, ranked, rank, players, beaten } = result;
    const [known, date] = [this.on(challenge), dateOfDaily(challenge)];
    const wasInTime = !!date && Date.parse(result.receivedAt) < streakDeadline(date, playedOn);
    this.set(challenge, {
      ...{ outcome, moves, cardsLeft, goal, lacking, par, medal, difficulty, elapsedMs, playedOn, struck },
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
    const listed = calendar.map((day) => [day.challenge, fromCalendar(day, this.on(day.challenge))]);
    if (listed.length) this.record.set({ ...this.all(), ...Object.fromEntries(listed) });
  }

  /** Notes that the server refused an upload for good. If it was a win after the result, the result stands. */
  refuse(id: string, refusal: string): void {
    const known = this.on(id);
    if (!known) return;
    this.set(id, { ...known, inStreak: false, ...(isOnServer(known) ? { solvedLater: false } : { refusal }) });
  }

  /** For a change of player: the ids and ranks were the last one's. */
  forgetRanks(): void {
    this.rewrite((result) => ({ ...result, verified: undefined, listed: isOnServer(result) }));
  }

  /** Removes the results that the account holds. Those that it has yet to hear of stay. */
  forgetThoseOnServer(): void {
    this.rewrite((result) => (isOnServer(result) ? undefined : result));
  }

  forgetAll(): void {
    this.record.clear();
  }

  private set(id: string, result: OwnResult): void {
    this.record.set({ ...this.all(), [id]: result });
  }

  private rewrite(change: (result: OwnResult) => OwnResult | undefined): void {
    const results = Object.entries(this.all()).map(([id, result]) => [id, change(result)]);
    if (results.length) this.record.set(Object.fromEntries(results.filter(([, result]) => result)));
  }
}

function fromCalendar(listed: Listed, known: OwnResult | undefined): OwnResult {
  const { outcome, moves, cardsLeft = known?.cardsLeft ?? 0, par, medal, difficulty } = listed;
  const { solvedLater, inStreak, struck, assisted } = listed;
  const result = { outcome, moves, cardsLeft, par, medal, difficulty, solvedLater, inStreak, struck, assisted };
  const same: Partial<OwnResult> = known && isSameScore(known, result) ? known : {};
  const { elapsedMs, playedOn, goal, lacking } = same;
  const verified = same.verified?.ranked === listed.ranked ? same.verified : undefined;
  return { ...result, ...notesOn(known, result), goal, lacking, elapsedMs, playedOn, listed: true, verified };
}

/** What is known here of a result stays, if the server's is the same game. */
function notesOn(known: OwnResult | undefined, theirs: Score & Notes): Notes {
  const { assisted, wasStuck, skill, trail }: Notes = known && isSameScore(known, theirs) ? known : {};
  return { assisted: assisted || theirs.assisted, wasStuck: wasStuck || theirs.wasStuck, skill, trail };
}

function isOnServer({ verified, listed }: OwnResult): boolean {
  return !!verified || !!listed;
}

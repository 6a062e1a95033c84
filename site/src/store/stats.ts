import type { Rules } from "../engine/rules";
import type { Source } from "../lib/signal";
import { isWhole, listOf, mapOf, optional, shape } from "./checks";
import type { Records, Stored } from "./records";
import type { Save } from "./save";

/** The player's figures under one rule set. */
export interface Tally {
  played: number;
  won: number;
  /** How many of the wins used the coach. They set no records. */
  assisted: number;
  bestMoves?: number;
  bestMs?: number;
  /** How many wins took each number of moves. */
  winsByMoves: Record<string, number>;
}

const isTally = shape<Tally>({
  played: isWhole,
  won: isWhole,
  assisted: isWhole,
  bestMoves: optional(isWhole),
  bestMs: optional(isWhole),
  winsByMoves: mapOf(isWhole),
});

/** A free game that was won, or given up at a dead end, as the coach measured it. */
export interface FreeGame {
  /** Tells one game from another, so that none is counted twice. */
  endedAt: number;
  /** Only a win has it. */
  overPar?: number;
  skill?: number;
}

const isFreeGame = shape<FreeGame>({ endedAt: isWhole, overPar: optional(isWhole), skill: optional(isWhole) });
const mostFreeGames = 500;

export class Stats {
  readonly changed: Source;
  private readonly freeRecord: Stored<FreeGame[]>;
  private readonly record: Stored<Record<string, Tally>>;

  constructor(records: Records) {
    this.record = records.named("stats", mapOf(isTally));
    this.freeRecord = records.named("free-wins", listOf(isFreeGame));
    this.changed = this.record;
  }

  /** By the names of the rule sets that have been played. */
  all(): Record<string, Tally> {
    return this.record.get() ?? {};
  }

  of(rules: Rules): Tally {
    return this.all()[rules] ?? { played: 0, won: 0, assisted: 0, winsByMoves: {} };
  }

  get hasPlayed(): boolean {
    return Object.keys(this.all()).length > 0;
  }

  /** Whether the player is still in their first game. */
  get isNewcomer(): boolean {
    return Object.values(this.all()).reduce((sum, { played, won }) => sum + played + won, 0) <= 1;
  }

  /** Games with a goal are left out of the tallies, as their moves do not compare. */
  countStart({ rules, goal }: Save): void {
    if (!goal) this.amend(rules, (tally) => tally.played++);
  }

  countWin({ rules, goal, assisted, elapsedMs }: Save, moves: number): void {
    if (goal) return;
    this.amend(rules, (tally) => {
      tally.won++;
      // The game may have begun on another device, or before a reset.
      tally.played = Math.max(tally.played, tally.won);
      tally.winsByMoves[moves] = (tally.winsByMoves[moves] ?? 0) + 1;
      if (assisted) {
        tally.assisted++;
        return;
      }
      tally.bestMoves = Math.min(tally.bestMoves ?? moves, moves);
      tally.bestMs = Math.min(tally.bestMs ?? elapsedMs, elapsedMs);
    });
  }

  /** The latest unassisted ones, oldest first. */
  freeGames(): FreeGame[] {
    return this.freeRecord.get() ?? [];
  }

  noteFreeGame(game: FreeGame): void {
    if (this.freeGames().some(({ endedAt }) => endedAt === game.endedAt)) return;
    this.freeRecord.set([...this.freeGames(), game].slice(-mostFreeGames));
  }

  reset(): void {
    this.freeRecord.clear();
    this.record.clear();
  }

  private amend(rules: Rules, change: (tally: Tally) => void): void {
    const tally = structuredClone(this.of(rules));
    change(tally);
    this.record.set({ ...this.all(), [rules]: tally });
  }
}

import type { Rules } from "../engine/rules";
import type { Save } from "./saves";
import { mapOf, optional, shape, whole } from "./shape";
import { stored } from "./storage";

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

const isTally = shape({
  played: whole,
  won: whole,
  assisted: whole,
  bestMoves: optional(whole),
  bestMs: optional(whole),
  winsByMoves: mapOf(whole),
});

export const stats = stored<Partial<Record<Rules, Tally>>>("stats", mapOf(isTally));

export function tallyOf(rules: Rules): Tally {
  return stats.get()?.[rules] ?? { played: 0, won: 0, assisted: 0, winsByMoves: {} };
}

function amend(rules: Rules, change: (tally: Tally) => void): void {
  const tally = structuredClone(tallyOf(rules));
  change(tally);
  stats.set({ ...stats.get(), [rules]: tally });
}

export function countStart(rules: Rules): void {
  amend(rules, (tally) => tally.played++);
}

export function countWin({ rules, assisted, elapsedMs }: Save, moves: number): void {
  amend(rules, (tally) => {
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

export function isNewcomer(): boolean {
  const tallies = Object.values(stats.get() ?? {});
  return tallies.reduce((sum, { played, won }) => sum + played + won, 0) <= 1;
}

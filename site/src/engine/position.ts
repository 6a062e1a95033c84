// A game as it lies on somebody's table. docs/playing/rules.md describes positions.
import type { Engine } from "./engine";
import { unlessFailed } from "./engine";
import type { Solver } from "./solver";
import type { BadPosition, Laid, Position, Puzzle, Steps } from "./types";

const textOf = (position: Position | string) => (typeof position === "string" ? position : JSON.stringify(position));

/** Reads and checks a position, and plays the log from it. The engine must have loaded. */
export function lay(engine: Engine, { position, rules, log, goal }: Puzzle): Laid | { refusal: BadPosition } {
  return unlessFailed(engine.exports.lay(textOf(position), rules, log, goal));
}

/** Whether a position that `lay` accepts is that of a game dealt from a deck, or from one that plays the same. */
export function comesFrom(engine: Engine, position: Position | string, deck: string): boolean {
  return unlessFailed(engine.exports.comesFrom(textOf(position), deck));
}

/** How to go on from the end of the log. `onProgress` is told how many positions have been examined. */
export function findSteps(solver: Solver, puzzle: Puzzle, onProgress?: (positions: number) => void): Promise<Steps> {
  const { position, ...game } = puzzle;
  return solver.search("steps", { ...game, deck: textOf(position) }, { onProgress });
}

/** The goal that asks for the most that can be had of another's sort: cards of its rank, or else points. */
export function mostOf(goal: string | undefined): string {
  return `${goal?.match(/^cards:./)?.[0] ?? "score"}:max`;
}

import { dealKey } from "../engine/compare";
import type { Solver } from "../engine/solver";
import type { Game, Searches } from "../engine/types";
import { type Source, signal } from "../lib/signal";

export interface Analysis<Answer> {
  answer: Promise<Answer>;
  /** From 0 to 1. */
  progress: Source<number>;
}

/** The coach's work on a game that has ended. Several screens want each answer, so they wait their turn and are kept. */
export class Analyses {
  private readonly known = new Map<string, Analysis<unknown>>();
  private last: Promise<unknown> = Promise.resolve();

  /** The solver must be its own, so that a hint does not cut a review short. */
  constructor(private readonly solver: Solver) {}

  of<Name extends keyof Searches>(name: Name, game: Game): Analysis<Searches[Name]> {
    const key = [name, dealKey(game), name === "blind" ? "" : game.log].join("/");
    if (!this.known.has(key)) {
      const progress = signal<number>();
      const answer = this.last.then(() => this.solver.search(name, game, { onProgress: progress.emit }));
      this.last = answer.catch(() => this.known.delete(key));
      this.known.set(key, { answer, progress });
    }
    return this.known.get(key) as Analysis<Searches[Name]>;
  }
}

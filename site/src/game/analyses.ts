import { dealKey } from "../engine/compare";
import type { Solver } from "../engine/solver";
import type { Game, Searches } from "../engine/types";
import { type Source, signal } from "../lib/signal";

export interface Analysis<Answer> {
  answer: Promise<Answer>;
  /** From 0 to 1. */
  progress: Source<number>;
}

/** The coach's work on whole games. Several screens want each answer, so they wait their turn and are kept. */
export class Analyses {
  private readonly known = new Map<string, Analysis<unknown>>();
  private last: Promise<unknown> = Promise.resolve();
  /** The game in progress that waits for its review. */
  private waiting?: Game;
  /** The deals that were too much for the coach, which is not worth finding out again after each move. */
  private readonly tooHard = new Set<string>();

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

  /**
   * Works ahead on a game in progress, so that little is left when it ends. The engine keeps a review's work for the
   * next, and so judges only the new moves. Nothing of it is shown.
   */
  keepUpWith(game: Game): void {
    const deal = dealKey(game);
    if (this.tooHard.has(deal)) return;
    const giveUp = () => this.tooHard.add(deal);
    this.of("blind", game).answer.catch(giveUp);
    const isInTurn = this.waiting;
    this.waiting = game;
    if (!isInTurn) this.last = this.last.then(() => this.reviewWaiting());
  }

  private async reviewWaiting(): Promise<void> {
    const game = this.waiting as Game;
    this.waiting = undefined;
    const review = await this.solver.search("review", game).catch(() => undefined);
    if (!review || review.incomplete) this.tooHard.add(dealKey(game));
  }
}

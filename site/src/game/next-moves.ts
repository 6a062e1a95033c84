import { logWith, type Move } from "../engine/cards";
import type { Engine } from "../engine/engine";
import type { Failure, Game, Replay, View } from "../engine/types";
import { nextTask } from "../lib/schedule";

/** The engine's answers to the moves from one position. Asking while the player thinks lets a tap find its own ready. */
export class NextMoves {
  private readonly answers = new Map<Move, Replay | Failure>();

  constructor(
    private readonly engine: Engine,
    readonly game: Game,
  ) {}

  after(move: Move): Replay | Failure {
    const answer = this.answers.get(move) ?? this.engine.replay({ ...this.game, log: logWith(this.game.log, move) });
    this.answers.set(move, answer);
    return answer;
  }

  /** Asks about each move on offer, a task at a time, for as long as the position stands. */
  async prepare(view: View, stillStands: () => boolean): Promise<void> {
    for (const move of view.canUndo ? [...view.legal, "U"] : view.legal) {
      await nextTask();
      if (!stillStands()) return;
      this.after(move);
    }
  }
}

import type { Engine } from "../../engine/engine";
import { nextTask } from "../../lib/schedule";

/** The cards are shown before the engine has loaded. What the player does meanwhile waits here, and is done in order. */
export class EarlyActions {
  /** Undefined once the engine has loaded, and the waiting is over. */
  private waiting: (() => unknown)[] | undefined = [];

  /** `onReady` runs once, before the first action. */
  constructor(
    private readonly engine: Engine,
    private readonly onReady: () => void,
  ) {
    engine.stalled.subscribe((isStalled) => isStalled || nextTask().then(() => this.flush()));
  }

  /** Runs an action now or, in its turn, once the engine has loaded. */
  run(action: () => unknown): void {
    if (!this.engine.isLoaded) {
      this.waiting?.push(action);
      void this.engine.load();
      return;
    }
    this.flush();
    action();
  }

  /** For a change of game: what was meant for the last one is dropped. */
  forget(): void {
    this.waiting &&= [];
  }

  private flush(): void {
    const actions = this.waiting;
    if (!actions) return;
    this.waiting = undefined;
    this.onReady();
    for (const action of actions) action();
  }
}

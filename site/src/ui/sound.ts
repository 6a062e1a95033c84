import { signal } from "../lib/signal";
import type { Medal } from "../store/result";

/** What can be heard, and felt where a device vibrates. `win` is a small success, and a medal is a game's. */
export type Cue =
  "tap" | "refuse" | "deal" | "draw" | "reset" | "undo" | "king" | "pair" | "row" | "points" | "win" | Medal;

/** Where sounds are asked for. What makes them is fetched after the cards, and until then the game is silent. */
export class Sounds {
  readonly asked = signal<{ cue: Cue; step: number }>();

  /** Each `step` raises the cue's notes by one degree of the scale. */
  play(cue: Cue, step = 0): void {
    this.asked.emit({ cue, step });
  }
}

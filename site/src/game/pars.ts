import type { Solver } from "../engine/solver";
import type { Deal } from "../engine/types";
import { signal } from "../lib/signal";
import type { Session } from "./session";

/** A deal's fewest moves, or "unwinnable". It is undefined until it is found, and if it is too hard to find. */
export type Par = number | "unwinnable" | undefined;

/** A daily comes with its par. A free game's is worked out in the background. */
export class Pars {
  readonly found = signal();
  private readonly byDeal = new Map<string, Par>();

  constructor(private readonly solver: Solver) {}

  of({ daily, save }: Session): Par {
    return daily?.par ?? this.byDeal.get(keyOf(save));
  }

  /** Like `of`, where only a number is of use. */
  movesOf(session: Session): number | undefined {
    const par = this.of(session);
    return par === "unwinnable" ? undefined : par;
  }

  /** The search gives way to the player's own questions, so it is asked for again after each move. */
  async seek({ daily, save }: Session): Promise<void> {
    const key = keyOf(save);
    if (daily || this.byDeal.has(key)) return;
    this.byDeal.set(key, undefined);
    try {
      const { outcome, movesToWin } = await this.solver.search("hint", { ...save, log: "" }, { isBackground: true });
      this.byDeal.set(key, outcome === "unwinnable" ? outcome : movesToWin || undefined);
      this.found.emit();
    } catch {
      this.byDeal.delete(key);
    }
  }
}

function keyOf({ deck, rules }: Deal): string {
  return rules + deck;
}

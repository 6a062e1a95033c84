import { dealKey } from "../engine/compare";
import type { Solver } from "../engine/solver";
import { signal } from "../lib/signal";
import type { Session } from "./session";

/** A deal's fewest moves, or "unwinnable". It is undefined until it is found, and if it is too hard to find. */
export type Par = number | "unwinnable" | undefined;

/** A challenge comes with its par. A free game's is worked out in the background. */
export class Pars {
  readonly found = signal();
  private readonly byDeal = new Map<string, Par>();

  constructor(private readonly solver: Solver) {}

  of({ challenge, save }: Session): Par {
    return challenge?.par ?? this.byDeal.get(dealKey(save));
  }

  /** Like `of`, where only a number is of use. */
  movesOf(session: Session): number | undefined {
    const par = this.of(session);
    return par === "unwinnable" ? undefined : par;
  }

  /** The search gives way to the player's own questions, so it is asked for again after each move. */
  async seek({ challenge, save }: Session): Promise<void> {
    const key = dealKey(save);
    if (challenge || this.byDeal.has(key)) return;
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

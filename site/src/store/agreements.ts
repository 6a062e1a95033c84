import { dealKey } from "../engine/compare";
import { isText, isWhole, optional, shape } from "./checks";
import type { Records } from "./records";
import type { Save } from "./save";

export interface Agreement {
  playerId: string;
  etag: string;
  /** See `fingerprint`. */
  game: string;
  elapsedMs?: number;
}

export const isAgreement = shape<Agreement>({
  playerId: isText,
  etag: isText,
  game: isText,
  elapsedMs: optional(isWhole),
});

const prefix = "agreed:";

/** Leaves the clock out: two copies of a game do not disagree because time has passed in one. */
export function fingerprint(save: Save): string {
  // A win shows in its log.
  const end = save.ended && save.ended !== "won" ? "." : "";
  return [dealKey(save), save.assisted ? "assisted" : "", save.log + end].join("/");
}

/** What this browser and the account last agreed that each game is. It tells which of the two has changed since. */
export class Agreements {
  constructor(
    private readonly records: Records,
    private readonly playerId: () => string | undefined,
  ) {}

  on(id: string): Agreement | undefined {
    const agreement = this.record(id).peek();
    return agreement?.playerId === this.playerId() ? agreement : undefined;
  }

  /** Whether the account lacks some of a game. It needs no word of one that ended before it heard of it. */
  isOwed(save: Save): boolean {
    const agreed = this.on(save.id);
    return agreed ? agreed.game !== fingerprint(save) : !!save.log && !save.ended;
  }

  agree(id: string, etag: string, save: Save | undefined): void {
    const game = save ? fingerprint(save) : "";
    this.record(id).set({ playerId: this.playerId() ?? "", etag, game, elapsedMs: save?.elapsedMs });
  }

  forget(id: string): void {
    if (this.record(id).peek()) this.record(id).clear();
  }

  /** Forgets the games that this browser does not hold. */
  prune(held: Save[]): void {
    const ids = new Set(held.map(({ id }) => id));
    for (const id of this.records.namesAfter(prefix)) if (!ids.has(id)) this.forget(id);
  }

  private record(id: string) {
    return this.records.named(prefix + id, isAgreement);
  }
}

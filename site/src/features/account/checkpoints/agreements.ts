import type { Player } from "../../../api/player";
import { dealKey } from "../../../engine/compare";
import { isText, shape } from "../../../store/checks";
import type { Records } from "../../../store/records";
import type { Save, Slot } from "../../../store/save";

interface Agreement {
  playerId: string;
  etag: string;
  /** See `fingerprint`. */
  game: string;
}

const isAgreement = shape<Agreement>({ playerId: isText, etag: isText, game: isText });

const prefix = "checkpoint:";

/** Leaves the clock out: time passing is no reason to save. */
export function fingerprint(save: Save): string {
  return [dealKey(save), save.assisted ? "assisted" : "", save.log].join("/");
}

/** What this browser and the account last agreed that each slot holds. It tells which of the two has changed since. */
export class Agreements {
  constructor(
    private readonly records: Records,
    private readonly player: Player,
  ) {}

  on(slot: Slot): Agreement | undefined {
    const agreement = this.record(slot).peek();
    return agreement?.playerId === this.player.identity?.id ? agreement : undefined;
  }

  agree(slot: Slot, etag: string, save: Save | undefined): void {
    this.record(slot).set({ playerId: this.player.identity?.id ?? "", etag, game: save ? fingerprint(save) : "" });
  }

  forget(slot: Slot): void {
    if (this.record(slot).peek()) this.record(slot).clear();
  }

  forgetAll(): void {
    for (const slot of this.records.namesAfter(prefix)) this.forget(slot);
  }

  private record(slot: Slot) {
    return this.records.named(prefix + slot, isAgreement);
  }
}

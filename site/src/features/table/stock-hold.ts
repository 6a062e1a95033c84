import { cardsOf } from "../../engine/cards";
import type { View } from "../../engine/types";
import type { Change } from "../../game/sessions";
import { painted } from "../../lib/schedule";

/** How long a card is on show before a held stock covers it: its flight, and a glance. */
const glanceMs = 280;

/** Says when a stock that is held down may draw again. */
export class StockHold {
  /** The last draw, if nothing has happened since and it brought nothing to play. */
  private blank?: { shownAt: number };

  get isDue(): boolean {
    return !!this.blank && !document.hidden && performance.now() - this.blank.shownAt >= glanceMs;
  }

  follow(change: Change, view: View | undefined): void {
    this.blank = undefined;
    // A reset is the player's own decision, so the stock's last card ends the run too.
    if (change.kind !== "moved" || change.move !== "D" || !view?.stock.length) return;
    if (view.legal.some((move) => cardsOf(move).length && !change.before.legal.includes(move))) return;
    // The time counts from the paint, so that a slow phone skips no card.
    const blank = { shownAt: Number.POSITIVE_INFINITY };
    this.blank = blank;
    void painted().then(() => (blank.shownAt = performance.now()));
  }
}

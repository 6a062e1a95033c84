// The pad of 13 ranks, and the keys that stand for it.
import { ranks } from "../../engine/cards";
import { h } from "../../lib/dom";
import { normalised } from "../../lib/numbers";
import { text } from "../../text/text";
import { setUsable } from "../../ui/buttons";

export class Pad {
  readonly keys: HTMLElement[];

  /** A key that is dimmed still reports, so that the player can be told why. */
  constructor(press: (rank: string) => void) {
    this.keys = [...ranks].map((rank) => {
      const attributes = { type: "button", class: "key", "aria-label": text.cards.rank(rank), "data-rank": rank };
      return h("button", { ...attributes, onclick: () => press(rank) }, rank.replace("T", "10"));
    });
  }

  dim(allows: (rank: string) => boolean): void {
    for (const [index, key] of this.keys.entries()) setUsable(key, allows(ranks.charAt(index)));
  }
}

/** Reads ranks from a keyboard. A 1 is an ace, until a 0 comes straight after it and makes it a 10. */
export class Typing {
  private takeBackAce?: () => void;

  /** `put` gives a way to take the rank back, if it was accepted. */
  constructor(private readonly put: (rank: string) => (() => void) | undefined) {}

  /** Says whether the key was a rank's. On a layout with no Latin letters, the keys in the same places work. */
  hear({ key, code }: KeyboardEvent): boolean {
    const typed = (/^\P{ASCII}+$/u.test(key) && code.startsWith("Key") ? code.slice(3) : normalised(key)).toUpperCase();
    if (typed === "SHIFT") return false;
    if (typed === "0") this.takeBackAce?.();
    this.forget();
    const rank = { 1: "A", 0: "T" }[typed] ?? typed;
    if (rank.length !== 1 || !ranks.includes(rank)) return false;
    const takeBack = this.put(rank);
    if (typed === "1") this.takeBackAce = takeBack;
    return true;
  }

  /** For whatever comes between two keys. */
  forget(): void {
    this.takeBackAce = undefined;
  }
}

import { fill, h } from "../../lib/dom";
import { afterPaint } from "../../lib/schedule";
import { type Action, button } from "../../ui/buttons";

export interface Tip {
  line: string;
  action?: Action;
}

/** The line of text under the board. */
export class MessageLine {
  readonly element = h("div", { id: "message", role: "status" });
  private nextTip?: () => Tip;
  private readonly showTipSoon = afterPaint(() => this.showTip());

  /** `onFocusLost` is called when a new line has replaced a button that had the focus. */
  constructor(private readonly onFocusLost: () => void) {}

  /** Whether it shows nothing that matters more than a tip. */
  get isQuiet(): boolean {
    return !this.element.querySelector(".warning, .coach");
  }

  say(line: string, tone: "plain" | "warning" | "coach", ...actions: Action[]): void {
    const hadFocus = this.element.contains(document.activeElement);
    this.nextTip = undefined;
    fill(
      this.element,
      line &&
        h(
          "p",
          { class: tone },
          h("span", {}, line),
          actions.map(({ label, run }) => button(label, run)),
        ),
    );
    if (hadFocus) this.onFocusLost();
  }

  /** Shows a tip once the cards have been painted, unless something else is said first. */
  offerTip(tip: () => Tip): void {
    this.nextTip = tip;
    this.showTipSoon();
  }

  private showTip(): void {
    const tip = this.nextTip?.();
    // A tip that still holds is neither laid out nor read aloud again.
    if (!tip || this.element.querySelector(".plain")?.textContent === tip.line + (tip.action?.label ?? "")) return;
    this.say(tip.line, "plain", ...(tip.action ? [tip.action] : []));
  }
}

import { type Child, fill, h, setAttribute } from "../../lib/dom";
import { actions } from "../../ui/buttons";
import { icon } from "../../ui/icons";

/** The parts of the screen that a drill or a lesson fills. They keep their places, so nothing jumps between steps. */
export class Stage {
  private readonly tagLine = h("p", { class: "tag" });
  private readonly cards = h("div", { class: "cards" });
  private readonly words = h("div", { class: "words", role: "status", tabindex: -1 });
  private readonly buttons = actions();
  readonly parts = [this.words, h("div", { class: "felt" }, this.tagLine, this.cards), this.buttons];

  clear(sentence: string): void {
    fill(this.cards);
    this.tag();
    this.say("", sentence);
    fill(this.buttons);
  }

  /** Shows one set of cards. If it has been kept ready it stays in the page, and so keeps its layout. */
  lay(cards: HTMLElement): void {
    for (const other of [...this.cards.children]) if (other !== cards) other.remove();
    setAttribute(cards, "aria-hidden", false);
    if (!cards.isConnected) this.cards.append(cards);
  }

  /** Lays cards out unseen while the player thinks, which is most of the work of showing them. */
  keepReady(cards: HTMLElement): void {
    setAttribute(cards, "aria-hidden", "true");
    this.cards.append(cards);
  }

  /** The line above the cards. */
  tag(...content: Child[]): void {
    fill(this.tagLine, content);
  }

  say(heading: string, sentence: string, verdict?: "right" | "wrong"): void {
    const sign = verdict && icon(verdict === "right" ? "check" : "close");
    setAttribute(this.words, "data-verdict", verdict);
    fill(this.words, !!heading && h("h3", {}, sign, heading), " ", h("p", {}, sentence));
    // Under a large pyramid on a small phone, a long proof would end unseen beneath the buttons.
    if (verdict) this.words.scrollIntoView({ block: "nearest" });
  }

  /** The focus goes to the primary button, or else to the words, from where Tab leads to whatever comes next. */
  offer(...buttons: Child[]): void {
    fill(this.buttons, buttons);
    (this.buttons.querySelector<HTMLElement>(".primary") ?? this.words).focus({ preventScroll: true });
  }
}

// The cards of a drill or a lesson. The order of the stock and the waste never decides one, so unlike the table this
// lays theirs out face up, and gives the room of the empty rows to the cards that are left.
import type { Piece } from "../../board/card";
import { face } from "../../board/face";
import { arrowOf, neighbour } from "../../board/focus";
import { followPointer } from "../../board/pointer";
import { cardsOver, rowOf, rowStart } from "../../board/scene";
import { type Card, cardsOf, cardValue, type Move } from "../../engine/cards";
import type { Drill, View } from "../../engine/types";
import { h, prefersStillness, setAttribute } from "../../lib/dom";
import { text } from "../../text/text";
import { setUsable } from "../../ui/buttons";

export interface Marks {
  /** A pair to point out. */
  marked?: Move;
  selected?: Card;
  /** Tints the cards of the ranks that the answer is about. */
  isGuided?: boolean;
  /** The cards of a proof, and those of them that are left without a partner. */
  lit?: Card[];
  stranded?: Card[];
  /** Pairs to number, in the order in which they come off. */
  pairs?: Move[];
  /** The cards that `tap` is told of. */
  choices?: Card[];
  tap?(card: Card): void;
  /** With this, a card that is in play can be dragged onto another. */
  drop?(card: Card, onto: Card): void;
}

export class Spread {
  readonly element: HTMLElement;
  private readonly deck: Card[];
  private readonly cards = new Map<Card, HTMLElement>();
  /** The values of the ranks that the answer is about. A trap and the safe pair that resembles it have the same. */
  private readonly values: number[];
  private marks: Marks = {};
  /** The cards that can be dragged. */
  private live: Card[] = [];

  /** `start` is the position before the drill's move. */
  constructor(
    drill: Drill,
    readonly start: View,
  ) {
    this.deck = drill.deck.split(" ");
    const named = [...cardsOf(drill.move), ...(drill.trap ? drill.why.cards : drill.pairs.flatMap(cardsOf))];
    const isAtIssue = (value: number) => named.some((card) => [value, 13 - value].includes(cardValue(card)));
    this.values = Array.from({ length: 12 }, (_, i) => i + 1).filter(isAtIssue);
    const onkeydown = (event: KeyboardEvent) => this.followArrow(event);
    this.element = h("div", { class: "spread", onkeydown }, this.pyramid(), this.spares());
    this.followPointer();
  }

  show(marks: Marks, view = this.start): void {
    const { marked = "", selected, lit = [], stranded = [], pairs = [], choices = [] } = marks;
    const hadFocus = this.element.contains(document.activeElement);
    const between = this.between(lit, view);
    this.marks = marks;
    this.live = marks.drop ? choices.filter((card) => this.lookOf(card, view) === "live") : [];
    for (const [card, element] of this.cards) {
      const order = pairs.findIndex((pair) => cardsOf(pair).includes(card)) + 1;
      const [isMarked, isChoice] = [cardsOf(marked).includes(card), choices.includes(card)];
      setAttribute(element, "data-look", card === selected ? "live selected" : this.lookOf(card, view));
      setAttribute(element, "data-live", this.live.includes(card));
      setAttribute(element, "data-marked", isMarked);
      setAttribute(element, "data-lit", !isMarked && lit.includes(card));
      const isPointer = marks.isGuided && this.values.includes(cardValue(card));
      setAttribute(element, "data-tint", between.includes(card) ? "proof" : isPointer && "guide");
      setAttribute(element, "data-paired", order > 0);
      setAttribute(element, "data-sign", stranded.includes(card) ? "!" : order > 0 && order);
      setAttribute(element, "aria-label", this.nameOf(card, view));
      setAttribute(element, "aria-pressed", card === selected && "true");
      setAttribute(element, "tabindex", isChoice ? 0 : -1);
      setUsable(element, isChoice);
    }
    if (hadFocus && document.activeElement?.matches('[data-look="removed"]')) this.focus();
  }

  /** Focuses the first card that can be chosen. */
  focus(): void {
    this.cards.get(this.marks.choices?.[0] ?? "")?.focus({ preventScroll: true });
  }

  shake(cards: Card[]): void {
    if (prefersStillness()) return;
    const rotate = ["0deg", "-5deg", "4deg", "-2deg", "0deg"];
    for (const card of cards) this.cards.get(card)?.firstElementChild?.animate({ rotate }, 260);
  }

  private card(card: Card): HTMLElement {
    const element = h("button", { type: "button", class: "card", "data-card": card }, face(card));
    this.cards.set(card, element);
    return element;
  }

  /** practice.css works out each card's size and place from these figures, which count cards. */
  private pyramid(): HTMLElement {
    const spots = this.start.pyramid.map((card) => {
      const index = this.deck.indexOf(card);
      const row = rowOf(index);
      return { card, row, across: index - rowStart(row) - row / 2 };
    });
    const [acrosses, rows] = [spots.map(({ across }) => across), spots.map(({ row }) => row)];
    const [left, right] = [Math.min(...acrosses), Math.max(...acrosses)];
    const cards = spots.map(({ card, row, across }) =>
      withFigures(this.card(card), { row, across: across - (left + right) / 2 }),
    );
    const element = h("div", { class: "pyramid", role: "group", "aria-label": text.practice.pyramid }, cards);
    // A container query would restyle every card for each size that the grids around it try.
    const measure = () =>
      withFigures(element, { width: `${element.clientWidth}px`, height: `${element.clientHeight}px` });
    new ResizeObserver(measure).observe(element);
    return withFigures(element, { columns: right - left + 1, "last-row": Math.max(1, ...rows) });
  }

  private spares(): HTMLElement {
    const { values } = this;
    const piles = [...this.start.stock, ...this.start.waste];
    const spares = values.flatMap((value) => piles.filter((card) => cardValue(card) === value));
    const [words, label] = [text.practice, text.practice.spares(values)];
    const cards = spares.length ? spares.map((card) => this.card(card)) : h("span", { class: "none" }, words.noSpares);
    return h(
      "div",
      { class: "spares", role: "group", "aria-label": label },
      h("p", { "aria-hidden": "true" }, label),
      h("div", { class: spares.length > 6 ? "crowded" : undefined }, cards),
    );
  }

  /** The cards through which one card of a proof covers another, which shows why the two can never meet. */
  private between(lit: Card[], view: View): Card[] {
    const withAllOver = (from: Card[]) => {
      const all = new Set(from.filter((card) => view.pyramid.includes(card)));
      for (const card of all) for (const next of cardsOver(view, this.deck, this.deck.indexOf(card))) all.add(next);
      return [...all];
    };
    return withAllOver(lit).filter((card) => withAllOver([card]).some((over) => lit.includes(over)));
  }

  private lookOf(card: Card, view: View): string {
    if (![...view.pyramid, ...view.stock, ...view.waste].includes(card)) return "removed";
    const over = view.pyramid.includes(card) ? cardsOver(view, this.deck, this.deck.indexOf(card)) : [];
    return ["live", "shaded", "shaded deep"][over.length] as string;
  }

  private nameOf(card: Card, view: View): string {
    if (!view.pyramid.includes(card)) return text.cards.name(card);
    const index = this.deck.indexOf(card);
    const row = rowOf(index);
    const position = text.board.position(row + 1, index - rowStart(row) + 1, cardsOver(view, this.deck, index));
    return `${text.cards.name(card)}. ${position}`;
  }

  private followPointer(): void {
    const pieces = (): Piece[] =>
      [...this.cards]
        .filter(([card]) => this.marks.choices?.includes(card))
        .map(([card, element]) => ({ card, element, live: this.live.includes(card) }));
    const surface = {
      element: this.element,
      pieces,
      pieceAt: ({ target }: Event) => pieces().find(({ element }) => element.contains(target as Node)),
      cardWidth: () => pieces()[0]?.element.offsetWidth ?? 0,
    };
    followPointer(surface, {
      tap: (card) => this.marks.tap?.(card),
      drop: (card, onto) => onto.card && this.marks.drop?.(card, onto.card),
    });
  }

  private followArrow(event: KeyboardEvent): void {
    const arrow = arrowOf(event);
    if (!arrow) return;
    const inView = [...this.cards.values()].filter(({ dataset }) => dataset.look !== "removed");
    neighbour(event.target as HTMLElement, inView, ...arrow)?.focus();
    event.preventDefault();
  }
}

function withFigures(element: HTMLElement, figures: Record<string, number | string>): HTMLElement {
  for (const [name, value] of Object.entries(figures)) element.style.setProperty(`--${name}`, String(value));
  return element;
}

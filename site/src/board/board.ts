// Draws a view. It knows no rules: what is open and what can be played is the engine's word.

import { type Card, cardsOf, orderedDeck, pyramidSize } from "../engine/cards";
import { isSameDeal } from "../engine/compare";
import { rankHunted } from "../engine/goal";
import { ruleSets } from "../engine/rules";
import type { Deal, View } from "../engine/types";
import { h, prefersStillness, setAttribute, setText } from "../lib/dom";
import { afterPaint } from "../lib/schedule";
import { text } from "../text/text";
import { icon } from "../ui/icons";
import { BoardCard, type CardState, type Placing, place } from "./card";
import { type Layout, layOut, type Manner } from "./layout";

export interface Scene extends Deal {
  view: View;
  selected?: Card[];
  /** A move to point out. */
  marked?: string;
  /** Cards that prove a loss. */
  lit?: Card[];
}

export class Board {
  readonly element = h("div", { class: "board" });
  readonly cards = new Map<Card, BoardCard>();
  readonly stock: HTMLElement;
  readonly removed = h("div", { class: "slot removed-pile", "aria-hidden": "true" }, h("b", {}, "13"));
  readonly waste = h("div", { class: "slot" });
  layout: Layout = layOut(0, 0);
  private readonly stockSlot = h("div", { class: "slot" });
  private readonly stockCount = h("span", { class: "count", "aria-hidden": "true" });
  private size = { width: 0, height: 0 };
  private scene?: Scene;
  private manner: Manner = {};
  private readonly restyleSoon = afterPaint(() => this.restyle());

  /** A board that is not interactive is a picture, with no buttons. */
  constructor(private readonly interactive: boolean) {
    const tag = interactive ? "button" : "div";
    this.stock = h(tag, { class: "stock" }, icon("restart"), icon("forward"), this.stockCount);
    for (const card of orderedDeck()) this.cards.set(card, new BoardCard(card, interactive));
    new ResizeObserver(() => this.refit()).observe(this.element);
  }

  show(scene: Scene): void {
    const isNewDeal = !this.scene || !isSameDeal(scene, this.scene);
    const isMove = scene.view.moves !== this.scene?.view.moves;
    this.scene = scene;
    if (isNewDeal) {
      this.deal(scene);
      return;
    }
    this.draw(scene);
    // The cards set off at once. Those that they uncover brighten a frame later, while they are still on top.
    if (isMove && !prefersStillness()) this.restyleSoon();
    else this.restyle();
  }

  setManner({ fanWaste, hand }: Manner): void {
    this.manner = { fanWaste, hand };
    if (this.scene) this.arrange(this.scene);
  }

  clear(): void {
    this.scene = undefined;
    this.element.replaceChildren();
  }

  /**
   * Cards are in the page in dealing order, which is the order of reading and of the Tab key.
   * They are placed before they join it, so none slides in from the last deal.
   */
  private deal(scene: Scene): void {
    this.element.replaceChildren();
    this.arrange(scene);
    const cards = scene.deck.split(" ").flatMap((card) => this.cards.get(card)?.element ?? []);
    const rows = Array.from({ length: 7 }, (_, row) => {
      const group = this.interactive ? { role: "group", "aria-label": text.board.row(row + 1) } : {};
      return h("div", group, cards.slice(rowStart(row), rowStart(row + 1)));
    });
    this.element.append(this.stockSlot, this.waste, this.removed, ...rows, ...cards.slice(pyramidSize), this.stock);
  }

  private refit(): void {
    const { clientWidth: width, clientHeight: height } = this.element;
    if (!this.scene || (width === this.size.width && height === this.size.height)) return;
    this.element.classList.add("still");
    this.arrange(this.scene);
    // Reading a size applies the new places while transitions are off.
    void this.element.offsetWidth;
    this.element.classList.remove("still");
  }

  private arrange(scene: Scene): void {
    const { clientWidth: width, clientHeight: height } = this.element;
    this.size = { width, height };
    const { stockFaceUp } = ruleSets[scene.rules];
    this.layout = layOut(width, height, { ...this.manner, stockFaceUp, isPicture: !this.interactive });
    this.element.style.setProperty("--card", `${this.layout.cardWidth}px`);
    this.element.classList.toggle("roomy", this.layout.cardWidth >= 76);
    place(this.stockSlot, this.layout.stock);
    place(this.waste, this.layout.waste);
    place(this.removed, this.layout.removed);
    place(this.stock, this.layout.draw);
    this.draw(scene);
    this.restyle();
  }

  private draw(scene: Scene): void {
    const playable = scene.view.legal.flatMap(cardsOf);
    const hunted = rankHunted(scene.goal);
    const marked = cardsOf(scene.marked ?? "");
    const deck = scene.deck.split(" ");
    deck.forEach((card, index) => {
      const { spot, state, layer, where, deep } = this.placing(scene, deck, index);
      const live = state === "open" || playable.includes(card);
      const selected = !!scene.selected?.includes(card);
      const marks = { selected, marked: marked.includes(card), lit: !!scene.lit?.includes(card) };
      this.cards.get(card)?.set({ spot, state, layer, where, deep, live, hunted: card.charAt(0) === hunted, ...marks });
    });
    if (this.interactive)
      setAttribute(this.stock, "aria-label", text.board.stock[stockState(scene.view)](scene.view.stock.length));
  }

  private restyle(): void {
    if (!this.scene) return;
    for (const card of this.cards.values()) card.restyle();
    this.restyleStock(this.scene);
    if (this.interactive) this.describeCards(this.scene);
  }

  private describeCards({ deck: dealt, view }: Scene): void {
    const deck = dealt.split(" ");
    deck.forEach((card, index) => {
      const row = rowOf(index);
      const over = cardsOver(deck, index).filter((other) => view.pyramid.includes(other));
      const isInPyramid = view.pyramid.includes(card);
      this.cards.get(card)?.describe(isInPyramid ? text.board.position(row + 1, index - rowStart(row) + 1, over) : "");
    });
  }

  private placing({ view, rules }: Scene, deck: Card[], index: number): Placing {
    const card = deck[index] as Card;
    const { pyramid, undrawn, waste, fan, removed } = this.layout;
    if (view.pyramid.includes(card)) {
      const base = { spot: pyramid[index] ?? removed, layer: index + 1 };
      if (view.open.includes(card)) return { ...base, state: "open" };
      const deep = cardsOver(deck, index).every((over) => view.pyramid.includes(over));
      return { ...base, state: "covered", where: "covered", deep };
    }
    if (view.stock.includes(card)) {
      // Face down, a card keeps its layer in the waste, so that a reset takes the pile back as it lies.
      if (!ruleSets[rules].stockFaceUp) return { spot: undrawn, state: "buried", layer: 40 + index };
      return { spot: undrawn, state: stateAt(view.stock.indexOf(card)), layer: 80 - index, where: "stock" };
    }
    if (view.waste.includes(card)) {
      const depth = view.waste.length - 1 - view.waste.indexOf(card);
      const fanned = fan[depth - 1];
      return { spot: fanned ?? waste, state: fanned ? "under" : stateAt(depth), layer: 40 + index, where: "waste" };
    }
    return { spot: removed, state: "removed", layer: 100 };
  }

  private restyleStock({ view, rules, marked }: Scene): void {
    const state = stockState(view);
    setAttribute(this.stock, "data-state", state);
    if (this.interactive) setAttribute(this.stock, "aria-disabled", state === "spent" && "true");
    setAttribute(this.stock, "data-knob", ruleSets[rules].stockFaceUp);
    setAttribute(this.stock, "data-marked", marked === "D" || marked === "R");
    setText(this.stockCount, state === "draw" ? view.stock.length : text.board.stockSign[state]);
  }
}

function stockState({ stock, legal }: View): "draw" | "reset" | "spent" {
  if (stock.length) return "draw";
  return legal.includes("R") ? "reset" : "spent";
}

/** Rows count from 0 at the apex, and an index is a card's number in the deck. */
const rowStart = (row: number) => (row * (row + 1)) / 2;
const rowOf = (index: number) => Math.floor((Math.sqrt(8 * index + 1) - 1) / 2);

/** The two cards that were dealt on top of one in the pyramid. */
function cardsOver(deck: Card[], index: number): Card[] {
  const row = rowOf(index);
  return deck.slice(index + row + 1, index + row + 3);
}

function stateAt(depth: number): CardState {
  return (["open", "under"] as const)[depth] ?? "buried";
}

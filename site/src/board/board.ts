import { type Card, cardsOf, orderedDeck, pyramidSize } from "../engine/cards";
import { isSameDeal } from "../engine/compare";
import { rankHunted } from "../engine/goal";
import { ruleSets } from "../engine/rules";
import type { View } from "../engine/types";
import { h, prefersStillness, setAttribute, setText } from "../lib/dom";
import { afterPaint } from "../lib/schedule";
import { icon } from "../ui/icons";
import { BoardCard, type Piece, place } from "./card";
import { neighbour } from "./focus";
import { type Layout, layOut } from "./layout";
import { followPointer, type Intents } from "./pointer";
import { cardsOver, liveCards, type Placing, placingOf, rowOf, rowStart, type Scene, stockState } from "./scene";

/** What a board calls its parts, mostly for a screen reader. */
interface Words {
  card(card: Card, where?: Placing["where"]): string;
  row(row: number): string;
  position(row: number, place: number, over: Card[]): string;
  stock: Record<"draw" | "reset" | "spent", (left: number) => string>;
  stockSign: Record<"reset" | "spent", string>;
}

/**
 * Draws a scene, and reports what the player does to it. It makes no move itself: its owner answers an intent by
 * showing the next scene. Put `element` in a positioned box, which it fills, and call `destroy` when it has served.
 */
export class Board {
  readonly element = h("div", { class: "board" });
  /** Where things lie, for whatever is drawn over them. Only the board changes it. */
  layout: Layout & { width?: number; height?: number } = layOut(0, 0);
  private readonly cards: Map<Card, BoardCard>;
  private readonly stock: HTMLElement;
  private readonly stockCount = h("span", { class: "count", "aria-hidden": "true" });
  private readonly slots = {
    stock: h("div", { class: "slot" }),
    waste: h("div", { class: "slot" }),
    removed: h("div", { class: "slot removed-pile", "aria-hidden": "true" }, sheets(), h("b", {}, "13")),
  };
  private readonly resizing = new ResizeObserver(() => this.refit());
  private readonly listening = new AbortController();
  private readonly restyleSoon = afterPaint(() => this.restyle());
  private scene?: Scene;
  private deck: Card[] = [];
  /** The position that the stock, the removed pile and the cards' descriptions tell of. */
  private described?: View;

  /** With no intents it is a picture, and has no buttons. */
  constructor(
    private readonly words: Words,
    private readonly intents?: Intents,
  ) {
    this.stock = h(intents ? "button" : "div", { class: "stock" }, icon("restart"), icon("forward"), this.stockCount);
    this.cards = new Map(orderedDeck().map((card) => [card, new BoardCard(card, intents && words.card)]));
    this.resizing.observe(this.element);
    if (!intents) return;
    const surface = {
      element: this.element,
      slots: this.slots,
      pieces: () => this.pieces,
      pieceAt: ({ target }: Event) => this.pieceAt(target as Element),
      cardWidth: () => this.layout.cardWidth,
      putDown: (card: Card) => this.cards.get(card)?.flyAbove(),
    };
    followPointer(surface, intents, this.listening.signal);
  }

  /** Draws what differs from the last scene. With none, the board is bare. */
  show(scene: Scene | undefined): void {
    const was = this.scene;
    const focused = this.pieceAt(document.activeElement);
    this.scene = scene;
    if (scene?.deck !== was?.deck) this.deck = scene?.deck.split(" ") ?? [];
    this.element.classList.toggle("cleared", this.isCleared);
    if (!scene) this.element.replaceChildren();
    else if (!was || !isSameDeal(scene, was)) this.deal(scene);
    else if (scene.hand !== was.hand || scene.fanWaste !== was.fanWaste) this.arrange(scene);
    else {
      this.draw(scene);
      // The cards set off at once. Those that they uncover brighten a frame later, while they are still on top.
      if (scene.view.moves !== was.view.moves && !prefersStillness()) this.restyleSoon();
      else this.restyle();
    }
    // Moving the focus lays the page out, so it waits until the rest of the page has changed too.
    if (focused) queueMicrotask(() => this.keepFocus(focused));
  }

  /** Focuses the first card in play or, given a card, the next in dealing order. */
  focus(after?: Card): void {
    const live = this.pieces.filter(({ card, live }) => card && live);
    const order = (card = "") => this.scene?.deck.indexOf(card) ?? 0;
    const next = after ? (live.find(({ card }) => order(card) > order(after)) ?? live.at(-1)) : live[0];
    (next?.element ?? this.stock).focus({ preventScroll: true });
  }

  /** Arrow keys go through every card in view, where Tab goes through those in play. */
  moveFocus(right: number, down: number): void {
    const buttons = this.pieces.map(({ element }) => element);
    const from = buttons.find((button) => button === document.activeElement);
    if (from) neighbour(from, buttons, right, down)?.focus();
    else this.focus();
  }

  /** Where a card is in the window. */
  boxOf(card: Card): DOMRect | undefined {
    return this.cards.get(card)?.element.getBoundingClientRect();
  }

  dealOut(): void {
    const { pyramid, stock } = this.layout;
    for (const [index, { x, y }] of pyramid.entries()) {
      const frames = { translate: [`${stock.x - x}px ${stock.y - y}px`, "0 0"], opacity: [0, 1, 1, 1] };
      const card = this.cards.get(this.deck[index] ?? "");
      card?.flourish(frames, { duration: 260, delay: index * 11, easing: "ease-out", fill: "backwards" });
    }
  }

  shake(cards: Card[]): void {
    const rotate = ["0deg", "-5deg", "4deg", "-2deg", "0deg"];
    for (const card of cards) this.cards.get(card)?.flourish({ rotate }, { duration: 260 });
  }

  /** Takes the board off the page, after which it reports and draws nothing. */
  destroy(): void {
    this.listening.abort();
    this.resizing.disconnect();
    this.show(undefined);
    this.element.remove();
  }

  private get isCleared(): boolean {
    return !!this.intents && this.scene?.view.status === "won";
  }

  private get pieces(): Piece[] {
    const elements = [...this.deck.map((card) => this.cards.get(card)?.element), this.stock];
    return elements.flatMap((element) => this.pieceAt(element) ?? []);
  }

  /** The piece that an element is, or is part of. */
  private pieceAt(target: Element | null | undefined): Piece | undefined {
    const element = target?.closest("button");
    if (!element || !this.scene || this.isCleared) return undefined;
    if (element === this.stock) return { element, live: this.scene.view.stock.length > 0 };
    const piece = this.cards.get(element.dataset.card ?? "")?.piece;
    return piece?.element === element ? piece : undefined;
  }

  private keepFocus(was: Piece): void {
    const now = document.activeElement;
    const isLost = now === document.body || (now === was.element && !this.pieceAt(now));
    if (isLost && this.pieceAt(this.stock)) this.focus(was.card);
  }

  /**
   * Cards are in the page in dealing order, which is the order of reading and of the Tab key.
   * They are placed before they join it, so none slides in from the last deal.
   */
  private deal(scene: Scene): void {
    this.element.replaceChildren();
    this.described = undefined;
    this.arrange(scene);
    const cards = this.deck.flatMap((card) => this.cards.get(card)?.element ?? []);
    const rows = Array.from({ length: 7 }, (_, row) => {
      const group = this.intents ? { role: "group", "aria-label": this.words.row(row + 1) } : {};
      return h("div", group, cards.slice(rowStart(row), rowStart(row + 1)));
    });
    this.element.append(...Object.values(this.slots), ...rows, ...cards.slice(pyramidSize), this.stock);
  }

  private refit(): void {
    const { clientWidth, clientHeight } = this.element;
    if (!this.scene || (clientWidth === this.layout.width && clientHeight === this.layout.height)) return;
    this.element.classList.add("still");
    this.arrange(this.scene);
    // Reading a size applies the new places while transitions are off.
    void this.element.offsetWidth;
    this.element.classList.remove("still");
  }

  private arrange(scene: Scene): void {
    const { clientWidth: width, clientHeight: height } = this.element;
    const { fanWaste, hand, rules } = scene;
    const manner = { fanWaste, hand, stockFaceUp: ruleSets[rules].stockFaceUp, isPicture: !this.intents };
    this.layout = { ...layOut(width, height, manner), width, height };
    this.element.style.setProperty("--card", `${this.layout.cardWidth}px`);
    this.element.classList.toggle("roomy", this.layout.cardWidth >= 76);
    for (const name of ["stock", "waste", "removed"] as const) place(this.slots[name], this.layout[name]);
    place(this.stock, this.layout.draw);
    this.draw(scene);
    this.restyle();
  }

  private draw(scene: Scene): void {
    const [{ deck }, { view, selected = [], lit = [] }] = [this, scene];
    const litAs = scene.litAs ?? true;
    const [hunted, marked, inPlay] = [
      rankHunted(scene.goal),
      cardsOf(scene.marked ?? ""),
      liveCards(view, scene.rules),
    ];
    deck.forEach((card, index) => {
      const { spot, state, layer, where, deep } = placingOf(scene, this.layout, deck, index);
      this.cards.get(card)?.set({
        spot,
        state,
        layer,
        where,
        deep,
        live: inPlay.includes(card),
        hunted: card.charAt(0) === hunted,
        selected: selected.includes(card),
        marked: marked.includes(card),
        lit: lit.includes(card) && litAs,
      });
    });
    if (this.intents) setAttribute(this.stock, "aria-label", this.words.stock[stockState(view)](view.stock.length));
  }

  private restyle(): void {
    if (!this.scene) return;
    const [{ deck, stock, words }, { view, rules, marked }] = [this, this.scene];
    for (const card of this.cards.values()) card.restyle();
    setAttribute(stock, "data-marked", marked === "D" || marked === "R");
    // Picking a card up changes nothing below.
    if (view === this.described) return;
    this.described = view;
    const state = stockState(view);
    setAttribute(stock, "data-state", state);
    setAttribute(stock, "data-knob", ruleSets[rules].stockFaceUp);
    setText(this.stockCount, state === "draw" ? view.stock.length : words.stockSign[state]);
    const gone = deck.length - view.pyramid.length - view.stock.length - view.waste.length;
    this.slots.removed.style.setProperty("--gone", String(gone));
    if (!this.intents) return;
    setAttribute(stock, "aria-disabled", state === "spent" && "true");
    deck.forEach((card, index) => {
      const row = rowOf(index);
      const position = () => words.position(row + 1, index - rowStart(row) + 1, cardsOver(view, deck, index));
      this.cards.get(card)?.describe(view.pyramid.includes(card) ? position() : "");
    });
  }
}

/** The cards that stick out of the removed pile. Each shows once there are `--under` cards there, and more. */
function sheets(): HTMLElement[] {
  return Array.from({ length: 12 }, (_, i) => {
    const sheet = h("i");
    sheet.style.setProperty("--under", String(2 + 4 * i));
    return sheet;
  });
}

// Taps and drags, reported as intents.
import type { Card } from "../engine/cards";
import { clickOnLift, distance, slop } from "../ui/touch";
import type { Board } from "./board";
import { type Box, dropTarget } from "./drop";

/** A card, or one of the piles. The waste has its top `card`, if there is one. */
export interface Place {
  card?: Card;
  pile?: "waste" | "removed";
}

export interface Intents {
  tap(card: Card): void;
  tapStock(): void;
  drop(card: Card, onto: Place): void;
}

interface Target extends Place {
  element: HTMLElement;
  box: Box;
}

/** A press on a card or on the stock, from the pointer's going down until it lifts. */
class Press {
  /** The furthest that the pointer has been from where it went down. */
  furthest = 0;
  target?: Target;
  private lifted?: { home: Box; targets: Target[] };

  constructor(
    private readonly board: Board,
    readonly element: HTMLElement,
    readonly start: PointerEvent,
  ) {}

  /** A finger that has only wobbled has tapped. */
  get isTap(): boolean {
    return this.furthest < Math.max(18, 0.3 * this.board.layout.cardWidth);
  }

  follow(event: PointerEvent): void {
    const { element, start } = this;
    this.furthest = Math.max(this.furthest, distance(start, event));
    if (this.furthest <= slop || !element.matches("[data-live], .stock[data-state=draw]")) return;
    this.lifted ??= { home: boxOf(element), targets: this.targets() };
    const { home, targets } = this.lifted;
    const [dx, dy] = [event.clientX - start.clientX, event.clientY - start.clientY];
    if (element.dataset.card) {
      element.classList.add("dragged");
      element.style.translate = `${dx}px ${dy}px`;
    }
    const held = { ...home, x: home.x + dx, y: home.y + dy };
    const pointer = { x: event.clientX, y: event.clientY };
    this.aimAt(this.isTap ? undefined : dropTarget({ home, held, pointer }, targets));
  }

  end(): void {
    this.aimAt(undefined);
    if (!this.element.classList.contains("dragged")) return;
    this.element.classList.remove("dragged");
    this.element.style.removeProperty("translate");
    this.board.cards.get(this.element.dataset.card ?? "")?.flyAbove();
  }

  private aimAt(target: Target | undefined): void {
    if (target === this.target) return;
    this.target?.element.classList.remove("aimed");
    target?.element.classList.add("aimed");
    this.target = target;
  }

  /** The stock can only go to the waste. A card can go to any other that is in view, or to the removed pile. */
  private targets(): Target[] {
    const { board } = this;
    const target = (element: HTMLElement, place: Place) => ({ element, box: boxOf(element), ...place });
    const inView = [...board.element.querySelectorAll<HTMLElement>(".card:enabled")];
    const top = inView.find(({ dataset }) => dataset.where === "waste");
    const waste = target(top ?? board.waste, { pile: "waste", card: top?.dataset.card });
    if (!this.element.dataset.card) return [waste];
    const cards = inView.filter((card) => card !== top).map((card) => target(card, { card: card.dataset.card }));
    return [waste, ...cards, target(board.removed, { pile: "removed" })].filter(
      ({ element }) => element !== this.element,
    );
  }
}

export function followPointer(board: Board, intents: Intents): void {
  let press: Press | undefined;
  let hasMoved = false;
  const on = board.element.addEventListener.bind(board.element);
  const tap = ({ dataset }: HTMLElement) => (dataset.card ? intents.tap(dataset.card) : intents.tapStock());
  const release = () => {
    press?.end();
    press = undefined;
  };

  on("pointerdown", (start) => {
    const element = buttonAt(start);
    hasMoved = false;
    if (!element || !start.isPrimary || start.button !== 0) return;
    release();
    press = new Press(board, element, start);
    // A finger is captured already.
    if (start.pointerType !== "touch") element.setPointerCapture(start.pointerId);
  });
  on("pointermove", (event) => press?.start.pointerId === event.pointerId && press.follow(event));
  on("pointerup", (event) => {
    if (press?.start.pointerId !== event.pointerId) return;
    const { element, target, isTap, furthest } = press;
    release();
    hasMoved = furthest > slop;
    if (hasMoved && isTap) tap(element);
    else if (target && element.dataset.card) intents.drop(element.dataset.card, target);
    else if (target) intents.tapStock();
  });
  on("pointercancel", release);
  clickOnLift(board.element);
  on("click", (event) => {
    const element = buttonAt(event);
    // A click from the keyboard has no detail, and never ends a drag.
    if (element && !(hasMoved && event.detail)) tap(element);
    hasMoved = false;
  });
}

function buttonAt({ target }: Event): HTMLElement | null {
  return (target as Element).closest("button");
}

function boxOf(element: Element): Box {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x, y, width, height };
}

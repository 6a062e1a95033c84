// Taps, holds and drags, reported as intents.
import type { Card } from "../engine/cards";
import { clickOnLift, distance, slop } from "../ui/touch";
import type { Piece } from "./card";
import { type Box, dropTarget } from "./drop";

/** A card, or one of the piles. The waste has its top `card`, if there is one. */
export interface Place {
  card?: Card;
  pile?: "waste" | "removed";
}

export interface Intents {
  tap(card: Card): void;
  tapStock?(): void;
  drop(card: Card, onto: Place): void;
  /** The stock has been tapped, and is still held down. This is said again and again until it is let go. */
  holdStock?(): void;
}

/** What the pointer needs of a board, or of cards that lie with no piles. */
interface Surface {
  element: HTMLElement;
  slots?: Record<"waste" | "removed", HTMLElement>;
  pieces(): Piece[];
  pieceAt(event: Event): Piece | undefined;
  cardWidth(): number;
  /** Says that a dragged card has been let go. */
  putDown?(card: Card): void;
}

interface Target extends Place {
  element: HTMLElement;
  box: Box;
}

/** A press on the stock is a hold after this long. */
const holdMs = 400;

/** A press on a card or on the stock, from the pointer's going down until it lifts. */
class Press {
  /** The furthest that the pointer has been from where it went down. */
  furthest = 0;
  target?: Target;
  /** It has tapped the stock already, so its end does nothing. */
  isHold = false;
  private timer?: ReturnType<typeof setTimeout>;
  private lifted?: { home: Box; targets: Target[] };

  constructor(
    private readonly surface: Surface,
    readonly piece: Piece,
    readonly start: PointerEvent,
  ) {}

  /** A finger that has only wobbled has tapped. */
  get isTap(): boolean {
    return this.furthest < Math.max(18, 0.3 * this.surface.cardWidth());
  }

  /** Reports a hold for as long as the pointer stays where it is. */
  watchForHold(intents: Intents, wait = holdMs): void {
    this.timer = setTimeout(() => {
      if (!this.isTap) return;
      if (this.isHold) intents.holdStock?.();
      else intents.tapStock?.();
      this.isHold = true;
      this.watchForHold(intents, 20);
    }, wait);
  }

  follow(event: PointerEvent): void {
    const { piece, start } = this;
    const { element } = piece;
    this.furthest = Math.max(this.furthest, distance(start, event));
    if (this.furthest <= slop || !piece.live || this.isHold) return;
    this.lifted ??= { home: boxOf(element), targets: this.targets() };
    const { home, targets } = this.lifted;
    const [dx, dy] = [event.clientX - start.clientX, event.clientY - start.clientY];
    if (piece.card) {
      element.classList.add("dragged");
      element.style.translate = `${dx}px ${dy}px`;
    }
    const held = { ...home, x: home.x + dx, y: home.y + dy };
    const pointer = { x: event.clientX, y: event.clientY };
    this.aimAt(this.isTap ? undefined : dropTarget({ home, held, pointer }, targets));
  }

  end(): void {
    clearTimeout(this.timer);
    this.aimAt(undefined);
    const { element, card } = this.piece;
    if (!card || !this.lifted) return;
    element.classList.remove("dragged");
    element.style.removeProperty("translate");
    this.surface.putDown?.(card);
  }

  private aimAt(target: Target | undefined): void {
    if (target === this.target) return;
    this.target?.element.classList.remove("aimed");
    target?.element.classList.add("aimed");
    this.target = target;
  }

  /** The stock can only go to the waste. A card can go to any other that is in view, or to the removed pile. */
  private targets(): Target[] {
    const [{ slots }, pieces] = [this.surface, this.surface.pieces()];
    const target = (element: HTMLElement, place: Place) => ({ element, box: boxOf(element), ...place });
    const top = pieces.find(({ where }) => where === "waste");
    const waste = slots ? [target(top?.element ?? slots.waste, { pile: "waste", card: top?.card })] : [];
    if (!this.piece.card) return waste;
    const removed = slots ? [target(slots.removed, { pile: "removed" })] : [];
    const cards = pieces
      .filter((each) => each.card && each !== top)
      .map(({ element, card }) => target(element, { card }));
    return [...waste, ...cards, ...removed].filter(({ element }) => element !== this.piece.element);
  }
}

/** Listens for as long as the surface lasts, or until the signal is aborted. */
export function followPointer(surface: Surface, intents: Intents, signal?: AbortSignal): void {
  let press: Press | undefined;
  /** The last press was a drag or a hold, so the click that follows it is no tap. */
  let isSpent = false;
  const on = (
    type: `pointer${"down" | "move" | "up" | "cancel"}` | "click" | "contextmenu",
    listener: (event: PointerEvent) => unknown,
  ) => surface.element.addEventListener(type, listener, { signal });
  const tap = ({ card }: Piece) => (card ? intents.tap(card) : intents.tapStock?.());
  const release = () => {
    press?.end();
    press = undefined;
    removeEventListener("blur", release);
  };

  on("pointerdown", (start) => {
    const piece = surface.pieceAt(start);
    isSpent = false;
    if (!piece || !start.isPrimary || start.button !== 0) return;
    release();
    press = new Press(surface, piece, start);
    // The lift may never be heard of once the window has lost the focus.
    addEventListener("blur", release);
    if (!piece.card && piece.live && intents.holdStock) press.watchForHold(intents);
    // A finger is captured already.
    if (start.pointerType !== "touch") piece.element.setPointerCapture(start.pointerId);
  });
  on("pointermove", (event) => press?.start.pointerId === event.pointerId && press.follow(event));
  on("pointerup", (event) => {
    if (press?.start.pointerId !== event.pointerId) return;
    const { piece, target, isTap, isHold, furthest } = press;
    release();
    isSpent = isHold || furthest > slop;
    if (isHold) event.stopImmediatePropagation();
    else if (isSpent && isTap) tap(piece);
    else if (target && piece.card) intents.drop(piece.card, target);
    else if (target) intents.tapStock?.();
  });
  on("pointercancel", release);
  signal?.addEventListener("abort", release);
  // A long touch would open the browser's menu, and so end a hold.
  on("contextmenu", (event) => press?.start.pointerType === "touch" && event.preventDefault());
  clickOnLift(surface.element);
  on("click", (event) => {
    const piece = surface.pieceAt(event);
    // A click from the keyboard has no detail, and never ends a drag.
    if (piece && !(isSpent && event.detail)) tap(piece);
    isSpent = false;
  });
}

function boxOf(element: Element): Box {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x, y, width, height };
}

// Taps and drags, reported as intents.
import type { Card } from "../engine/cards";
import { clickOnLift, distance, slop } from "../ui/touch";
import type { Board } from "./board";

export interface Intents {
  tap(card: Card): void;
  tapStock(): void;
  /** A card was dragged onto another or, with no other, onto the removed pile. */
  drop(card: Card, onto?: Card): void;
}

interface Press {
  element: HTMLElement;
  start: PointerEvent;
  moved: boolean;
}

export function followPointer(board: Board, intents: Intents): void {
  let press: Press | undefined;
  let dragged = false;
  const on = board.element.addEventListener.bind(board.element);
  const tap = ({ dataset }: HTMLElement) => (dataset.card ? intents.tap(dataset.card) : intents.tapStock());

  on("pointerdown", (start) => {
    const element = buttonAt(start);
    dragged = false;
    if (!element || !start.isPrimary || start.button !== 0) return;
    press = { element, start, moved: false };
    // A finger is captured already.
    if (start.pointerType !== "touch") element.setPointerCapture(start.pointerId);
  });
  on("pointermove", (event) => {
    if (press?.start.pointerId === event.pointerId) follow(press, event);
  });
  on("pointerup", (event) => {
    if (press?.start.pointerId !== event.pointerId) return;
    const { element, moved, start } = press;
    const wobbled = distance(start, event) < Math.max(18, 0.3 * board.layout.cardWidth);
    const target = moved && !wobbled ? dropTarget(board, element, event) : undefined;
    release();
    dragged = moved;
    if (moved && wobbled) tap(element);
    else if (target && element.dataset.card) intents.drop(element.dataset.card, target.dataset.card);
  });
  on("pointercancel", release);
  clickOnLift(board.element);
  on("click", (event) => {
    const element = buttonAt(event);
    // A click from the keyboard has no detail, and never ends a drag.
    if (element && !(dragged && event.detail)) tap(element);
    dragged = false;
  });

  function release(): void {
    press?.element.classList.remove("dragged");
    press?.element.style.removeProperty("translate");
    press = undefined;
  }
}

function buttonAt({ target }: Event): HTMLElement | null {
  return (target as Element).closest("button");
}

function follow(press: Press, event: PointerEvent): void {
  const { element, start } = press;
  press.moved ||= distance(start, event) > slop;
  if (!press.moved || !element.hasAttribute("data-live")) return;
  element.classList.add("dragged");
  element.style.translate = `${event.clientX - start.clientX}px ${event.clientY - start.clientY}px`;
}

/** What is in play under the pointer, else what the card overlaps most, else a covered card under the pointer. */
function dropTarget(board: Board, held: HTMLElement, { clientX, clientY }: PointerEvent): HTMLElement | undefined {
  const targets = [...board.element.querySelectorAll<HTMLElement>("[data-live], .removed-pile")].filter(
    (e) => e !== held,
  );
  const pointed = document.elementsFromPoint(clientX, clientY).filter((e) => e !== held) as HTMLElement[];
  const box = held.getBoundingClientRect();
  const overlapped = targets
    .map((target) => ({ target, area: overlap(box, target.getBoundingClientRect()) }))
    .filter(({ area }) => area > 0.15 * box.width * box.height)
    .sort((a, b) => b.area - a.area);
  return pointed.find((e) => targets.includes(e)) ?? overlapped[0]?.target ?? pointed.find((e) => e.dataset.card);
}

function overlap(a: DOMRect, b: DOMRect): number {
  const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  return Math.max(0, width) * Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
}

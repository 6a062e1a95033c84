// Passing marks on a board. Each removes itself, and none takes a tap. Their looks are in effects.css.
import { h, prefersStillness } from "../lib/dom";
import { delay } from "../lib/schedule";
import type { Board } from "./board";
import type { Spot } from "./layout";
import { rowStart } from "./scene";

export function centreOf({ layout: { cardWidth } }: Board, { x, y, scale }: Spot): [x: number, y: number] {
  return [x + (scale * cardWidth) / 2, y + 0.7 * scale * cardWidth];
}

function put(board: Board, look: string, [x, y]: [number, number], words = ""): HTMLElement {
  const element = h("div", { class: `effect ${look}`, "aria-hidden": "true" }, words);
  Object.assign(element.style, { left: `${x}px`, top: `${y}px` });
  board.element.append(element);
  return element;
}

function pass(element: HTMLElement, frames: PropertyIndexedKeyframes, duration: number): void {
  const animation = element.animate({ ...frames, easing: "ease-out" }, { duration, fill: "both" });
  animation.onfinish = animation.oncancel = () => element.remove();
}

/** Where a card has just been taken from. */
export function sparkle(board: Board, spot: Spot): void {
  if (prefersStillness()) return;
  pass(put(board, "sparks", centreOf(board, spot)), { scale: [0.35, 1, 1.2], opacity: [1, 1, 0] }, 400);
}

/** A band of light where a row lay. Rows count from 0 at the apex. */
export function sweepRow(board: Board, row: number): void {
  const { pyramid, cardWidth } = board.layout;
  const [first, last] = [pyramid[rowStart(row)], pyramid[rowStart(row) + row]];
  if (!first || !last || prefersStillness()) return;
  // The row above reaches down into this one's place, so the band lies along its foot.
  const band = put(board, "band", [(first.x + last.x + cardWidth) / 2, first.y + 1.1 * cardWidth]);
  band.style.width = `${last.x - first.x + 2 * cardWidth}px`;
  pass(band, { scale: ["0.05 1", "1 1", "1.05 0.3"], opacity: [1, 1, 0] }, 500);
}

/** Words that rise from a card's place. With reduced motion they stand there for as long. */
export function floatWords(board: Board, spot: Spot, words: string): void {
  const [x, y] = centreOf(board, spot);
  const margin = board.layout.cardWidth;
  const label = put(board, "gain", [Math.min(Math.max(x, margin), board.element.clientWidth - margin), y], words);
  if (prefersStillness()) void delay(900).then(() => label.remove());
  else pass(label, { translate: ["-50% -20%", "-50% -90%", "-50% -110%", "-50% -150%"], opacity: [0, 1, 1, 0] }, 1000);
}

// Flourishes. They move a card's face and not its button, so a tap in the meantime still lands.
import type { Card } from "../engine/cards";
import { h, prefersStillness } from "../lib/dom";
import { delay } from "../lib/schedule";
import type { Board } from "./board";
import { face } from "./face";

function animateFace(board: Board, card: Card, frames: PropertyIndexedKeyframes, options: KeyframeAnimationOptions) {
  if (!prefersStillness()) board.cards.get(card)?.element.firstElementChild?.animate(frames, options);
}

export function dealOut(board: Board, deck: Card[]): void {
  const { pyramid, stock } = board.layout;
  for (const [index, { x, y }] of pyramid.entries()) {
    const frames = { translate: [`${stock.x - x}px ${stock.y - y}px`, "0 0"], opacity: [0, 1, 1, 1] };
    animateFace(board, deck[index] as Card, frames, {
      duration: 260,
      delay: index * 11,
      easing: "ease-out",
      fill: "backwards",
    });
  }
}

export function shake(board: Board, cards: Card[]): void {
  for (const card of cards)
    animateFace(board, card, { rotate: ["0deg", "-5deg", "4deg", "-2deg", "0deg"] }, { duration: 260 });
}

/** Throws the pyramid's cards out in a ring. Resolves when there has been enough to see. */
export async function celebrate(board: Board, deck: Card[]): Promise<void> {
  if (prefersStillness()) return;
  const reach = Math.max(innerWidth, innerHeight) * 0.6;
  for (const [index, card] of deck.slice(0, 24).entries()) {
    const flying = h("div", { class: "flying", "aria-hidden": "true" }, face(card));
    const pose = (distance: number, turn: number) => `rotate(${index * 15 + turn}deg) translateY(${-distance}px)`;
    const ring = board.layout.cardWidth * 2.3;
    const frames = { transform: [pose(0, -90), pose(ring, 0), pose(ring, 25), pose(reach, 70)], opacity: [0, 1, 1, 0] };
    board.element.append(flying);
    const flight = flying.animate(
      { ...frames, easing: "ease-in-out" },
      { duration: 1250, delay: index * 10, fill: "both" },
    );
    flight.onfinish = () => flying.remove();
  }
  await delay(950);
}

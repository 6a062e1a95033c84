import type { Card } from "../engine/cards";
import { h, prefersStillness } from "../lib/dom";
import { delay } from "../lib/schedule";
import { face } from "./face";

/** Throws the pyramid's cards out in a ring. Resolves when there has been enough to see. */
export async function celebrate(board: HTMLElement, deck: Card[], cardWidth: number): Promise<void> {
  if (prefersStillness()) return;
  const reach = Math.max(innerWidth, innerHeight) * 0.6;
  for (const [index, card] of deck.slice(0, 24).entries()) {
    const flying = h("div", { class: "flying", "aria-hidden": "true" }, face(card));
    const pose = (distance: number, turn: number) => `rotate(${index * 15 + turn}deg) translateY(${-distance}px)`;
    const ring = cardWidth * 2.3;
    const frames = { transform: [pose(0, -90), pose(ring, 0), pose(ring, 25), pose(reach, 70)], opacity: [0, 1, 1, 0] };
    board.append(flying);
    const flight = flying.animate(
      { ...frames, easing: "ease-in-out" },
      { duration: 1250, delay: index * 10, fill: "both" },
    );
    flight.onfinish = () => flying.remove();
  }
  await delay(950);
}

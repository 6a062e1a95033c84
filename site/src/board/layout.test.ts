import { expect, test } from "vitest";
import { layOut } from "./layout";

const tables = [
  [307, 290],
  [377, 420],
  [377, 640],
  [420, 195],
  [700, 290],
  [1000, 620],
];
const manners = [true, false].flatMap((stockFaceUp) =>
  [true, false].flatMap((fanWaste) => ["left", "right"].map((hand) => ({ stockFaceUp, fanWaste, hand }))),
);

test.each(tables)("on a table of %i by %i, no pile is off it or on another", (width, height) => {
  for (const manner of manners) {
    const { cardWidth, stock, waste, fan, removed, pyramid } = layOut(width, height, manner);
    const box = (first, last = first) => ({
      left: first.x,
      right: last.x + last.scale * cardWidth,
      top: first.y,
      bottom: first.y + 1.4 * first.scale * cardWidth,
    });
    const piles = [box(stock), box(fan.at(-1) ?? waste, waste), box(removed)];
    // A corner may touch, as a card's is rounded.
    const slack = 0.12 * cardWidth;
    const overlap = (a, b) =>
      Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > slack && a !== b;
    const others = [...piles, ...pyramid.map((spot) => box(spot))];
    const wrong = piles.filter(
      (pile) => pile.left < -1 || pile.right > width + 1 || others.some((other) => overlap(pile, other)),
    );
    expect(wrong, JSON.stringify(manner)).toEqual([]);
  }
});

test("in a small picture of a board, the draw button is no wider than a card", () => {
  expect(layOut(130, 130, { stockFaceUp: true, isPicture: true }).draw.scale).toBeLessThan(1);
});

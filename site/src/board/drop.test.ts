import { expect, test } from "vitest";
import { dropTarget } from "./drop";

const cardAt = (x, y) => ({ x, y, width: 50, height: 70 });
const targets = [
  { name: "neighbour", box: cardAt(53, 100) },
  { name: "covered", box: cardAt(80, 60) },
];

test.each([
  ["back home, a little off", 16, 110, undefined],
  ["on its neighbour", 45, 104, "neighbour"],
  ["on a covered card, overlapping an open one", 78, 64, "covered"],
  ["on bare table", 200, 300, undefined],
])("a card dropped %s", (_, x, y, name) => {
  const drag = { home: cardAt(0, 100), held: cardAt(x, y), pointer: { x: x + 25, y: y + 35 } };
  expect(dropTarget(drag, targets)?.name).toBe(name);
});

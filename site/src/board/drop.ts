// Where a dragged card goes. The board lights that place up during the drag, so what the player sees is what they get.

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

export interface Drag {
  /** Where the card lay, and where it is now. */
  home: Box;
  held: Box;
  pointer: Point;
}

/** How much of a card must lie on a target. */
const leastOverlap = 0.15;

/**
 * Gives the nearest of the targets that the card lies on, or nothing if it goes back. Covered cards are targets too:
 * a card that is dropped on one must not slide to a neighbour that it happens to pair with.
 */
export function dropTarget<Target extends { box: Box }>({ home, held, pointer }: Drag, targets: Target[]) {
  if (distance(centre(home), centre(held)) < held.width / 2) return undefined;
  // Some people aim the card and others their finger, and the point between the two serves both.
  const aim = { x: (centre(held).x + pointer.x) / 2, y: (centre(held).y + pointer.y) / 2 };
  const [nearest] = targets
    .filter(({ box }) => overlap(held, box) > leastOverlap * Math.min(area(held), area(box)))
    .sort((a, b) => distance(aim, centre(a.box)) - distance(aim, centre(b.box)));
  return nearest && distance(aim, centre(nearest.box)) < distance(aim, centre(home)) ? nearest : undefined;
}

const area = ({ width, height }: Box) => width * height;
const centre = ({ x, y, width, height }: Box) => ({ x: x + width / 2, y: y + height / 2 });
const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

function overlap(a: Box, b: Box): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, width) * Math.max(0, height);
}

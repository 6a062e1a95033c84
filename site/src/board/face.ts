// A card's face, on a 100 by 140 grid. Rank and suit lie in the top 50, which no other card covers.
import { type Card, cardValue } from "../engine/cards";
import { h, svg } from "../lib/dom";

/** Strokes about 20 wide and 30 high. Drawn, so that cards look the same whatever fonts a device has. */
const rankStrokes: Record<string, string> = {
  A: "M0 30 11 0l11 30M4 21h14",
  2: "M1.500 7C3-2.500 19-2.500 19 8c0 8-12 13-18 22h19",
  3: "M2 0h16L8.500 12C22 10 23 30 9.500 30 5 30 2 28 .5 25",
  4: "M15 30V0L0 21h21",
  5: "M17.500 0H4L2.500 13.500C9 9 19 11.500 19 20.500 19 31 5 33 1 25.500",
  6: "M13.500 0C8 5 1 13 1 21a9 9 0 0 0 18 0 9 9 0 0 0-18 0",
  7: "M0 0h19L7 30",
  8: "M10 0a7.500 6.700 0 0 0 0 13.400A7.500 6.700 0 0 0 10 0m0 13.400a9 8.300 0 0 0 0 16.600 9 8.300 0 0 0 0-16.600",
  9: "M6.500 30C12 25 19 17 19 9A9 9 0 0 0 1 9a9 9 0 0 0 18 0",
  T: "M-1 5 5 0v30M23.500 0c-11.500 0-11.500 30 0 30S35 0 23.500 0",
  J: "M7 0h9v21c0 11-14 12-15.500 2",
  Q: "M11 0C-4 0-4 30 11 30S26 0 11 0m2 21 10 11",
  K: "M2 0v30M19 0 2 18m6.500-6L20 30",
};

/** Outlines about 20 across, drawn from their centres in relative steps. */
const suitOutlines: Record<string, string> = {
  c: "m-2.800-1.900a4.800 4.800 0 1 1 5.600 0 4.800 4.800 0 1 1-1.800 6.300q.2 4.200 3 6.100h-8q2.800-1.900 3-6.100a4.800 4.800 0 1 1-1.800-6.300z",
  d: "m0-10.500q3.500 6 8.500 10.500-5 4.500-8.500 10.500-3.500-6-8.500-10.500 5-4.500 8.500-10.500z",
  h: "m0 10c-3-4-10-8-10-13.500 0-7 8-8 10-2 2-6 10-5 10 2 0 5.500-7 9.500-10 13.500z",
  s: "m0-10.500c3 4 9.500 7.500 9.500 12.500 0 5-6 6-8.500 2 .2 3 1 5 3 6.500h-8c2-1.500 2.800-3.500 3-6.500-2.500 4-8.500 3-8.500-2 0-5 6.500-8.500 9.500-12.500z",
};

/** For values 2 to 10, the heights of the pips in the two outer columns, and in the middle one. */
const pipColumns: [number[], number[]][] = [
  [[], [-22, 22]],
  [[], [-28, 0, 28]],
  [[-24, 24], []],
  [[-26, 26], [0]],
  [[-28, 0, 28], []],
  [[-28, 0, 28], [-14]],
  [
    [-28, 0, 28],
    [-14, 14],
  ],
  [[-34, -11.5, 11.5, 34], [0]],
  [
    [-34, -11.5, 11.5, 34],
    [-23, 23],
  ],
];

export function face(card: Card): HTMLElement {
  const suit = suitOutlines[card.charAt(1)];
  const value = cardValue(card);
  const drawing = svg(
    "svg",
    { viewBox: "0 0 100 140", "aria-hidden": "true" },
    svg("path", { class: "rank", d: rankStrokes[card.charAt(0)] }),
    svg("path", { class: "suit", d: suit }),
    svg("path", { class: "emblem", d: suit }),
    pips(value, suit),
  );
  const kind = value > 10 ? "court" : value > 1 ? "number" : "ace";
  return h("span", { class: `face ${kind} suit-${card.charAt(1)}`, "data-face": card }, drawing);
}

function pips(value: number, suit: string | undefined): SVGElement | undefined {
  const columns = pipColumns[value - 2];
  if (!columns) return;
  const [outer, middle] = columns;
  const centres = [...outer.flatMap((y) => [`-27 ${y}`, `27 ${y}`]), ...middle.map((y) => `0 ${y}`)];
  return svg("path", { class: value > 8 ? "pips many" : "pips", d: centres.map((at) => `M${at}${suit}`).join("") });
}

/** A card outside the board, as an illustration. */
export function sampleCard(card: Card): HTMLElement {
  return h("span", { class: "sample" }, face(card));
}

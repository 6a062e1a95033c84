// The medals, and the months' badges. Their colours are in medals.css.
import { svg } from "../lib/dom";
import type { Medal } from "../store/result";

const shape = (look: string, d: string) => svg("path", { class: look, d });

/** A coin with a pyramid on it. The better the medal, the more courses of stone, so that colour is not the only sign. */
export function medalArt(medal: Medal): SVGElement {
  const courses = { perfect: "", gold: "M19.300 22h9.400M15.600 28h16.800", silver: "M17.400 25h13.200", bronze: "" };
  const rim = medal === "perfect" ? starburst(12, 24, 20) : starburst(28, 23, 21.8);
  const emblem =
    medal === "perfect"
      ? [
          shape("light", "M18 15h12l5.500 7L24 35.500 12.500 22z"),
          shape("line", "M12.500 22h23M21 15l-2 7 5 13.500L29 22l-2-7"),
        ]
      : [
          shape("light", "M24 13.500 36 33H12z"),
          shape("shade", "M24 13.500 36 33h-8.500z"),
          shape("line", courses[medal]),
        ];
  const attributes = { class: `medal-art ${medal}`, viewBox: "0 0 48 48", "aria-hidden": "true" };
  return svg("svg", attributes, shape("rim", rim), svg("circle", { class: "coin", cx: 24, cy: 24, r: 17.5 }), emblem);
}

/** Strokes on a 24 by 24 grid, from January on. */
const motifs = [
  // A star over a pyramid, a lotus, papyrus
  "M3 21 12 9l9 12zM12 9l3 12M12 1.500v4m-2-2h4M4.500 7v2m-1-1h2m14-2v2m-1-1h2",
  "M12 19c-4-4-4-10 0-15 4 5 4 11 0 15C6 19 2.500 15 2 9c3 .3 5.500 1.500 7.200 3.500M12 19c6 0 9.500-4 10-10-3 .3-5.500 1.500-7.200 3.500M7 22h10",
  "M12 22V10L8 3.500c2.500-1.700 5.500-1.700 8 0L12 10M9.500 22c0-2.500-1.500-4.500-3.500-6l-4.500-3c1-1.700 3-3 5-3L6 16m8.500 6c0-2.500 1.500-4.500 3.500-6l4.500-3c-1-1.700-3-3-5-3l.5 6",
  // A scarab, an ankh, the sun
  "M7.500 12c0-6 9-6 9 0v4c0 7-9 7-9 0zm0 0h9M12 12v9M8 9.500 4.500 7 6 3m10 6.500L19.500 7 18 3M7.500 14H3m13.500 0H21M8 18l-3.500 3M16 18l3.500 3M12 2a1.700 1.700 0 1 0 .1 0",
  "M12 12C5 5 9 2 12 2s7 3 0 10v10M5 12h14",
  "M12 7.500a4.500 4.500 0 1 0 .1 0M12 1.500v3m0 15v3M1.500 12h3m15 0h3M4.500 4.500l2 2m11 11 2 2m-15 0 2-2m11-11 2-2",
  // A felucca, a fish in the flood, a date palm
  "M2 16h20c-1 3-3 5-6 5H8c-3 0-5-2-6-5m10 0v-3m-7 0C8 7 12 3.500 18 2c-1.500 4-1.500 7-.5 11z",
  "M2 10c4-6 11-6 15 0-4 6-11 6-15 0m15 0 5-4v8zM6.500 9.500v.1M2 20q2.500-2.500 5 0t5 0 5 0 5 0",
  "M12 9c1.500 4 1.500 9 0 13m-5 0h10M12 9C10 4 6 3.500 3 5.500M12 9c2-5 6-5.500 9-3.500M12 9C8 8 4.500 10 4 14m8-5c4-1 7.500 1 8 5m-8-5V2.500",
  // A cat, an eye, the moon over dunes
  "M5 3l4.500 4h5L19 3c1 4 1.500 8 0 12-1.500 3.500-4 6-7 6s-5.500-2.500-7-6C3.500 11 4 7 5 3m3 9 2 1m6-1-2 1m-3.200 3.500L12 18l1.200-1.500z",
  "M2 11c5-5 12-5 17 0h3M2 11c5 4.500 12 4.500 17 0m-8.500-2.500a2.300 2.300 0 1 0 .1 0M3 5.500c5-3 11-3 18 0M8 14.500V21m3-6.500c2 4 6 7 9 5.500 1.500-1 1-3-.8-3",
  "M12 2a6 6 0 1 0 6 8.500A6 6 0 0 1 12 2m7 1v3m-1.500-1.500h3M2 20c4-4 8-2 11 2m-2-2c4-3.500 8-3 11-1",
];

/** A seal with the month's own motif, and a stud for each tier that has been earned. */
export function badgeArt(date: string, tier: number): SVGElement {
  const studs = [0, 1, 2, 3].map((i) =>
    svg("circle", { class: i < tier ? "light" : "shade", cx: 16.5 + 5 * i, cy: 36, r: 1.4 }),
  );
  return svg(
    "svg",
    { class: `badge-art tier-${tier}`, viewBox: "0 0 48 48", "aria-hidden": "true" },
    shape("rim", "M24 1 44.500 12v24L24 47 3.500 36V12z"),
    shape("coin", "M24 4.500 41.500 14v20L24 43.500 6.500 34V14z"),
    svg("path", {
      class: "motif",
      transform: "translate(13.200 10.500) scale(.9)",
      d: motifs[Number(date.slice(5, 7)) - 1],
    }),
    studs,
  );
}

function starburst(points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: 2 * points }, (_, i) => {
    const [angle, radius] = [(Math.PI * i) / points, i % 2 ? inner : outer];
    return `${(24 + radius * Math.sin(angle)).toFixed(1)} ${(24 - radius * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join(" ")}z`;
}

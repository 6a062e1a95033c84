import { svg } from "../lib/dom";

const ring = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18";
const speaker = "M3 9.500h3.500L11.500 5v14l-5-4.500H3z";

/** Strokes on a 24 by 24 grid. */
const strokes = {
  back: "m15 5-7 7 7 7",
  bell: "M6 17v-6a6 6 0 0 1 12 0v6l1.500 1.500h-15zm4 4h4M12 3v2",
  calendar: "M6 5h12a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2M4 10h16M8 3v4m8-4v4",
  cards:
    "M11 4h7a2 2 0 0 1 2 2v10a2 2 0 0 1-2 2h-7a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2M5 8v10a3.500 3.500 0 0 0 3.500 3.500H15",
  chart: "M5 20v-7m7 7V4m7 16V9",
  check: "m5 13 4.500 4.500L19 7",
  clock: `${ring}M12 7v5l3 2`,
  close: "m6 6 12 12M18 6 6 18",
  code: "m8 7-5 5 5 5m8-10 5 5-5 5M13.500 5l-3 14",
  compass: `${ring}M15.500 8.500l-2 5-5 2 2-5z`,
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  devices: "M11 17H3V5h16v2M7 20h4m4-10h6v10h-6z",
  download: "M12 4v11m-4-4 4 4 4-4M5 20h14",
  enter: "M14 4h5v16h-5M4 12h10m-4-4 4 4-4 4",
  first: "M6 5v14M18 5l-7 7 7 7",
  flag: "M6 21V4h12l-3 4.500 3 4.500H6",
  flame: "M12 3c1 4 6 6 6 12a6 6 0 0 1-12 0c0-2 1-4 2.500-5 .3 1.500 1 2.500 2 3C10 9 10.500 6 12 3",
  forward: "m9 5 7 7-7 7",
  help: `${ring}M9.500 9.500c0-3 5-3 5 0 0 2-2.500 2-2.500 4m0 3.300v.1`,
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4",
  key: "M8 11a4.500 4.500 0 1 0 0 9 4.500 4.500 0 0 0 0-9m3.500 1.500L20 4m-3 3 3 3",
  last: "M18 5v14M6 5l7 7-7 7",
  link: "M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1m2 4a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1",
  lock: "M6 11h12v9H6zm2.500 0V7.500a3.500 3.500 0 0 1 7 0V11",
  menu: "M4 6h16M4 12h16M4 18h16",
  options: "M4 7h8m4 0h4M4 17h4m4 0h8M14 4v6m-4 4v6",
  outside: "M14 4h6v6m0-6-9 9m7 1v6H4V6h6",
  pause: "M8 5v14m8-14v14",
  people: "M9 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M3 19c0-6 12-6 12 0m1-14a3 3 0 0 1 0 6m2 4c2 .5 3 2 3 4",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M5 20c0-6 14-6 14 0",
  play: "M8 5v14l11-7z",
  plus: "M12 5v14M5 12h14",
  restart: "M19.500 13A7.500 7.500 0 1 1 18 7.500l1.500 1.500m0-5v5h-5",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  silent: `${speaker}M16 9.500l5 5m0-5-5 5`,
  sound: `${speaker}M15.500 9a4 4 0 0 1 0 6m3-9a8.500 8.500 0 0 1 0 12`,
  star: "m12 3 2.700 5.800 6.300.8-4.600 4.300 1.200 6.300-5.600-3.100-5.600 3.100 1.200-6.300L3 9.600l6.300-.8z",
  stack: "m12 4 9 4.500-9 4.500-9-4.500zM3 12.500l9 4.500 9-4.500M3 16.500l9 4.500 9-4.500",
  sun: "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8m0-5.500v2m0 15v2M2.500 12h2m15 0h2M5 5l1.500 1.500m11 11L19 19M5 19l1.500-1.500m11-11L19 5",
  target: `${ring}M12 7.500a4.500 4.500 0 1 0 .1 0M12 12v.1`,
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13m-8 4v5m4-5v5",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zm0 2H3.500c0 4 1.500 5 4 5.500M17 6h3.500c0 4-1.500 5-4 5.500M12 15v5m-4 0h8",
  undo: "M8 4 3.500 8.500 8 13M4 8.500h10.500a5.500 5.500 0 0 1 0 11H9",
  warning: "M12 4 2.500 20h19zm0 6.500V14m0 3v.1",
};

export type IconName = keyof typeof strokes;

export function icon(name: IconName): SVGElement {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: strokes[name] }));
}

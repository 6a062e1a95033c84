import { h } from "../lib/dom";
import { text } from "../text/text";

export interface Bar {
  label: string;
  count: number;
  isMine?: boolean;
}

const barsOfMoves = 8;

/** Groups wins by their moves into bars from `least` up. The last bar takes in the long tail. */
export function barsByMoves(wins: [moves: number, count: number][], least: number, mine?: number): Bar[] {
  const most = Math.max(least, mine ?? 0, ninetiethPercentile(wins));
  const width = Math.min(Math.ceil((most - least + 1) / (barsOfMoves - 1)), 20);
  const indexOf = (moves: number) => Math.min(Math.floor((moves - least) / width), barsOfMoves - 1);
  return Array.from({ length: barsOfMoves }, (_, index) => {
    const from = least + index * width;
    const range = width > 1 ? `${from}–\u200b${from + width - 1}` : String(from);
    return {
      label: index === barsOfMoves - 1 ? `${from}+` : range,
      count: wins.reduce((sum, [moves, count]) => sum + (indexOf(moves) === index ? count : 0), 0),
      isMine: mine !== undefined && indexOf(mine) === index,
    };
  });
}

function ninetiethPercentile(wins: [number, number][]): number {
  let rest = 0.9 * wins.reduce((sum, [, count]) => sum + count, 0);
  for (const [moves, count] of [...wins].sort((a, b) => a[0] - b[0])) {
    rest -= count;
    if (rest <= 0) return moves;
  }
  return 0;
}

export function chart(title: string, bars: Bar[]): HTMLElement {
  const tallest = Math.max(1, ...bars.map((bar) => bar.count));
  const spoken = bars
    .filter((bar) => bar.count)
    .map(({ label, count, isMine }) => text.chart.bar(label.replace("\u200b", ""), count, !!isMine));
  const columns = bars.map(({ label, count, isMine }) => {
    const bar = h("i");
    bar.style.height = `${(72 * count) / tallest}px`;
    return h(
      "div",
      { class: isMine && "mine" },
      isMine && h("b", {}, text.common.you),
      count > 0 && h("span", {}, text.format.shortNumber(count)),
      bar,
      h("small", {}, label),
    );
  });
  return h("div", { class: "chart", role: "img", "aria-label": text.chart.whole(title, spoken) }, columns);
}

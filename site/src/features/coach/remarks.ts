// What a review says of single moves. Each remark leads to its place in the replay.
import type { ReplayViewer } from "../../board/replay";
import type { Card } from "../../engine/cards";
import type { Mistake, Moment } from "../../engine/types";
import { type Child, h } from "../../lib/dom";
import { text } from "../../text/text";

export interface Remark {
  at: number;
  cost: string;
  words: string;
  isLoss: boolean;
  lit?: Card[];
}

export function momentRemark(moment: Moment): Remark {
  const { at, reason } = moment;
  const [cost, words] = [text.review.momentCost(moment), text.review.moment(moment)];
  return { at, cost, words, isLoss: reason.code === "loses", lit: reason.proof?.cards };
}

export function hindsightRemark(mistake: Mistake): Remark {
  return { at: mistake.at, cost: text.review.cost(mistake), words: text.review.mistake(mistake), isLoss: mistake.lost };
}

export function remarkList(remarks: Remark[], viewer: ReplayViewer): HTMLElement {
  const line = ({ at, cost, words, isLoss, lit }: Remark) => {
    const onclick = () => {
      viewer.seek(at - 1, lit);
      viewer.element.scrollIntoView({ block: "nearest" });
    };
    const price = h("span", { class: isLoss ? "cost lost" : "cost" }, cost);
    const content = [h("b", {}, text.review.move(at)), " ", price, " ", h("small", {}, words)];
    return h("li", {}, h("button", { type: "button", onclick }, content));
  };
  return h("ul", { class: "mistakes" }, remarks.map(line));
}

export function timelineMarks(remarks: Remark[], moves: number): Child {
  return remarks.map(({ at, isLoss }) => {
    const mark = h("i", { class: isLoss && "lost" }, isLoss && "✕");
    mark.style.left = `${(100 * (at - 1)) / moves}%`;
    return mark;
  });
}

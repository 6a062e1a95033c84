// What a review says of single moves. Each remark leads to its place in the replay.
import type { ReplayViewer } from "../../board/replay";
import { type Card, cardsOf } from "../../engine/cards";
import { cardsIn, faultOf } from "../../engine/reasons";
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
  return remarkOf(moment, text.review.momentCost(moment));
}

export function hindsightRemark(mistake: Mistake): Remark {
  return remarkOf(mistake, text.review.cost(mistake));
}

function remarkOf(fault: Mistake | Moment, cost: string): Remark {
  const { at, move, better, reason } = fault;
  const lit = reason && [
    ...cardsIn(reason),
    ...(faultOf(move, better, reason) === "wrongPartner" ? cardsOf(better) : []),
  ];
  return { at, cost, words: text.review.remark(fault), isLoss: reason?.code === "loses", lit };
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

// The rules and the goal, for a new game or a league's event.
import { cardValue, ranks } from "../engine/cards";
import { goalSize, rankHunted } from "../engine/goal";
import { allRules, type Rules } from "../engine/rules";
import { h } from "../lib/dom";
import { parseWhole } from "../lib/numbers";
import { text } from "../text/text";
import { stack } from "./blocks";
import { choice, field } from "./forms";

type Kind = keyof typeof text.goals.kinds;

export function rulesChoice(chosen: Rules, change: (rules: Rules) => void): HTMLElement {
  return choice({
    legend: text.freePlay.rules,
    look: "tiles",
    values: allRules,
    labelOf: (rules) => [h("b", {}, text.ruleSets[rules].name), h("small", {}, text.ruleSets[rules].summary)],
    chosen,
    change,
  });
}

/** `typed` gives the goal as text, for the engine to judge. */
export function goalChoice(goal: string): { element: HTMLElement; typed(): string } {
  const words = text.goals;
  let kind = (Object.keys(words.kinds).find((each) => goal.startsWith(each)) ?? "clear") as Kind;
  const hunted = rankHunted(goal) ?? "7";
  const options = [...ranks].map((value) =>
    h("option", { value, selected: value === hunted }, words.rank(cardValue(value))),
  );
  const rank = h("select", {}, options);
  const points = h("input", { type: "text", inputmode: "numeric", value: kind === "score" ? goalSize(goal) : 500 });
  const [rankField, pointsField] = [
    field(words.rankToHunt, rank),
    field(words.pointsToEarn, points, words.pointsDetail),
  ];
  const show = (chosen: Kind) => {
    kind = chosen;
    rankField.hidden = kind !== "cards";
    pointsField.hidden = kind !== "score";
  };
  show(kind);
  const kinds = choice<Kind>({
    legend: words.goal,
    look: "segments",
    values: ["clear", "cards", "score"],
    labelOf: (value) => words.kinds[value],
    chosen: kind,
    change: show,
  });
  return {
    element: stack(kinds, rankField, pointsField),
    typed() {
      const score = parseWhole(points.value) ?? points.value.trim();
      return { clear: "clear", cards: `cards:${rank.value}`, score: `score:${score}` }[kind];
    },
  };
}

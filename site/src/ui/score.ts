import { type Child, h } from "../lib/dom";
import type { Medal, Score } from "../store/result";
import { text } from "../text/text";
import { figures } from "./blocks";
import { icon } from "./icons";
import { medalArt } from "./medal-art";

/** The score, writ large. With no `par`, it is not measured against one. */
export function scoreHero(
  score: Score,
  { par, medal, assisted }: { par?: number; medal?: Medal; assisted?: boolean },
  ...lines: Child[]
): HTMLElement {
  const isWon = score.outcome === "won";
  const isPerfect = isWon && score.moves === par && medal !== "bronze" && !assisted;
  const againstPar = isPerfect ? text.result.perfect : par !== undefined && text.result.overPar(score.moves, par);
  const standing = isWon ? againstPar : text.result.after(score.moves);
  const emblem = medal ? medalArt(medal) : h("span", { class: "medal" }, icon(isWon ? "trophy" : "flag"));
  return h(
    "div",
    { class: `hero ${score.outcome}` },
    emblem,
    medal && h("p", { class: "medal-name" }, text.medals.names[medal]),
    h("p", { class: "score" }, text.result.headline(score)),
    standing && h("p", { class: "against" }, standing),
    lines,
  );
}

export function streakFigures({ current, best }: { current: number; best: number }): HTMLElement {
  return figures([text.common.currentStreak, current], [text.common.bestStreak, best]);
}

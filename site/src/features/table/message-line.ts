import { fill, h } from "../../lib/dom";
import type { Needs } from "../../shell/needs";
import { button } from "../../ui/buttons";
import { lineOn } from "./speech";
import { type Line, type Part, type TableState, unlessSame } from "./state";

/** The line of text under the board. */
export function messageLine(context: Needs<"engine" | "pars" | "player" | "results" | "show" | "stats">): Part {
  const element = h("div", { id: "message", role: "status" });
  const show = unlessSame(
    ({ words, tone, actions }: Line) => {
      const buttons = actions.map(({ label, run }) => button(label, run));
      fill(element, words && h("p", { class: tone }, h("span", {}, words), buttons));
    },
    // A refusal is read aloud each time, and a tip only when it changes.
    (line) => (line.actions.length || line.tone === "plain" ? JSON.stringify(line) : line),
  );
  return { element, draw: (state) => show(lineOn(context, state)) };
}

/** Tells a screen reader of each move. */
export function announcer(): Part {
  const element = h("div", { id: "announcer", class: "unseen", role: "log" });
  const draw = ({ spoken }: TableState) => fill(element, spoken && h("p", {}, spoken()));
  return { element, draw: unlessSame(draw, ({ spoken }) => spoken) };
}

// The coach's own score on a deal. The daily's result, a free game's and the review all show it.
import type { Session } from "../game/session";
import { fill, h } from "../lib/dom";
import { messageOf } from "../lib/errors";
import type { Needs } from "../shell/needs";
import { text } from "../text/text";
import { icon } from "../ui/icons";
import { lineContent } from "../ui/lists";

/** A line for a list of items. The coach has nearly always finished by now; until it has, the line keeps its place. */
export function coachGameLine({ analyses, show }: Needs<"analyses" | "show">, { save }: Session): HTMLElement {
  const line = h("li");
  const say = (title: string, detail: Node | string = "") =>
    fill(line, h("div", { class: "item" }, lineContent("compass", { title, detail })));
  const { answer, progress } = analyses.of("blind", save);
  const bar = h("progress", { value: 0, "aria-hidden": "true" });
  progress.subscribe((share) => bar.setAttribute("value", String(share)));
  say(text.coach.ownGame, bar);
  answer.then(
    ({ incomplete, won, moves }) => {
      if (incomplete) return say(text.coach.noGame);
      const title = won ? text.coach.took(moves) : text.coach.failedToo;
      if (!moves) return say(title);
      const attributes = { type: "button", class: "item", onclick: () => show("coachGame") };
      fill(line, h("button", attributes, lineContent("compass", { title }), icon("play")));
    },
    (error) => say(messageOf(error)),
  );
  return line;
}

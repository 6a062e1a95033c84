import type { Card } from "../../engine/cards";
import { fill, h, setAttribute } from "../../lib/dom";
import { text } from "../../text/text";
import type { Part, TableState } from "./state";

/** The waste and the stock in the order of drawing, with the rank of each card that has been seen. */
export function seenStrip(): Part {
  const element = h("div", { id: "seen", role: "img" });
  const draw = ({ session }: TableState) => {
    const { view, progress } = session ?? {};
    const cards = view && view.status !== "won" ? [...view.waste, ...view.stock] : [];
    const seen = cards.filter((card) => progress?.seen.includes(card));
    const cell = (card: Card) => {
      if (!seen.includes(card)) return h("span");
      const look = card === view?.waste.at(-1) ? "top" : `known suit-${card.charAt(1)}`;
      return h("span", { class: look }, card.charAt(0).replace("T", "10"));
    };
    fill(element, cards.map(cell));
    setAttribute(element, "aria-label", text.table.seenCards(seen, cards.length - seen.length));
  };
  return { element, draw };
}

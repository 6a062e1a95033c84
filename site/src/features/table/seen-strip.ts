import { orderedDeck, pyramidSize } from "../../engine/cards";
import { h, setAttribute, setText } from "../../lib/dom";
import { text } from "../../text/text";
import { type Part, type TableState, unlessSame } from "./state";

/** The waste and the stock in the order of drawing, with the rank of each card that has been seen. */
export function seenStrip(): Part {
  const cells = Array.from({ length: orderedDeck().length - pyramidSize }, () => h("span", { hidden: true }));
  const element = h("div", { id: "seen", role: "img" }, cells);
  const draw = ({ session }: TableState) => {
    const { view, progress } = session ?? {};
    const cards = view && view.status !== "won" ? [...view.waste, ...view.stock] : [];
    const seen = cards.filter((card) => progress?.seen.includes(card));
    cells.forEach((cell, i) => {
      const card = seen.find((each) => each === cards[i]);
      setAttribute(cell, "hidden", !cards[i]);
      setAttribute(cell, "class", card && (card === view?.waste.at(-1) ? "top" : `known suit-${card.charAt(1)}`));
      setText(cell, card?.charAt(0).replace("T", "10") ?? "");
    });
    setAttribute(element, "aria-label", text.table.seenCards(seen, cards.length - seen.length));
  };
  return { element, draw: unlessSame(draw, ({ session }) => session?.view ?? "none") };
}

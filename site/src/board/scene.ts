// What a board is given to draw, and where that puts each card. What is open or can be played is the engine's word.
import { type Card, cardsOf, type Move } from "../engine/cards";
import { ruleSets } from "../engine/rules";
import type { Deal, View } from "../engine/types";
import type { Layout, Manner, Spot } from "./layout";

export interface Scene extends Deal, Pick<Manner, "fanWaste" | "hand"> {
  view: View;
  selected?: Card[];
  /** A move to point out. */
  marked?: Move;
  /** Cards that the coach names. They prove a loss or a slip, unless they are the reason for a good move. */
  lit?: Card[];
  litAs?: "reason";
}

/** Only open and covered cards can be seen and reached; `under` is a card just under a pile's top. */
type CardState = "open" | "covered" | "under" | "buried" | "removed";

export interface Placing {
  spot: Spot;
  state: CardState;
  layer: number;
  /** Where it is, as its name says. */
  where?: "covered" | "stock" | "waste";
  /** Two cards lie on it. */
  deep?: boolean;
}

/** The cards that are open, on top of a pile, or can be played as parents. */
export function liveCards({ open, waste, stock, legal }: View, rules: Scene["rules"]): Card[] {
  const tops = [...waste.slice(-1), ...(ruleSets[rules].stockFaceUp ? stock.slice(0, 1) : [])];
  return [...open, ...tops, ...legal.flatMap(cardsOf)];
}

export function placingOf({ view, rules }: Scene, layout: Layout, deck: Card[], index: number): Placing {
  const card = deck[index] as Card;
  const { pyramid, undrawn, waste, fan, removed } = layout;
  if (view.pyramid.includes(card)) {
    const spot = pyramid[index] ?? removed;
    if (view.open.includes(card)) return { spot, state: "open", layer: index + 1 };
    const deep = cardsOver(view, deck, index).length === 2;
    return { spot, state: "covered", layer: index + 1, where: "covered", deep };
  }
  if (view.stock.includes(card)) {
    // Face down, a card keeps its layer in the waste, so that a reset takes the pile back as it lies.
    if (!ruleSets[rules].stockFaceUp) return { spot: undrawn, state: "buried", layer: 40 + index };
    return { spot: undrawn, state: stateAt(view.stock.indexOf(card)), layer: 80 - index, where: "stock" };
  }
  if (view.waste.includes(card)) {
    const depth = view.waste.length - 1 - view.waste.indexOf(card);
    const fanned = fan[depth - 1];
    return { spot: fanned ?? waste, state: fanned ? "under" : stateAt(depth), layer: 40 + index, where: "waste" };
  }
  return { spot: removed, state: "removed", layer: 100 };
}

export function stockState({ stock, legal }: View): "draw" | "reset" | "spent" {
  if (stock.length) return "draw";
  return legal.includes("R") ? "reset" : "spent";
}

/** Rows count from 0 at the apex, and an index is a card's number in the deck. */
export const rowStart = (row: number) => (row * (row + 1)) / 2;
export const rowOf = (index: number) => Math.floor((Math.sqrt(8 * index + 1) - 1) / 2);

/** The cards that lie on one in the pyramid. */
export function cardsOver({ pyramid }: View, deck: Card[], index: number): Card[] {
  const first = index + rowOf(index) + 1;
  return deck.slice(first, first + 2).filter((card) => pyramid.includes(card));
}

function stateAt(depth: number): CardState {
  return (["open", "under"] as const)[depth] ?? "buried";
}

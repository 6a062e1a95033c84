import { type Card, cardsOf, cardValue, type Move, ranks } from "../../engine/cards";
import { cards } from "./cards";
import { againstPar, facts, format, nCards, nMoves } from "./format";

export const board = {
  card: (card: Card, where?: "covered" | "stock" | "waste") =>
    where
      ? `${cards.name(card)}, ${{ covered: "covered", stock: "top of the stock", waste: "top of the waste" }[where]}`
      : cards.name(card),
  row: (row: number) => `Row ${row}`,
  /** A row has as many cards as its number. */
  position: (row: number, place: number, over: Card[]) =>
    over.length
      ? `Row ${row}, place ${place} of ${row}. Covered by ${cards.names(over)}.`
      : `Row ${row}, place ${place} of ${row}.`,
  stock: {
    draw: (left: number) => `Draw, ${nCards(left)} in the stock`,
    reset: () => "Reset",
    spent: () => "Reset, not possible now",
  },
  stockSign: { reset: "Reset", spent: "Empty" },
};

/** Such as "an ace (1)" or "a 4". */
function aRank(rank: string): string {
  const worth = /[AJQ]/.test(rank) ? ` (${cardValue(rank)})` : "";
  return `${/[A8]/.test(rank) ? "an" : "a"} ${cards.rank(rank).toLowerCase()}${worth}`;
}

const turnsMade: Record<Move, string> = { D: "Drew a card.", R: "Reset the stock.", U: "Undone.", S: "Restarted." };

export const table = {
  passesLeft: "Passes left",
  noPar: "None",
  parIs: (par: number) => `Par is ${par}: the fewest moves that can win this deal.`,
  undo: "Undo",
  hint: "Hint",
  outlook: "Can I still win?",
  restart: "Restart",
  newGame: "New game",
  result: "Result",
  giveUp: "Give up",
  sound: "Sound",
  skip: "Skip",

  seenCards: (seen: Card[], unseen: number) =>
    seen.length
      ? `Seen in the stock and the waste, in order: ${cards.names(seen)}. Not seen yet: ${nCards(unseen)}.`
      : "No stock card has been seen yet.",

  covered: (card: Card) => `${cards.name(card)} is still covered.`,
  noMatches: "No matches left.",
  fellShort: "The pyramid is gone, but the goal has not been reached.",
  why: "Why?",
  showMe: "Show me",
  whatNow: "What now?",

  tips: {
    first: "Pair open cards that add up to 13. Kings go alone.",
    unwinnable: "This deal cannot be won, however it is played.",
    king: "A king is 13 by itself: tap it.",
    pair: "There is a pair that makes 13. Ace is 1, jack 11, queen 12.",
    draw: "No pair? Tap the stock to draw, or hold it to draw until one turns up.",
    reset: "The stock is empty: tap it to go through again.",
    partner: (card: Card) =>
      `A${aRank(card.charAt(0)).slice(1)} pairs with ${aRank(ranks.charAt(12 - cardValue(card)))}.`,
  },

  /** What a screen reader hears after a move, a sentence for each thing that changed. */
  spoken: {
    move: (move: Move) => turnsMade[move] ?? `Removed ${cards.names(cardsOf(move))}.`,
    opened: (opened: Card[]) => `Now open: ${cards.names(opened)}.`,
    waste: (top?: Card) => (top ? `${cards.name(top)} is on top of the waste.` : "The waste is empty."),
    stock: (top?: Card) => (top ? `${cards.name(top)} is on top of the stock.` : "The stock is empty."),
    cardsLeft: (left: number) => `${nCards(left)} left.`,
  },

  cleared: "Pyramid cleared",
  clearedScore: (moves: number, par: number | undefined, ms: number) =>
    facts(nMoves(moves), !!par && againstPar(moves, par), format.duration(ms)),
  seeResult: "See result",
  nextDeal: "Next deal",
  playFree: "Play a free game",
  cannotDeal: "That game cannot be dealt",
};

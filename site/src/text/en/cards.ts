import { type Card, cardsOf, type Move } from "../../engine/cards";
import { format } from "./format";

const ranks: Record<string, string> = { A: "Ace", T: "10", J: "Jack", Q: "Queen", K: "King" };
const suits: Record<string, string> = { c: "clubs", d: "diamonds", h: "hearts", s: "spades" };
const turns: Record<Move, string> = { D: "Draw", R: "Reset", U: "Undo", S: "Restart" };

const rank = (card: Card) => ranks[card.charAt(0)] ?? card.charAt(0);
const name = (card: Card) => `${rank(card)} of ${suits[card.charAt(1)]}`;
const names = (all: Card[]) => format.list(all.map(name));

const signs: Record<string, string> = { c: "♣", d: "♦", h: "♥", s: "♠" };
const short = (card: Card) => card.charAt(0).replace("T", "10") + signs[card.charAt(1)];
const shorts = (all: Card[]) => format.list(all.map(short));

const singulars = "ace two three four five six seven eight nine ten jack queen king".split(" ");

export const cards = {
  /** A rank in a sentence, by its value. */
  one: (value: number) => singulars[value - 1] ?? "",
  many: (value: number) => (value === 6 ? "sixes" : `${singulars[value - 1]}s`),
  /** Such as "6♥", for sentences that name several. */
  short,
  shorts,
  shortMove: (move: Move) => turns[move] ?? shorts(cardsOf(move)),
  rank,
  /** Such as "6 of hearts". */
  name,
  names,
  /** Such as "Draw" or "6 of hearts and 7 of spades". */
  move: (move: Move) => turns[move] ?? names(cardsOf(move)),
};

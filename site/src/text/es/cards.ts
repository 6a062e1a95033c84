import { type Card, cardsOf, cardValue, type Move } from "../../engine/cards";
import { format } from "./format";

const ranks: Record<string, string> = { A: "As", T: "10", J: "Jota", Q: "Reina", K: "Rey" };
const suits: Record<string, string> = { c: "tréboles", d: "diamantes", h: "corazones", s: "picas" };
const signs: Record<string, string> = { c: "♣", d: "♦", h: "♥", s: "♠" };
const turns: Record<Move, string> = { D: "Robar", R: "Reponer", U: "Deshacer", S: "Reiniciar" };

const singulars = "as dos tres cuatro cinco seis siete ocho nueve diez jota reina rey".split(" ");
const plurals = "ases doses treses cuatros cincos seises sietes ochos nueves dieces jotas reinas reyes".split(" ");

const rank = (card: Card) => ranks[card.charAt(0)] ?? card.charAt(0);
const name = (card: Card) => `${rank(card)} de ${suits[card.charAt(1)]}`;
const names = (all: Card[]) => format.list(all.map(name));
const short = (card: Card) => card.charAt(0).replace("T", "10") + signs[card.charAt(1)];
const shorts = (all: Card[]) => format.list(all.map(short));

/** The form that agrees with a rank: "jota" and "reina" are feminine, and the rest masculine. */
export const agree = (value: number, masculine: string, feminine: string) =>
  value === 11 || value === 12 ? feminine : masculine;

/** In a sentence a card takes its article, as in "la reina de picas". */
export const theCard = (card: Card) => `${agree(cardValue(card), "el", "la")} ${name(card).toLowerCase()}`;
export const theCards = (all: Card[]) => format.list(all.map(theCard));

export const cards = {
  one: (value: number) => singulars[value - 1] ?? "",
  many: (value: number) => plurals[value - 1] ?? "",
  short,
  shorts,
  shortMove: (move: Move) => turns[move] ?? shorts(cardsOf(move)),
  rank,
  name,
  names,
  move: (move: Move) => turns[move] ?? names(cardsOf(move)),
};

import { type Card, cardsOf, cardValue, type Move } from "../../engine/cards";
import { capital, format } from "./format";

const ranks: Record<string, string> = { A: "ás", T: "10", J: "valete", Q: "dama", K: "rei" };
const suits: Record<string, string> = { c: "paus", d: "ouros", h: "copas", s: "espadas" };
const turns: Record<Move, string> = { D: "Comprar", R: "Repor", U: "Desfazer", S: "Reiniciar" };

const rank = (card: Card) => ranks[card.charAt(0)] ?? card.charAt(0);
const name = (card: Card) => `${rank(card)} de ${suits[card.charAt(1)]}`;
const names = (all: Card[]) => format.list(all.map(name));

const signs: Record<string, string> = { c: "♣", d: "♦", h: "♥", s: "♠" };
const short = (card: Card) => card.charAt(0).replace("T", "10") + signs[card.charAt(1)];
const shorts = (all: Card[]) => format.list(all.map(short));

const singulars = "ás dois três quatro cinco seis sete oito nove dez valete dama rei".split(" ");
const plurals = "ases dois três quatros cincos seis setes oitos noves dez valetes damas reis".split(" ");

/** A rank's article, which is also its adjectives' ending. Only "dama" is feminine. */
export const gender = (value: number) => (value === 12 ? "a" : "o");
export const ending = (card: Card) => gender(cardValue(card));

export const theCard = (card: Card) => `${ending(card)} ${name(card)}`;
export const theCards = (all: Card[]) => format.list(all.map(theCard));
/** "Por" contracts with each article: "pelo 6 de copas e pela dama de paus". */
export const byCards = (all: Card[]) => format.list(all.map((card) => `pel${theCard(card)}`));

/** A count in words, agreeing with the rank counted. */
export function count(n: number, value: number): string {
  const words = gender(value) === "a" ? ["uma", "duas"] : ["um", "dois"];
  return [...words, "três", "quatro"][n - 1] ?? format.number(n);
}

export const cards = {
  one: (value: number) => singulars[value - 1] ?? "",
  many: (value: number) => plurals[value - 1] ?? "",
  short,
  shorts,
  shortMove: (move: Move) => turns[move] ?? shorts(cardsOf(move)),
  rank,
  name,
  names,
  move: (move: Move) => turns[move] ?? capital(names(cardsOf(move))),
};

import { type Card, cardsOf, cardValue, type Move } from "../../engine/cards";
import { capital, format } from "./format";

const words: Record<number, string> = { 1: "as", 11: "valet", 12: "dame", 13: "roi" };
const suits: Record<string, string> = { c: "trèfle", d: "carreau", h: "cœur", s: "pique" };
const signs: Record<string, string> = { c: "♣", d: "♦", h: "♥", s: "♠" };
const turns: Record<Move, string> = { D: "Piocher", R: "Refaire la pioche", U: "Annuler", S: "Rejouer" };

const one = (value: number) => words[value] ?? String(value);
const many = (value: number) => (value > 10 ? `${one(value)}s` : one(value));

/** The ending that agrees with a rank: only the queen is feminine. */
export const feminine = (value: number) => (value === 12 ? "e" : "");

/** Ranks are figures, so their count is a word: "une dame", "deux 7". */
export function counted(n: number, value: number): string {
  const count = ["zéro", `un${feminine(value)}`, "deux", "trois", "quatre"][n] ?? n;
  return `${count} ${n > 1 ? many(value) : one(value)}`;
}

const bareName = (card: Card) => `${one(cardValue(card))} de ${suits[card.charAt(1)]}`;
const name = (card: Card) => capital(bareName(card));
const names = (all: Card[]) => capital(format.list(all.map(bareName)));

/** With the article that a sentence needs: "l’as de cœur", "la dame de pique", "le 8 de trèfle". */
export const theName = (card: Card) => `${{ A: "l’", Q: "la " }[card.charAt(0)] ?? "le "}${bareName(card)}`;
export const theNames = (all: Card[]) => format.list(all.map(theName));

const short = (card: Card) => card.charAt(0).replace("T", "10") + signs[card.charAt(1)];
const shorts = (all: Card[]) => format.list(all.map(short));

export const cards = {
  one,
  many,
  short,
  shorts,
  shortMove: (move: Move) => turns[move] ?? shorts(cardsOf(move)),
  rank: (card: Card) => capital(one(cardValue(card))),
  name,
  names,
  move: (move: Move) => turns[move] ?? names(cardsOf(move)),
};

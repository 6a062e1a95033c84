import { type Card, cardsOf, type Move } from "../../engine/cards";
import { format } from "./format";

const ranks: Record<string, string> = { A: "Ass", T: "10", J: "Bube", Q: "Dame", K: "König" };
const suits: Record<string, string> = { c: "Kreuz", d: "Karo", h: "Herz", s: "Pik" };
const turns: Record<Move, string> = { D: "Ziehen", R: "Wenden", U: "Zurück", S: "Neustart" };

const rank = (card: Card) => ranks[card.charAt(0)] ?? card.charAt(0);
// A card's name takes no article, and so stays the same in every case.
const name = (card: Card) => `${suits[card.charAt(1)]}-${rank(card)}`;
const names = (all: Card[]) => format.list(all.map(name));

const signs: Record<string, string> = { c: "♣", d: "♦", h: "♥", s: "♠" };
const short = (card: Card) => card.charAt(0).replace("T", "10") + signs[card.charAt(1)];
const shorts = (all: Card[]) => format.list(all.map(short));

const singulars = "Ass Zwei Drei Vier Fünf Sechs Sieben Acht Neun Zehn Bube Dame König".split(" ");
const plurals = "Asse Zweien Dreien Vieren Fünfen Sechsen Siebenen Achten Neunen Zehnen Buben Damen Könige".split(" ");

/** The ace is neuter, the jack and the king are masculine, and the other ranks are feminine. */
export function byGender(value: number, masculine: string, feminine: string, neuter: string): string {
  if (value === 1) return neuter;
  return value === 11 || value === 13 ? masculine : feminine;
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
  move: (move: Move) => turns[move] ?? names(cardsOf(move)),
};

import { type Card, cardsOf, type Move } from "../../engine/cards";
import { format } from "./format";

const ranks: Record<string, string> = { A: "エース", T: "10", J: "ジャック", Q: "クイーン", K: "キング" };
const suits: Record<string, string> = { c: "クラブ", d: "ダイヤ", h: "ハート", s: "スペード" };
const turns: Record<Move, string> = { D: "めくる", R: "山札リセット", U: "戻す", S: "やり直し" };

/** Intl joins even two items with a comma, where a pair reads better with と. */
const and = (items: string[]) => (items.length === 2 ? items.join("と") : format.list(items));

const rank = (card: Card) => ranks[card.charAt(0)] ?? card.charAt(0);
const name = (card: Card) => `${suits[card.charAt(1)]}の${rank(card)}`;
const names = (all: Card[]) => and(all.map(name));

const signs: Record<string, string> = { c: "♣", d: "♦", h: "♥", s: "♠" };
const short = (card: Card) => card.charAt(0).replace("T", "10") + signs[card.charAt(1)];
const shorts = (all: Card[]) => and(all.map(short));

const faces = "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ");
/** Japanese has no plural, and writes a rank as the card shows it. */
const face = (value: number) => faces[value - 1] ?? "";

export const cards = {
  one: face,
  many: face,
  short,
  shorts,
  shortMove: (move: Move) => turns[move] ?? shorts(cardsOf(move)),
  rank,
  name,
  names,
  move: (move: Move) => turns[move] ?? names(cardsOf(move)),
};

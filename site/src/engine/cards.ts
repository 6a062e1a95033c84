/** A card in canonical text, such as "Ah" or "Td". */
export type Card = string;

/** A log entry in canonical text: "D", "R", "U", "S", "Kh" or "6h+7s". */
export type Move = string;

export const ranks = "A23456789TJQK";
export const pyramidSize = 28;

const rankNames: Record<string, string> = { A: "Ace", T: "10", J: "Jack", Q: "Queen", K: "King" };
const suitNames: Record<string, string> = { c: "clubs", d: "diamonds", h: "hearts", s: "spades" };
const turnNames: Record<string, string> = { D: "Draw", R: "Reset", U: "Undo", S: "Restart" };

export function orderedDeck(): Card[] {
  return Object.keys(suitNames).flatMap((suit) => [...ranks].map((rank) => rank + suit));
}

export function cardValue(card: Card): number {
  return ranks.indexOf(card.charAt(0)) + 1;
}

export function rankName(card: Card): string {
  return rankNames[card.charAt(0)] ?? card.charAt(0);
}

/** Such as "6 of hearts" or "Queen of spades". */
export function cardName(card: Card): string {
  return `${rankName(card)} of ${suitNames[card.charAt(1)]}`;
}

/** Spells out the cards in one of the engine's messages. */
export function withCardNames(text: string): string {
  return text.replace(/\b[A2-9TJQK][cdhs]\b/g, cardName);
}

/** The cards that a move takes off. */
export function cardsOf(move: Move): Card[] {
  return move.length > 1 ? move.split("+") : [];
}

export function moveName(move: Move): string {
  return turnNames[move] ?? cardsOf(move).map(cardName).join(" and ");
}

export function movesOf(log: string): Move[] {
  return log ? log.split(" ") : [];
}

/** The first `length` moves of a log. */
export function logUpTo(log: string, length: number): string {
  return movesOf(log).slice(0, length).join(" ");
}

export function logWith(log: string, move: Move): string {
  return log ? `${log} ${move}` : move;
}

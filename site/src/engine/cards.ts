/** A card in canonical text, such as "Ah" or "Td". */
export type Card = string;

/** A log entry in canonical text: "D", "R", "U", "S", "Kh" or "6h+7s". */
export type Move = string;

export const ranks = "A23456789TJQK";
export const pyramidSize = 28;

export function orderedDeck(): Card[] {
  return [..."cdhs"].flatMap((suit) => [...ranks].map((rank) => rank + suit));
}

export function cardValue(card: Card): number {
  return ranks.indexOf(card.charAt(0)) + 1;
}

export function isKing(card: Card): boolean {
  return cardValue(card) === 13;
}

/** The cards that a move takes off. */
export function cardsOf(move: Move): Card[] {
  return move.length > 1 ? move.split("+") : [];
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

// Decks and logs that tests play, in a browser or below one.

/** Each row clears by itself. The stock is the hearts and then the spades, from ace to queen. */
export const quickDeck = deckWith(
  "Ks Ac Qc 2c Jc Kh 3c Tc 4c 9c 5c 8c 6c 7c Kd Ad Qd 2d Jd 3d Td 4d 9d 5d 8d 6d 7d Kc",
);

/** Its par, of 16 moves. */
export const quickWin = "4d+9d 5d+8d 6d+7d Kc Ad+Qd 2d+Jd 3d+Td 5c+8c 6c+7c Kd 3c+Tc 4c+9c 2c+Jc Kh Ac+Qc Ks";

/** Another deck that `quickWin` wins, for a daily. It has the same pyramid, so the coach is locked on both. */
export const quickDaily = deckWith(`${split(quickDeck, 28)[0]} Qs`);

/** Fills a deck's gaps, written "?", and its end with the other cards in order. */
export function deckWith(start: string): string {
  const given = start.split(" ");
  const all = [..."cdhs"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));
  const rest = all.filter((card) => !given.includes(card));
  return [...given.map((card) => (card === "?" ? rest.shift() : card)), ...rest].join(" ");
}

export function addressOf(deck: string, rules = "classic"): string {
  return `/?deck=${deck.replaceAll(" ", "")}${rules === "classic" ? "" : `&rules=${rules}`}`;
}

export const quickAddress = addressOf(quickDeck);

export function repeat(log: string, times: number): string {
  return Array(times).fill(log).join(" ");
}

/** A log cut in two, after `moves` moves. A negative number counts from the end. */
export function split(log: string, moves: number): [string, string] {
  const all = log.split(" ");
  return [all.slice(0, moves).join(" "), all.slice(moves).join(" ")];
}

/** The 6 of clubs lies on three 7s, so it needs the fourth, which is drawn first. The 6 of diamonds would waste it. */
export const trapAddress = addressOf(deckWith("? ? ? ? ? ? 7d ? ? ? 7h ? ? ? ? 7s ? ? ? ? ? 6c Kc Kd Kh Ks ? 6d 7c"));
export const losingLine = "Kc D 6d+7c";

/** Once the king has gone, the open cards are 6s and 5s whose partners are all buried. */
export const buried = "7c 7d 7h 7s 8c 8d 8h 8s Kd Kh Ks ? ? ? ? ? ? ? ? ? ? 6c 6d 6h 6s 5c 5d Kc";

const rankNames: Record<string, string> = { A: "Ace", T: "10", J: "Jack", Q: "Queen", K: "King" };
const suitNames: Record<string, string> = { c: "clubs", d: "diamonds", h: "hearts", s: "spades" };

export function spokenName(card: string): string {
  return `${rankNames[card.charAt(0)] ?? card.charAt(0)} of ${suitNames[card.charAt(1)]}`;
}

/** The start of the name of each button that a log presses, in order. */
export function buttonsFor(log: string): string[] {
  const turns: Record<string, string> = { D: "Draw", R: "Reset", U: "Undo" };
  return log.split(" ").flatMap((move) => turns[move] ?? move.split("+").map(spokenName));
}

// What the coach's sentences are made from, in any language.
import { type Card, cardsOf, cardValue, type Move } from "./cards";
import type { Proof, Reason } from "./types";

export type Place = "inFront" | "between" | "behind";

/** A proof's blocked partners, by where they lie from its stuck cards. */
export function placesOf({ blocked, inFront, behind }: Proof): [Place, Card[]][] {
  const between = blocked.filter((card) => !inFront.includes(card) && !behind.includes(card));
  const places = Object.entries({ inFront, between, behind }) as [Place, Card[]][];
  return places.filter(([, cards]) => cards.length);
}

/** A deadlock's cards, with each rank beside the one that it pairs with. */
export function byPairs({ cards }: Proof): Card[] {
  const order = (card: Card) => 13 * Math.min(cardValue(card), 13 - cardValue(card)) + cardValue(card);
  return [...cards].sort((a, b) => order(a) - order(b));
}

/**
 * A better move is worth naming only if it takes one of the same cards, and the reason does not name it already. Any
 * other merely comes first in a better line.
 */
export function faultOf(move: Move, better: Move, reason?: Reason): "tooSoon" | "betterLeft" | "wrongPartner" {
  if (!cardsOf(move).length) return "tooSoon";
  const isInReason = cardsOf(better).every((card) => reason?.cards.includes(card));
  return !isInReason && cardsOf(move).some((card) => cardsOf(better).includes(card)) ? "wrongPartner" : "betterLeft";
}

/** The cards that a reason speaks of, which are lit while it is shown. */
export function cardsIn(reason?: Reason): Card[] {
  if (!reason) return [];
  return [...reason.cards, ...(reason.proof?.cards ?? []), ...cardsIn(reason.against)];
}

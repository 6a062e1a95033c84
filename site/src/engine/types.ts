// The shapes that site/wasm gives.
import type { Card, Move } from "./cards";
import type { Rules } from "./rules";

/** The cards, in canonical text, and the rules that they are played under. */
export interface Deal {
  deck: string;
  rules: Rules;
}

/** A deal and its moves. */
export interface Game extends Deal {
  log: string;
}

/** How a game stands. Piles are in dealing order: the stock's top is first and the waste's top is last. */
export interface View {
  status: "playing" | "blocked" | "won";
  moves: number;
  cardsLeft: number;
  canUndo: boolean;
  pass: number;
  pyramid: Card[];
  open: Card[];
  stock: Card[];
  waste: Card[];
  /** Every legal move but undo and restart. */
  legal: Move[];
}

/** Why the engine refuses a move. */
export interface Illegal {
  /** The move's number in the log, from 1. */
  at: number;
  /** One of the codes in docs/rules.md. */
  reason: string;
  /** The card at fault, and those that lie on it. */
  card?: Card;
  by?: Card[];
  /** What a wrong pair adds up to. */
  sum?: number;
}

/** Why the engine cannot read a deck. */
export type BadDeck =
  | { reason: "not_a_card"; text: string; at: number; line: number; column: number }
  | { reason: "wrong_cards"; count: number; missing: Card[]; repeated: Card[] }
  | { reason: "too_long"; limit: number }
  | { reason: "empty" };

/** With `illegal`, the view is the one before that move. */
export interface Replay {
  view: View;
  illegal?: Illegal;
}

export type Outcome = "winnable" | "unwinnable" | "unknown";

export interface Hint {
  outcome: Outcome;
  move: Move;
  movesToWin: number;
  undos: number;
  undosUnknown: boolean;
}

export interface Mistake {
  at: number;
  move: Move;
  better: Move;
  cost: number;
  lost: boolean;
  undone: boolean;
}

export interface Review {
  outcome: Outcome;
  par: number;
  lostAt: number;
  mistakes: Mistake[];
  complete: boolean;
}

/** The searches, which belong in a worker. */
export interface Searches {
  winnable: { outcome: Outcome };
  hint: Hint;
  review: Review;
}

export interface Failure {
  error: string;
}

type GameCall<Answer> = (deck: string, rules: Rules, log: string) => Answer | Failure;

export type Exports = {
  parseDeck(text: string | Uint8Array): { deck: string } | { refusal: BadDeck };
  replay: GameCall<Replay>;
} & { [Name in keyof Searches]: GameCall<Searches[Name]> };

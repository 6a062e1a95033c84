/** Pyramid Solitaire's rules and exact solver. Each call gives what the `pyramid` command prints with `--json`. */

/** A card such as "Ah" or "Td". */
export type Card = string;
/** "D" draws, "R" resets, "U" undoes, "S" starts over, "Kh" takes a king off and "6h+7s" a pair. */
export type Move = string;
export type Rules = "classic" | "parent-pair" | "one-pass" | "three-pass";
export type Status = "playing" | "blocked" | "won";
/** Cards or moves as people type them, in one string or in a list. Cards may all be ranks alone. */
export type Text = string | readonly string[];

/** A game as it lies on a table. */
export interface Position {
  /** 28 places from the apex, with "-" for a card that is gone. */
  pyramid: Card[];
  /** It ends with its top. */
  waste: Card[];
  /** It starts with the next card. "?" is one that has not been seen. */
  stock: Card[];
  /** The cards that have come off. Only a position with unseen cards needs them. */
  gone?: Card[];
  pass: number;
}

export interface Terms {
  /** The default is "classic". */
  rules?: Rules;
  /** "clear", which is the default, or one like "cards:7", "cards:7:2" or "score:900". */
  goal?: string;
}

/** A numbered deal, from 1 to 50,000, or 52 cards. */
export type Cards = { deal: number } | { deck: Text };

export type Game = Cards & Terms & { log: Text };

export type Puzzle = (Cards | { position: Partial<Position> | string }) &
  Terms & {
    /** Skips the moves, which are most of the work. */
    winnableOnly?: boolean;
    /** Adds the coach's own game, played without seeing the stock. */
    blind?: boolean;
  };

/** For an illegal log, the figures and the position are those before the illegal move. */
export interface Verdict {
  valid: boolean;
  status?: Status;
  moves: number;
  cardsLeft: number;
  points: number;
  /** With a goal other than "clear", the cards or the points still to get. */
  lacking?: number;
  illegalAt?: number;
  reason?: string;
  message?: string;
}

export interface VerdictWithPosition extends Verdict {
  position: Position;
  /** Every legal move but "U" and "S". */
  legalMoves: Move[];
}

/** Why a position cannot be won. */
export interface Proof {
  code: string;
  /** The proof in English. */
  text: string;
  kinds: number[];
  cards: Card[];
  stuck: Card[];
  blocked: Card[];
  inFront: Card[];
  behind: Card[];
  reachable: number;
  needed: Card[];
}

export interface BlindGame {
  won: boolean;
  moves: number;
  log: string;
}

export interface Solution {
  deal?: number;
  /** With unseen cards: whether some order of them allows a win. */
  winnable: boolean;
  /** The fewest moves that win, or 0. It is absent with unseen cards. */
  par?: number;
  /** A shortest win. With unseen cards: the fair coach's moves, up to the one that turns one up. */
  log?: string;
  /** For a goal that ends in ":max", the cards or the points that can be had. */
  most?: number;
  points?: number;
  /** How many cards are unseen, if any are. Then `position` is where the log leads. */
  unseen?: number;
  position?: Position;
  /** An unseen card lies face up in `position`. Name it there, and ask again. */
  turnsUp?: boolean;
  /** For a position that cannot be won. */
  why?: Proof;
  blind?: BlindGame;
}

/** Why a move is good, or was not. */
export interface Reason {
  code: string;
  /** The reason in English. */
  text: string;
  cards: Card[];
  count: number;
  proof?: Proof;
  against?: Reason;
}

/** A move's judgement by what had been seen. `at` is its number in the log, from 1. */
export interface Choice {
  at: number;
  move: Move;
  better: Move;
  risk: number;
  regret: number;
}

export interface Review {
  status: Status;
  moves: number;
  cardsLeft: number;
  points: number;
  goal?: string;
  lacking?: number;
  /** Those of the deal. */
  winnable: boolean;
  par: number;
  /** With hindsight, each move that cost moves or lost the game. */
  mistakes: { at: number; move: Move; better: Move; cost: number; lost: boolean; undone: boolean; reason?: Reason }[];
  choices: Choice[];
  /** Up to three choices that mattered most. */
  moments: (Choice & { reason: Reason })[];
  /** From 0 to 100. */
  skill: number;
  /** It is false of a game with too few choices, whose skill means nothing. */
  hasSkill: boolean;
  /** In a win, these add up to the moves over par. */
  slipCost?: number;
  luckCost?: number;
  detourCost?: number;
  /** The number of the move that lost the game, or 0. */
  lostAt: number;
  why?: Proof;
  undos?: number;
  wayBack?: { moves: number; log: string };
  /** The start and the length of a shortest win from the end of the log. */
  next?: Move;
  movesToWin?: number;
  hint?: { move: Move; reason: Reason; avoid?: { move: Move; reason: Reason } };
  blind: BlindGame;
}

/** What a call throws when it refuses. "too_hard" is for a search that passed 4 million positions. */
export interface Refusal extends Error {
  code: "bad_request" | "bad_deck" | "bad_position" | "bad_log" | "illegal_move" | "too_large" | "too_hard";
}

/** The calls block until they are done, so in a page make long ones from a worker. */
export interface Engine {
  deal(request: { deal: number }): { deal: number; deck: Card[] };
  /** An illegal move is a verdict, and not an error. */
  verify(game: Game & { position: true }): VerdictWithPosition;
  verify(game: Game & { position?: boolean }): Verdict;
  /** It also takes a deck of 28 to 51 cards, whose rest is unseen, and the goals "cards:7:max" and "score:max". */
  solve(puzzle: Puzzle): Solution;
  review(game: Game): Review;
}

/** Starts the engine, which is inside this module. It asks nothing of the network. */
export function load(): Promise<Engine>;

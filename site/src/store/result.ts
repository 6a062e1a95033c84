// The player's results in challenges, and the games that wait to be uploaded.
import type { View } from "../engine/types";
import { isFlag, isText, isWhole, listOf, mapOf, oneOf, optional, shape } from "./checks";

/** How a game ended. */
export interface Score {
  outcome: "won" | "resigned";
  moves: number;
  cardsLeft: number;
  /** With a goal, what the game lacked of it. */
  goal?: string;
  lacking?: number;
}

/** For the `shape` of whatever holds a score. */
export const scoreChecks = {
  outcome: oneOf("won", "resigned"),
  moves: isWhole,
  cardsLeft: isWhole,
  goal: optional(isText),
  lacking: optional(isWhole),
};

export function isSameScore(a: Score, b: Score): boolean {
  return a.outcome === b.outcome && a.moves === b.moves && a.cardsLeft === b.cardsLeft;
}

export function scoreOf({ status, moves, cardsLeft }: View): Score {
  return { outcome: status === "won" ? "won" : "resigned", moves, cardsLeft };
}

/** The medal for a win that took so many moves over par. */
export function medalFor(overPar: number): Medal {
  if (overPar === 0) return "perfect";
  if (overPar <= 5) return "gold";
  return overPar <= 15 ? "silver" : "bronze";
}

export type Medal = "perfect" | "gold" | "silver" | "bronze";

export const isMedal = oneOf("perfect", "gold", "silver", "bronze");

/** The server's word on a result, when last heard. */
export interface Verified {
  id: string;
  ranked: boolean;
  rank?: number;
  players: number;
  /** How many players it is ahead of. */
  beaten?: number;
}

/** The player's result in a challenge, as far as this browser knows. */
export interface OwnResult extends Score {
  par: number;
  /** It was given up, and won afterwards. */
  solvedLater: boolean;
  /** Whether the date counts as won in a streak. */
  inStreak: boolean;
  elapsedMs?: number;
  /** The local date on which the result's game was played. */
  playedOn?: string;
  assisted?: boolean;
  /** The server's word on its medal. */
  medal?: Medal;
  /** The daily's grade. */
  difficulty?: number;
  /** It was given up with no move left. */
  wasStuck?: boolean;
  /** The coach's score for the game, from 0 to 100. */
  skill?: number;
  /** How the game went, for sharing. See game/trail.ts. */
  trail?: string;
  /** The operator took it off the board. */
  struck?: boolean;
  verified?: Verified;
  /** Set when it came from the account's calendar, which has the last word on `inStreak`. */
  listed?: boolean;
  /** Why the server refused the upload for good. */
  refusal?: string;
}

const isVerified = shape<Verified>({
  id: isText,
  ranked: isFlag,
  rank: optional(isWhole),
  players: isWhole,
  beaten: optional(isWhole),
});

const isOwnResult = shape<OwnResult>({
  ...scoreChecks,
  par: isWhole,
  solvedLater: isFlag,
  inStreak: isFlag,
  elapsedMs: optional(isWhole),
  playedOn: optional(isText),
  assisted: optional(isFlag),
  medal: optional(isMedal),
  difficulty: optional(isWhole),
  wasStuck: optional(isFlag),
  skill: optional(isWhole),
  trail: optional(isText),
  struck: optional(isFlag),
  verified: optional(isVerified),
  listed: optional(isFlag),
  refusal: optional(isText),
});

/** By the challenges' ids. */
export const areOwnResults = mapOf(isOwnResult);

/** A finished game that the server has yet to take. */
export interface Upload {
  challenge: string;
  log: string;
  resign: boolean;
  elapsedMs: number;
  playedOn?: string;
  assisted?: boolean;
}

export const isUpload = shape<Upload>({
  challenge: isText,
  log: isText,
  resign: isFlag,
  elapsedMs: isWhole,
  playedOn: optional(isText),
  assisted: optional(isFlag),
});

export const areUploads = listOf(isUpload);

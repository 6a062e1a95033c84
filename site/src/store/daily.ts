// What is stored about the dailies: their deals, the player's results, and the games that wait to be uploaded.
import type { Card } from "../engine/cards";
import type { Rules } from "../engine/rules";
import { isDeck, isFlag, isRuleSet, isText, isWhole, oneOf, optional, shape } from "./checks";

export interface Daily {
  date: string;
  /** 1 on the operator's first date. */
  number: number;
  rules: Rules;
  deck: Card[];
  par: number;
  /** From 1, gentle, to 5, fiendish. */
  difficulty: number;
  closesAt: string;
}

export const isDaily = shape<Daily>({
  date: isText,
  number: isWhole,
  rules: isRuleSet,
  deck: isDeck,
  par: isWhole,
  difficulty: isWhole,
  closesAt: isText,
});

/** How a game ended. */
export interface Score {
  outcome: "won" | "resigned";
  moves: number;
  cardsLeft: number;
  /** With a goal, what the game lacked of it. */
  goal?: string;
  lacking?: number;
}

export type Medal = "perfect" | "gold" | "silver" | "bronze";

/** The server's word on a result, when last heard. */
export interface Verified {
  id: string;
  ranked: boolean;
  rank?: number;
  players: number;
  /** How many players it is ahead of. */
  beaten?: number;
}

/** The player's result for a daily or another challenge, as far as this browser knows. */
export interface Day extends Score {
  par: number;
  /** It was given up, and won afterwards. */
  solvedLater: boolean;
  /** Whether the date counts as won in a streak. */
  inStreak: boolean;
  elapsedMs?: number;
  /** The local date on which the result's game was played. */
  playedOn?: string;
  assisted?: boolean;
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
  /** Set when the day came from the account's calendar, which has the last word on `inStreak`. */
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

export const isDay = shape<Day>({
  outcome: oneOf("won", "resigned"),
  moves: isWhole,
  cardsLeft: isWhole,
  goal: optional(isText),
  lacking: optional(isWhole),
  par: isWhole,
  solvedLater: isFlag,
  inStreak: isFlag,
  elapsedMs: optional(isWhole),
  playedOn: optional(isText),
  assisted: optional(isFlag),
  difficulty: optional(isWhole),
  wasStuck: optional(isFlag),
  skill: optional(isWhole),
  trail: optional(isText),
  struck: optional(isFlag),
  verified: optional(isVerified),
  listed: optional(isFlag),
  refusal: optional(isText),
});

/** A finished game that the server has yet to take. */
export interface Upload {
  date: string;
  /** The id of a challenge other than the daily. */
  challenge?: string;
  log: string;
  resign: boolean;
  elapsedMs: number;
  playedOn?: string;
  assisted?: boolean;
}

export const isUpload = shape<Upload>({
  date: isText,
  challenge: optional(isText),
  log: isText,
  resign: isFlag,
  elapsedMs: isWhole,
  playedOn: optional(isText),
  assisted: optional(isFlag),
});

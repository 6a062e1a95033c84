// What the catalogue's sentences are given. They are the same in every language.
import type { Rules } from "../engine/rules";

export interface Score {
  outcome: "won" | "resigned";
  moves: number;
  cardsLeft: number;
  goal?: string;
  lacking?: number;
  /** It was given up at a dead end. */
  wasStuck?: boolean;
}

export interface Terms {
  rules: Rules;
  goal?: string;
}

export interface NamedDeal extends Terms {
  deal?: number;
  grade?: number;
}

/** A challenge. */
export interface Named extends NamedDeal {
  kind: "daily" | "bonus" | "friends" | "event";
  name: string;
  date: string;
}

/** A saved game: a free one, a challenge, today's daily, or the daily of a date. */
export type Game = "free" | "challenge" | "today" | { date: string };

/** The part of an API problem that its words depend on. */
export interface Problem {
  code: string;
  reason?: string;
  limit?: number;
  illegalAt?: number;
}

/** The problems that a player can meet. Any other gets a general sentence. */
export type WordedCode =
  | "bad_date"
  | "bad_deck"
  | "bad_log"
  | "bad_name"
  | "unauthorized"
  | "not_closed"
  | "forbidden"
  | "not_found"
  | "not_open"
  | "already_submitted"
  | "league_full"
  | "too_many_leagues"
  | "too_many_passkeys"
  | "too_large"
  | "illegal_move"
  | "not_finished"
  | "unwinnable"
  | "too_hard"
  | "rate_limited"
  | "unavailable";

export type NameRefusal = "empty" | "too_long" | "bad_character" | "offensive" | "reserved";

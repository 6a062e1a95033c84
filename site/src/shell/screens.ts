// Every screen that one feature may open of another, with `show`.
import type { Game } from "../engine/types";
import type { Challenge } from "../game/challenges";
import type { Child } from "../lib/dom";

/** The screens that need no account. They share a chunk, which is fetched after the cards are shown. */
export interface GameScreens {
  menu(): unknown;
  today(): unknown;
  calendar(): unknown;
  stats(): unknown;
  options(): unknown;
  help(): unknown;
  privacy(): unknown;
  newGame(): unknown;
  freePlay(): unknown;
  /** The win on the table. It resolves when that has been seen, or skipped. */
  celebration(): unknown;
  /** How the game on the table ended. */
  outcome(how?: "unasked"): unknown;
  gameOver(): unknown;
  noMatches(how?: "unasked"): unknown;
  /** Why the game on the table can no longer be won. */
  whyLost(): unknown;
  guide(): unknown;
  /** Drills, which start with the lesson on a pattern if one is named. */
  practice(lesson?: string): unknown;
  reminder(): unknown;
  giveUp(): unknown;
  restart(): unknown;
  leaderboard(challenge: Challenge): unknown;
  /** Makes a challenge of the free game on the table, which has ended. */
  challengeFriend(): unknown;
  /** Copies the log of the game on the table, or watches one that is pasted. */
  gameLog(): unknown;
  watch(title: Child, game: Game): unknown;
  sharedResult(id: string, how?: "linked"): unknown;
  /** Plays back the coach's own game of the deal on the table. */
  coachGame(): unknown;
  /** A shortest win of the free game on the table. */
  solution(): unknown;
  coach(question: "hint" | "winnable"): unknown;
  /** Reviews the game on the table, or another of the same deal whose log has to be fetched. */
  review(fetchLog?: () => Promise<string>): unknown;
}

/** The screens of accounts and leagues, which share another chunk. */
export interface AccountScreens {
  account(): unknown;
  signIn(): unknown;
  friends(): unknown;
  /** A league, at its table for a date. That is today, unless another is given. */
  league(league: { id: string; name: string }, date?: string): unknown;
}

export type Screens = GameScreens & AccountScreens;

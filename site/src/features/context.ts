// What app/ hands to each feature. Features never import one another: they meet only through these.
import type { Card, Move } from "../engine/cards";
import type { Solver } from "../engine/solver";
import type { Game } from "../engine/types";
import type { Analyses } from "../game/analyses";
import type { Challenge } from "../game/challenges";
import type { Core } from "../game/core";
import type { Pars } from "../game/pars";
import type { Child } from "../lib/dom";
import type { Action } from "../ui/buttons";
import type { Dialogs } from "../ui/dialogs";
import type { Notices } from "../ui/notices";
import type { Sounds } from "../ui/sound";
import type { TapGuard } from "../ui/tap-guard";

/** The screens that need no account. They share a chunk, which is fetched after the cards are shown. */
export interface GameScreens {
  menu(): unknown;
  calendar(): unknown;
  stats(): unknown;
  options(): unknown;
  help(): unknown;
  privacy(): unknown;
  /** `givenUp` is a game that the player has finished with, and that need not be kept. */
  newGame(givenUp?: Game): unknown;
  unfinishedGames(): unknown;
  /** How the game on the table ended. */
  outcome(how?: "unasked"): unknown;
  gameOver(): unknown;
  noMatches(how?: "unasked"): unknown;
  /** Why the game on the table can no longer be won. */
  whyLost(): unknown;
  guide(): unknown;
  reminder(): unknown;
  giveUp(): unknown;
  restart(): unknown;
  leaderboard(challenge: Challenge): unknown;
  myChallenges(): unknown;
  /** Makes a challenge of the free game on the table, which has ended. */
  challengeFriend(): unknown;
  /** Copies the log of the game on the table, or watches one that is pasted. */
  gameLog(): unknown;
  watch(title: Child, game: Game): unknown;
  sharedResult(id: string): unknown;
  /** Plays back the coach's own game of the deal on the table. */
  coachGame(): unknown;
  coach(question: "hint" | "winnable"): unknown;
  /** Reviews the game on the table, or another of the same deal whose log has to be fetched. */
  review(fetchLog?: () => Promise<string>): unknown;
}

/** The screens of accounts and leagues, which share another chunk. */
export interface AccountScreens {
  account(): unknown;
  signIn(): unknown;
  leagues(): unknown;
}

export type Screens = GameScreens & AccountScreens;

export interface Navigation {
  /** Closes the dialogs, and opens one of the addresses in game/addresses.ts. */
  to(address: string): Promise<void>;
  /** Resumes the free game, or deals one. */
  freePlay(): Promise<void>;
  /** Deals whatever the address now stands for, and leaves the dialogs alone. */
  reopen(): Promise<void>;
  /** Changes the address, and opens nothing. */
  replace(address: string): void;
  /** Has "/" stand for an earlier date in this tab, across a reload, for as long as its game is unfinished. */
  pin(date: string): void;
}

/** What the table needs, which is everything but itself. */
export interface Page extends Core {
  solver: Solver;
  analyses: Analyses;
  pars: Pars;
  guard: TapGuard;
  dialogs: Dialogs;
  notices: Notices;
  sounds: Sounds;
  go: Navigation;
  /** Opens any feature's screen, fetching its code first if need be. */
  show<Name extends keyof Screens>(name: Name, ...args: Parameters<Screens[Name]>): Promise<void>;
}

/** What other features may do to the table. */
export interface TableControls {
  /** Shows a line under the board, until the next thing happens. */
  say(line: string, tone: "warning" | "coach", ...actions: Action[]): void;
  /** Points out a move, or lights the cards that prove a loss, until the position changes. */
  mark(move: Move): void;
  light(cards: Card[]): void;
  /** Makes one move or several, or says why they cannot be made. */
  attempt(moves: string): void;
  /** Clears the table, and says why it has no game. The way on is today's daily, unless another is given. */
  showDeadEnd(title: string, why: Child, way?: Action): void;
}

export interface Context extends Page {
  table: TableControls;
}

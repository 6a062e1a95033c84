// What a feature may ask app/ for. Features never import one another: they meet only through these.
import type { Board } from "../board/board";
import type { Card, Move } from "../engine/cards";
import type { Solver } from "../engine/solver";
import type { Analyses } from "../game/analyses";
import type { Core } from "../game/core";
import type { Pars } from "../game/pars";
import type { Action } from "../ui/buttons";
import type { Dialogs } from "../ui/dialogs";
import type { Notices } from "../ui/notices";
import type { Sounds } from "../ui/sound";
import type { TapGuard } from "../ui/tap-guard";
import type { Screens } from "./screens";

export interface Navigation {
  /** Closes the dialogs, and opens one of the addresses in game/addresses.ts. */
  to(address: string): Promise<void>;
  /** Resumes the free game, or deals one. */
  freePlay(): Promise<void>;
  /** With the rules, goal and difficulty that were last chosen. */
  randomDeal(): Promise<void>;
  /** Deals whatever the address now stands for, and leaves the dialogs alone. */
  reopen(): Promise<void>;
  /** Changes the address, and opens nothing. */
  replace(address: string): void;
  /** Has "/" stand for an earlier date in this tab, across a reload, for as long as its game is unfinished. */
  pin(date: string): void;
}

/** What other features may do to the table. */
export interface TableControls {
  /** For passing effects. Only the table shows a scene on it. */
  readonly board: Board;
  /** Shows a line under the board, until the next thing happens. */
  say(line: string, tone: "warning" | "coach", ...actions: Action[]): void;
  /** Points out a move, or lights the cards that prove a loss, until the position changes. */
  mark(move: Move): void;
  light(cards: Card[], as?: "reason"): void;
  /** Makes one move or several, or says why they cannot be made. */
  attempt(moves: string): void;
  /** Clears the table, and says why it has no game. The way on is today's daily, unless another is given. */
  showDeadEnd(title: string, why: string, way?: Action): void;
}

/** All that app/ makes. Only app/ holds the whole of it. */
export interface Services extends Core {
  solver: Solver;
  analyses: Analyses;
  pars: Pars;
  guard: TapGuard;
  dialogs: Dialogs;
  notices: Notices;
  sounds: Sounds;
  go: Navigation;
  table: TableControls;
  /** Opens any feature's screen, fetching its code first if need be. */
  show<Name extends keyof Screens>(name: Name, ...args: Parameters<Screens[Name]>): Promise<void>;
}

/** What one file asks for, such as `Needs<"dialogs" | "settings">`. Its test need make no more than that. */
export type Needs<Name extends keyof Services> = Pick<Services, Name>;

import type { Card, Move } from "../../engine/cards";
import type { Session } from "../../game/session";
import type { Action } from "../../ui/buttons";

/** A line of text under the board. */
export interface Line {
  words: string;
  tone: "plain" | "warning" | "coach";
  actions: Action[];
}

/** All that the table shows beyond the game and the options. Each change makes a new one. */
export interface TableState {
  readonly session?: Session;
  /** Why there is no game, and the way on. */
  readonly deadEnd?: { title: string; why: string; way?: Action };
  /** The log of the position that the rest is about. */
  readonly log?: string;
  /** One card; or, before the engine has loaded, every card that was tapped. */
  readonly selected: Card[];
  /** The selection is the second card of a refused pair, so a tap on it confirms it rather than lets it go. */
  readonly isLeftOver?: boolean;
  readonly marked?: Move;
  readonly lit?: Card[];
  readonly litAs?: "reason";
  /** A refusal or the coach's answer. It stands in the tip's place until the next thing happens. */
  readonly said?: Line;
  /** What a screen reader hears of the move that has just been made here. */
  readonly spoken?: () => string;
  /** The game has just been won here, and the win is on show. */
  readonly isCelebrating?: boolean;
  /** The player has been told that no matches are left. */
  readonly isBlocked?: boolean;
}

/** A piece of the page around the board. */
export interface Part {
  element: HTMLElement;
  draw(state: TableState): void;
}

/** Skips drawing what is there already, which would lose the focus and be read aloud again. */
export function unlessSame<T>(draw: (value: T) => void, keyOf: (value: T) => unknown = JSON.stringify) {
  let drawn: unknown;
  return (value: T): void => {
    const key = keyOf(value);
    if (key !== drawn) draw(value);
    drawn = key;
  };
}

import type { Deal, Game, View } from "../engine/types";
import { isDeckText, isFlag, isRuleSet, isText, isWhole, listOf, oneOf, optional, shape } from "./checks";

/** Where a game is saved: one of the free slots, a daily's date, or another challenge's id. */
export type Slot = string;

export const freeSlot: Slot = "free";
/** Games with a goal have a slot of their own, where an earlier release will not take them for games without. */
const freeGoalSlot: Slot = "free-goal";
export const freeSlots = [freeSlot, freeGoalSlot];

export function freeSlotOf({ goal }: Deal): Slot {
  return goal ? freeGoalSlot : freeSlot;
}

/** A deal, with its number if it has one. */
export interface NamedDeal extends Deal {
  deal?: number;
}

/** A game with its whole undo history, which is its log. */
export interface Save extends Game, NamedDeal {
  elapsedMs: number;
  /** The local date of the first move. A daily that was played on its own date has longer to count for the streak. */
  playedOn?: string;
  /** The player has seen the coach's advice on this deal. */
  assisted?: boolean;
  /** Set for a daily whose result was already in. */
  practice?: boolean;
  /** When the log last changed, in milliseconds since 1970. */
  savedAt?: number;
  /** A copy of what the engine makes of the log, to show until the engine has loaded. */
  view?: View;
}

const isView = shape<View>({
  status: oneOf("playing", "blocked", "won"),
  moves: isWhole,
  cardsLeft: isWhole,
  canUndo: isFlag,
  pass: isWhole,
  pyramid: listOf(isText),
  open: listOf(isText),
  stock: listOf(isText),
  waste: listOf(isText),
  legal: listOf(isText),
});

export const isSave = shape<Save>({
  deck: isDeckText,
  rules: isRuleSet,
  goal: optional(isText),
  log: isText,
  deal: optional(isWhole),
  elapsedMs: isWhole,
  playedOn: optional(isText),
  assisted: optional(isFlag),
  practice: optional(isFlag),
  savedAt: optional(isWhole),
  view: optional(isView),
});

/** A game of the deal with no move made. */
export function newSave({ deck, rules, goal, deal }: NamedDeal): Save {
  return { deck, rules, goal, deal, log: "", elapsedMs: 0 };
}

/** Whether the game has been begun and not won. Such a game is never dropped unless the player says so. */
export function isUnfinished(save: Save | undefined): boolean {
  return !!save?.log && save.view?.status !== "won";
}

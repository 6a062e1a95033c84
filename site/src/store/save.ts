import { dealKey } from "../engine/compare";
import type { Deal, Game, View } from "../engine/types";
import { uniqueId } from "../lib/id";
import { isDeckText, isFlag, isRuleSet, isText, isWhole, listOf, oneOf, optional, shape } from "./checks";

/** A deal, with its number if it has one. */
export interface NamedDeal extends Deal {
  deal?: number;
  /** The difficulty that it was picked for, from 1 to 5, which the next random deal keeps. */
  grade?: number;
}

/** A game with its whole undo history, which is its log. */
export interface Save extends Game, NamedDeal {
  /** The same on every device. The first game of a challenge has the challenge's id, as a player gets one attempt. */
  id: string;
  /** The id of the challenge that it is a game of. A free game has none. */
  challenge?: string;
  /** Set once, after which the game never changes. A game that is restarted or discarded is `dropped`. */
  ended?: "won" | "resigned" | "dropped";
  elapsedMs: number;
  /** The local date of the first move. A daily that was played on its own date has longer to count for the streak. */
  playedOn?: string;
  /** The player has seen the coach's advice on this deal. */
  assisted?: boolean;
  /** Whether this device's statistics count it as played. Its first move here settles that. */
  counts?: boolean;
  /** When it was last played, in milliseconds since 1970. */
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
  id: isText,
  challenge: optional(isText),
  ended: optional(oneOf("won", "resigned", "dropped")),
  deck: isDeckText,
  rules: isRuleSet,
  goal: optional(isText),
  log: isText,
  deal: optional(isWhole),
  grade: optional(isWhole),
  elapsedMs: isWhole,
  playedOn: optional(isText),
  assisted: optional(isFlag),
  counts: optional(isFlag),
  savedAt: optional(isWhole),
  view: optional(isView),
});

export function newGameId(): string {
  return `game-${uniqueId()}`;
}

/** An id for a game that has to give up its own. Two tabs or devices that hold the game arrive at the same one. */
export function spareIdOf(game: Game): string {
  let hash = 0;
  for (const letter of dealKey(game) + game.log) hash = (hash * 131 + letter.charCodeAt(0)) % (2 ** 45 - 55);
  return `game-${hash}`;
}

/** A game of the deal with no move made. */
export function newSave({ deck, rules, goal, deal, grade }: NamedDeal, challenge?: string): Save {
  return { id: newGameId(), challenge, deck, rules, goal, deal, grade, log: "", elapsedMs: 0 };
}

/** Whether the game has been begun and has not ended. Such a game is never dropped unless the player says so. */
export function isUnfinished(save: Save | undefined): boolean {
  return !!save?.log && !save.ended;
}

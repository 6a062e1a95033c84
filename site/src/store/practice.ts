import type { Pattern } from "../engine/types";
import { isDeckText, isFlag, isText, isWhole, listOf, mapOf, oneOf, optional, shape } from "./checks";

/** The easiest to see comes first. */
export const patterns: Pattern[] = ["partners_behind", "partners_in_front", "partners_in_line", "deadlock"];

/** How far the player has got with one pattern. */
export interface Standing {
  /** Right answers add to them, and wrong ones take some away. */
  steps: number;
  /** It stays, whatever becomes of the steps. */
  isMastered?: boolean;
  hasHadLesson?: boolean;
}

/** A classic game of the player's own, whose losing move is to come back as a drill. */
export interface LostGame {
  deck: string;
  log: string;
  lostOn: string;
  /** The first date on which it may come back. */
  due: string;
}

export interface Progress {
  /** The player's drills are one endless series, and `number` is the first that they have yet to answer. */
  seed: number;
  number: number;
  /** By pattern. */
  standings: Record<string, Standing>;
  /** Whether each answer was right, on the last date that had any. */
  day: { date: string; answers: boolean[] };
  lost: LostGame[];
  /** After a lesson, the drills up to a number are on its pattern. */
  focus?: { pattern: Pattern; until: number };
}

export const isProgress = shape<Progress>({
  seed: isWhole,
  number: isWhole,
  standings: mapOf(shape<Standing>({ steps: isWhole, isMastered: optional(isFlag), hasHadLesson: optional(isFlag) })),
  day: shape<Progress["day"]>({ date: isText, answers: listOf(isFlag) }),
  lost: listOf(shape<LostGame>({ deck: isDeckText, log: isText, lostOn: isText, due: isText })),
  focus: optional(shape<Required<Progress>["focus"]>({ pattern: oneOf(...patterns), until: isWhole })),
});

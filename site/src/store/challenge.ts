import type { Card } from "../engine/cards";
import type { Rules } from "../engine/rules";
import { isDeck, isRuleSet, isText, isWhole, oneOf, optional, shape } from "./checks";

export const dailyId = (date: string) => `daily-${date}`;
export const bonusId = (date: string) => `bonus-${date}`;

/** Only a daily's id has one. */
export function dateOfDaily(id: string): string | undefined {
  return id.match(/^daily-(\d{4}-\d\d-\d\d)$/)?.[1];
}

/** Whether a challenge is ranked on a world board, as a daily and a bonus are. */
export function isForEveryone(id: string): boolean {
  return /^(daily|bonus)-/.test(id);
}

/** A challenge that has opened, as the API gives it. */
export interface StoredChallenge {
  id: string;
  kind: "daily" | "bonus" | "friends" | "event";
  /** It may be empty. */
  name: string;
  date: string;
  /** A daily's, from 1 on the operator's first date. */
  number?: number;
  deck: Card[];
  deal?: number;
  rules: Rules;
  goal: string;
  par: number;
  /** A daily's, from 1, gentle, to 5, fiendish. */
  difficulty?: number;
  closesAt: string;
  createdBy?: Maker;
}

interface Maker {
  id: string;
  name: string;
}

export const isStoredChallenge = shape<StoredChallenge>({
  id: isText,
  kind: oneOf("daily", "bonus", "friends", "event"),
  name: isText,
  date: isText,
  number: optional(isWhole),
  deck: isDeck,
  deal: optional(isWhole),
  rules: isRuleSet,
  goal: isText,
  par: isWhole,
  difficulty: optional(isWhole),
  closesAt: isText,
  createdBy: optional(shape<Maker>({ id: isText, name: isText })),
});

import type { Card } from "../engine/cards";
import type { Rules } from "../engine/rules";
import { isDeck, isRuleSet, isText, isWhole, oneOf, optional, shape } from "./checks";

/** A challenge that has opened, as the API gives it. */
export interface StoredChallenge {
  id: string;
  kind: "daily" | "bonus" | "friends" | "event";
  /** It may be empty. */
  name: string;
  date: string;
  deck: Card[];
  deal?: number;
  rules: Rules;
  goal: string;
  par: number;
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
  deck: isDeck,
  deal: optional(isWhole),
  rules: isRuleSet,
  goal: isText,
  par: isWhole,
  closesAt: isText,
  createdBy: optional(shape<Maker>({ id: isText, name: isText })),
});

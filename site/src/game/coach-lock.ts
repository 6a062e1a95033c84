import { ruleSets } from "../engine/rules";
import type { Deal } from "../engine/types";
import type { Dailies } from "./dailies";
import type { Results } from "./results";

interface Parts {
  dailies: Dailies;
  results: Results;
}

/** The coach keeps away from an open daily's deck, wherever it is played, until the player's result is in. */
export function isCoachLocked({ dailies, results }: Parts, deck: string): boolean {
  return dailies
    .allKnown()
    .some((daily) => daily.deck.join(" ") === deck && !dailies.isClosed(daily) && !results.has(daily.date));
}

/** The one exception. With unlimited passes, a loss does not depend on the stock's order, so it gives nothing away. */
export function mayExplainLoss(parts: Parts, { deck, rules }: Deal): boolean {
  return !ruleSets[rules].passes || !isCoachLocked(parts, deck);
}

import { ruleSets } from "../engine/rules";
import type { Deal } from "../engine/types";
import type { Challenges } from "./challenges";
import type { Results } from "./results";

interface Parts {
  challenges: Challenges;
  results: Results;
}

/** The coach keeps away from an open challenge's deck, wherever it is played, until the player's result is in. */
export function isCoachLocked({ challenges, results }: Parts, deck: string): boolean {
  return challenges
    .allKnown()
    .some((each) => each.deck === deck && !challenges.isClosed(each) && !results.has(each.slot));
}

/** The one exception. With unlimited passes, a loss does not depend on the stock's order, so it gives nothing away. */
export function mayExplainLoss(parts: Parts, { deck, rules }: Deal): boolean {
  return !ruleSets[rules].passes || !isCoachLocked(parts, deck);
}

import type { Challenges } from "./challenges";
import type { Results } from "./results";

interface Parts {
  challenges: Challenges;
  results: Results;
}

/** The coach keeps away from an open challenge's deck, wherever it is played, until the player's result is in. */
export function isCoachLocked({ challenges, results }: Parts, deck: string): boolean {
  return challenges.knownOpen().some((each) => each.deck === deck && !results.has(each.slot));
}

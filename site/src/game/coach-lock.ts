import type { Dailies } from "./dailies";
import type { Results } from "./results";

/** The coach keeps away from an open daily's deck, wherever it is played, until the player's result is in. */
export function isCoachLocked({ dailies, results }: { dailies: Dailies; results: Results }, deck: string): boolean {
  return dailies
    .allKnown()
    .some((daily) => daily.deck.join(" ") === deck && !dailies.isClosed(daily) && !results.has(daily.date));
}

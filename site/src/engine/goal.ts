// What the page must know of a goal to show it. Only the engine says how far a game has got.
import { pyramidSize } from "./cards";

/** The page leaves the usual goal unsaid. */
export function unlessClear(goal: string | undefined): string | undefined {
  return goal === "clear" ? undefined : goal;
}

/** The rank of "cards:7" or "cards:7:2", as in a card's text. */
export function rankHunted(goal: string | undefined): string | undefined {
  return goal?.match(/^cards:(.)/)?.[1];
}

/** How many cards or points a goal takes. */
export function goalSize(goal: string | undefined): number {
  if (!goal) return pyramidSize;
  const [, points, cards = 4] = goal.split(":");
  return Number(rankHunted(goal) ? cards : points);
}

/** Whether a goal takes only some of a rank's four cards. */
export function isPartHunt(goal: string): boolean {
  return !!rankHunted(goal) && goalSize(goal) < 4;
}

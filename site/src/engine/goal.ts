// What the page must know of a goal to show it. Only the engine says how far a game has got.
import { pyramidSize } from "./cards";

/** The page leaves the usual goal unsaid. */
export function unlessClear(goal: string | undefined): string | undefined {
  return goal === "clear" ? undefined : goal;
}

/** The rank of "cards:7", as in a card's text. */
export function rankHunted(goal: string | undefined): string | undefined {
  return goal?.match(/^cards:(.)$/)?.[1];
}

/** How many cards or points a goal takes. */
export function goalSize(goal: string | undefined): number {
  if (!goal) return pyramidSize;
  return rankHunted(goal) ? 4 : Number(goal.split(":")[1]);
}

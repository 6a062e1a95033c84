// Decides which of this device's save and the account's holds a slot. The other goes on the shelf if it is unfinished.
import { continues, isSameDeal } from "../../../engine/compare";
import { isUnfinished, type Save } from "../../../store/save";

/** Which of the two have changed since they last agreed. Both have if they never did. */
export interface Changed {
  mine: boolean;
  theirs: boolean;
}

export function compare(mine: Save, theirs: Save, changed: Changed): "mine" | "theirs" | "ask" {
  // A change on one side alone was made knowing the other: it is a restart, a new game, or a choice already made.
  if (!changed.theirs) return "mine";
  if (!changed.mine || continues(theirs, mine)) return "theirs";
  if (continues(mine, theirs)) return "mine";
  // Two ways through one deal are one game to the player, so they choose.
  if (isSameDeal(mine, theirs)) return isUnfinished(mine) || isUnfinished(theirs) ? "ask" : "theirs";
  return isUnfinished(theirs) && !isUnfinished(mine) ? "theirs" : "mine";
}

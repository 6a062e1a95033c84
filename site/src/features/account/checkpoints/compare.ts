// Decides which of two copies of a game stands: this device's, or the account's.
import { continues, isSameDeal } from "../../../engine/compare";
import type { Save } from "../../../store/save";

/** Which of the two have changed since they last agreed. Both have if they never did. */
export interface Changed {
  mine: boolean;
  theirs: boolean;
}

export function compare(mine: Save, theirs: Save, changed: Changed): "mine" | "theirs" | "ask" {
  if (!changed.theirs) return "mine";
  // Another program has put another game under this id.
  if (!isSameDeal(mine, theirs)) return "theirs";
  if (mine.ended) return "mine";
  // A change on one side alone was made knowing the other: it is a later move, or a choice already made.
  if (theirs.ended || !changed.mine || continues(theirs, mine)) return "theirs";
  return continues(mine, theirs) ? "mine" : "ask";
}

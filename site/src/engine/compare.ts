import type { Deal, Game } from "./types";

export function isSameDeal(a: Deal, b: Deal): boolean {
  return a.deck === b.deck && a.rules === b.rules;
}

/** Whether `longer` holds every move of `shorter`, in order. Undos are moves too, so a log only ever grows. */
export function continues(longer: Game, shorter: Game): boolean {
  return isSameDeal(longer, shorter) && (!shorter.log || `${longer.log} `.startsWith(`${shorter.log} `));
}

import type { Deal, Game } from "./types";

export function isSameDeal(a: Deal, b: Deal): boolean {
  return a.deck === b.deck && a.rules === b.rules && a.goal === b.goal;
}

/** Text that is the same for the same deal. It is stored, so its form must not change. */
export function dealKey({ deck, rules, goal }: Deal): string {
  return [deck.replaceAll(" ", ""), rules, ...(goal ? [goal] : [])].join("/");
}

/** Whether `longer` holds every move of `shorter`, in order. Undos are moves too, so a log only ever grows. */
export function continues(longer: Game, shorter: Game): boolean {
  return isSameDeal(longer, shorter) && (!shorter.log || `${longer.log} `.startsWith(`${shorter.log} `));
}

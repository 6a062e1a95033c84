import type { Engine } from "../engine/engine";
import { delay } from "../lib/schedule";
import type { Save } from "../store/save";
import type { Challenges } from "./challenges";
import type { Results } from "./results";

interface Parts {
  challenges: Challenges;
  engine: Engine;
  results: Results;
}

/** A poor network holds nobody up for longer. */
const patienceMs = 3000;

/**
 * The coach keeps away from an open challenge's deck, and from any that plays the same, until the player's result is
 * in. This goes by what is at hand, and so only decides what to show. `coachLock` decides what may be done.
 */
export function isCoachLocked({ challenges, engine, results }: Parts, deck: string): boolean {
  const keyOf = (cards: string) => (engine.isLoaded ? engine.pyramidKey(cards) : cards);
  return challenges.knownOpen().some((each) => !results.has(each.id) && keyOf(each.deck) === keyOf(deck));
}

/** A pasted deck may be a daily or a bonus that this browser lacks. It is `unchecked` until the server has told. */
export async function coachLock(
  parts: Parts,
  { deal, deck, challenge }: Pick<Save, "deal" | "deck" | "challenge">,
): Promise<"locked" | "unchecked" | undefined> {
  const isChecked = deal || challenge || (await Promise.race([parts.challenges.fetchOpen(), delay(patienceMs)]));
  await parts.engine.load();
  if (isCoachLocked(parts, deck)) return "locked";
  return isChecked ? undefined : "unchecked";
}

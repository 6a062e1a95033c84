// Between the browser's saves and the API's checkpoints.
import type { BodyOf, Schemas } from "../../../api/types";
import { isSameDeal } from "../../../engine/compare";
import { numberedDeck } from "../../../engine/deal";
import { unlessClear } from "../../../engine/goal";
import type { Core } from "../../../game/core";
import { isDate } from "../../../lib/dates";
import { freeSlotOf, freeSlots, type Save, type Slot } from "../../../store/save";

export type Checkpoint = Schemas["Checkpoint"];

export function draftOf(slot: Slot, save: Save): BodyOf<"saveCheckpoint"> {
  const { deal, deck, rules, goal, log, elapsedMs, playedOn, assisted } = save;
  const progress = { log, elapsedMs, playedOn, assisted };
  if (freeSlots.includes(slot)) return { ...(deal ? { deal } : { deck }), rules, goal, ...progress };
  return { ...(isDate(slot) ? { date: slot } : { challenge: slot }), rules, ...progress };
}

/** Gives nothing for another game than the challenge in a challenge's slot, which another program may have put there. */
export async function saveOf({ challenges, engine }: Core, checkpoint: Checkpoint): Promise<Save | undefined> {
  const { slot, deal, date, challenge, rules, goal, log, elapsedMs, playedOn, assisted, savedAt } = checkpoint;
  const named = async () => (await challenges.get(date ?? challenge ?? slot)).deck;
  const deck = deal ? numberedDeck(deal) : (checkpoint.deck?.join(" ") ?? (await named()));
  const progress = { log, elapsedMs, playedOn, assisted, savedAt: Date.parse(savedAt) };
  const save = { deck, deal, rules, goal: unlessClear(goal), ...progress };
  const fits = freeSlots.includes(slot) ? freeSlotOf(save) === slot : isSameDeal(save, await challenges.get(slot));
  return fits ? { ...save, view: engine.viewOf(save) } : undefined;
}

// Between the browser's saves and the API's checkpoints.
import type { BodyOf, Schemas } from "../../../api/types";
import { isSameDeal } from "../../../engine/compare";
import { numberedDeck } from "../../../engine/deal";
import type { Core } from "../../../game/core";
import { dealOf } from "../../../game/dailies";
import { freeSlot, type Save, type Slot } from "../../../store/save";

export type Checkpoint = Schemas["Checkpoint"];

export function draftOf(slot: Slot, save: Save): BodyOf<"saveCheckpoint"> {
  const { deal, deck, rules, log, elapsedMs, playedOn, assisted } = save;
  const source = slot !== freeSlot ? { date: slot } : deal ? { deal } : { deck };
  return { ...source, rules, log, elapsedMs, playedOn, assisted };
}

/** Gives nothing for another game than the daily in a daily's slot, which another program may have put there. */
export async function saveOf({ dailies, engine }: Core, checkpoint: Checkpoint): Promise<Save | undefined> {
  const { slot, deal, date = "", rules, log, elapsedMs, playedOn, assisted, savedAt } = checkpoint;
  const deck = deal ? numberedDeck(deal) : (checkpoint.deck ?? (await dailies.get(date)).deck).join(" ");
  const save = { deck, deal, rules, log, elapsedMs, playedOn, assisted, savedAt: Date.parse(savedAt) };
  if (slot !== freeSlot && !isSameDeal(save, dealOf(await dailies.get(slot)))) return undefined;
  return { ...save, view: engine.viewOf(save) };
}

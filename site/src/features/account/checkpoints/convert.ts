// Between the browser's saves and the API's checkpoints.
import type { BodyOf, Schemas } from "../../../api/types";
import { isSameDeal } from "../../../engine/compare";
import { numberedDeck } from "../../../engine/deal";
import { unlessClear } from "../../../engine/goal";
import type { Core } from "../../../game/core";
import { isDate } from "../../../lib/dates";
import { dailyId, isForEveryone } from "../../../store/challenge";
import type { Save } from "../../../store/save";

export type Checkpoint = Schemas["Checkpoint"];

/** A game's slot is its id, but the API gives a daily's as its date. */
export function idOf({ slot }: Checkpoint): string {
  return isDate(slot) ? dailyId(slot) : slot;
}

export function draftOf(save: Save): BodyOf<"saveCheckpoint"> {
  const { challenge, deal, deck, rules, goal, log, elapsedMs, playedOn, assisted, ended } = save;
  const setup = challenge ? { challenge } : { ...(deal ? { deal } : { deck }), goal };
  return { ...setup, rules, log, elapsedMs, playedOn, assisted, ended: !!ended };
}

/** Gives nothing for another game than the challenge's that a program has saved as the challenge. */
export async function saveOf({ challenges, engine }: Core, checkpoint: Checkpoint): Promise<Save | undefined> {
  const { deal, date, rules, goal, log, elapsedMs, playedOn, assisted, status, savedAt } = checkpoint;
  const id = idOf(checkpoint);
  const named = checkpoint.challenge ?? (date && dailyId(date)) ?? (isForEveryone(id) ? id : undefined);
  const challenge = named ? await challenges.get(named) : undefined;
  const deck = deal ? numberedDeck(deal) : (checkpoint.deck?.join(" ") ?? challenge?.deck ?? "");
  const game = { deck, deal: deal ?? challenge?.deal, rules, goal: unlessClear(goal), log };
  const isOfChallenge = !!challenge && isSameDeal(game, challenge);
  if (id === named && !isOfChallenge) return undefined;
  return {
    ...{ id, challenge: isOfChallenge ? named : undefined, ...game, elapsedMs, playedOn, assisted },
    ended: status === "won" ? "won" : checkpoint.ended ? "resigned" : undefined,
    savedAt: Date.parse(savedAt),
    view: engine.viewOf(game),
  };
}

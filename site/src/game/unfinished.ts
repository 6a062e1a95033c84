import { isUnfinished, type Slot } from "../store/save";
import type { Saves, SlotGame } from "../store/saves";
import { isSameScore, type Results, scoreOf } from "./results";

interface Parts {
  saves: Saves;
  results: Results;
}

/** Whether a slot's game has been begun, and has neither been won nor been given up as it stands. */
export function isUnderWay({ saves, results }: Parts, slot: Slot): boolean {
  const [save, day] = [saves.peek(slot), results.has(slot) && results.on(slot)];
  return isUnfinished(save) && !(day && save?.view && isSameScore(scoreOf(save.view), day));
}

/** Every game that the player could go back to: those in slots, latest first, and then the shelf's. */
export function unfinishedGames(parts: Parts): (SlotGame & { isShelved?: true })[] {
  const { saves } = parts;
  const held = saves.slots().flatMap((slot) => {
    const save = saves.peek(slot);
    return save && isUnderWay(parts, slot) ? { slot, save } : [];
  });
  held.sort((a, b) => (b.save.savedAt ?? 0) - (a.save.savedAt ?? 0));
  return [...held, ...saves.shelved().map((game) => ({ ...game, isShelved: true as const }))];
}

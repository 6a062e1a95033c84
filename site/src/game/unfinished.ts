import { isSameScore, scoreOf } from "../store/result";
import { isUnfinished, type Save } from "../store/save";
import type { Saves } from "../store/saves";
import type { Results } from "./results";

interface Parts {
  saves: Saves;
  results: Results;
}

/** Whether a game has been begun and has not ended, here or by being given up as it stands somewhere else. */
export function isUnderWay({ results }: Pick<Parts, "results">, save: Save | undefined): boolean {
  const result = !!save && save.id === save.challenge && results.has(save.id) && results.on(save.id);
  return isUnfinished(save) && !(result && save?.view && isSameScore(scoreOf(save.view), result));
}

/** Every game that the player could go back to, latest first. */
export function unfinishedGames(parts: Parts): Save[] {
  return parts.saves.all().filter((save) => isUnderWay(parts, save));
}

import type { Slot } from "../store/save";
import type { Saves } from "../store/saves";
import type { Analyses } from "./analyses";
import { isSameScore, type Results, scoreOf } from "./results";
import { trailOf } from "./trail";

interface Parts {
  analyses: Analyses;
  results: Results;
  saves: Saves;
}

/**
 * Has the coach score a result, if its game ended here and is still in its slot. One that was given up with moves left
 * gets no score, as stopping early would earn a perfect one.
 */
export async function assess({ analyses, results, saves }: Parts, slot: Slot): Promise<void> {
  const [day, save] = [results.on(slot), saves.peek(slot)];
  const isDue = day?.trail && day.skill === undefined && (day.outcome === "won" || day.wasStuck);
  if (!isDue || !save?.view || !isSameScore(scoreOf(save.view), day)) return;
  const review = await analyses.of("review", save).answer.catch(() => undefined);
  if (review && !review.incomplete)
    results.annotate(slot, day, { skill: review.skill, trail: trailOf(save.log, day, review.choices) });
}

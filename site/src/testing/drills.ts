// Stored progress that makes a test's drills the same every time.
import type { Drill } from "../engine/types";
import { type Progress, patterns } from "../store/practice";
import { engineExports } from "./engine";

export function progressAt(steps: number, seed = 1, isMastered = false): Progress {
  const standings = Object.fromEntries(patterns.map((pattern) => [pattern, { steps, isMastered }]));
  return { seed, number: 0, standings, day: { date: "", answers: [] }, lost: [] };
}

/** Finds progress whose next drill is a trap, or is not. */
export async function firstDrill(isTrap: boolean, level = 1): Promise<{ drill: Drill; progress: Progress }> {
  const engine = await engineExports();
  for (let seed = 1; ; seed++) {
    const drill = engine.drill(seed, 0, "partners_behind", level) as Drill;
    if (drill.trap === isTrap) return { drill, progress: progressAt(2 * (level - 1), seed) };
  }
}

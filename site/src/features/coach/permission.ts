import { ruleSets } from "../../engine/rules";
import { coachLock } from "../../game/coach-lock";
import type { Needs } from "../../shell/needs";
import type { Save } from "../../store/save";
import { text } from "../../text/text";

type Context = Needs<"challenges" | "engine" | "results">;

/** Why the coach must keep away from a game, if it must. */
export async function coachRefusal(context: Context, save: Save): Promise<string | undefined> {
  const lock = await coachLock(context, save);
  return lock && text.coach[lock];
}

/** The one exception. With unlimited passes, a loss does not depend on the stock's order, so it gives nothing away. */
export async function lossRefusal(context: Context, save: Save): Promise<string | undefined> {
  return ruleSets[save.rules].passes ? coachRefusal(context, save) : undefined;
}

import { ruleSets } from "../../engine/rules";
import { isCoachLocked } from "../../game/coach-lock";
import { delay } from "../../lib/schedule";
import type { Needs } from "../../shell/needs";
import type { NamedDeal } from "../../store/save";

type Context = Needs<"challenges" | "results">;

/** A pasted deck may be an open daily or bonus that this browser has not fetched yet. A poor network holds nobody up for long. */
export async function mayUseCoach(context: Context, { deal, deck }: NamedDeal): Promise<boolean> {
  if (!deal) await Promise.race([context.challenges.fetchOpen(), delay(3000)]);
  return !isCoachLocked(context, deck);
}

/** The one exception. With unlimited passes, a loss does not depend on the stock's order, so it gives nothing away. */
export async function mayExplainLoss(context: Context, deal: NamedDeal): Promise<boolean> {
  return !ruleSets[deal.rules].passes || mayUseCoach(context, deal);
}

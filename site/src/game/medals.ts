// Medals and badges are worked out here as well as on the server, so that they show offline. A test holds the two equal.
import { dayOfMonth, span } from "../lib/dates";
import { type Medal, medalFor, type OwnResult } from "../store/result";

export const allMedals: Medal[] = ["perfect", "gold", "silver", "bronze"];

/** Each tier needs this many points for each of the month's dailies. */
const tierRates = [0.25, 1, 1.75, 2.5];

type Earned = Pick<
  OwnResult,
  "assisted" | "medal" | "outcome" | "moves" | "par" | "solvedLater" | "struck" | "refusal"
>;

export function medalOf({
  outcome,
  moves,
  par,
  solvedLater,
  assisted,
  medal,
  struck,
  refusal,
}: Earned): Medal | undefined {
  if (struck || refusal) return undefined;
  if (outcome !== "won") return solvedLater ? "bronze" : undefined;
  return medal ?? (assisted ? "bronze" : medalFor(moves - par));
}

export interface Badge {
  points: number;
  /** How many of the `tiers` the points reach. */
  tier: number;
  tiers: number[];
}

/** The badge of the month that holds a date, from that month's results. `firstDate` is that of daily number 1. */
export function badgeOf(date: string, results: Earned[], firstDate: string): Badge {
  const [start, end] = span("month", date);
  const dailies = dayOfMonth(end) - (firstDate > start ? dayOfMonth(firstDate) - 1 : 0);
  const tiers = tierRates.map((rate) => Math.ceil(rate * dailies));
  const points = results
    .flatMap((result) => medalOf(result) ?? [])
    .reduce((sum, medal) => sum + 4 - allMedals.indexOf(medal), 0);
  return { points, tiers, tier: tiers.filter((needed) => points >= needed).length };
}

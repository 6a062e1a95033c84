import { crowd } from "../game/results";
import type { Verified } from "../store/result";
import { text } from "../text/text";

/** Such as "Rank 3 of 120". */
export function rankLine({ verified }: { verified?: Pick<Verified, "rank" | "players"> }): string | undefined {
  return verified?.rank && verified.players >= crowd ? text.today.rank(verified.rank, verified.players) : undefined;
}

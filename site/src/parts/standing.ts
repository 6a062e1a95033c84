import type { OwnResult } from "../store/result";
import { text } from "../text/text";

/** Among fewer players than this, a rank in the world, a percentage or a chart says nothing. */
export const crowd = 10;

/** Such as "Rank 3 of 120". */
export function rankLine({ verified }: Pick<OwnResult, "verified">): string | undefined {
  return verified?.rank && verified.players >= crowd ? text.today.rank(verified.rank, verified.players) : undefined;
}

import { sharedAddress, sharedChallengeAddress } from "../../game/addresses";
import { type Challenge, isDaily } from "../../game/challenges";
import { medalOf } from "../../game/medals";
import { crowd } from "../../game/results";
import { trailPicture } from "../../game/trail";
import { siteName, siteUrl } from "../../lib/site";
import { withRules } from "../../parts/game-name";
import { isForEveryone } from "../../store/challenge";
import type { Medal, OwnResult, Score, Verified } from "../../store/result";
import { text } from "../../text/text";

const medalSigns: Record<Medal, string> = { perfect: "💎", gold: "🥇", silver: "🥈", bronze: "🥉" };

/** The whole percentage of the other players that a result beat. It reaches 100 only by beating them all. */
export function shareBeaten({ beaten, players }: Verified): number | undefined {
  return beaten === undefined || players < crowd ? undefined : Math.floor((100 * beaten) / (players - 1));
}

/** What a score asks of a friend. Nobody beats par. */
export function dareOf({ outcome, moves }: Score, par: number): "beat" | "match" | "outdo" {
  if (outcome !== "won") return "outdo";
  return moves === par ? "match" : "beat";
}

/** The text that a player shares. It names no card and no move. */
export function summaryOf(challenge: Challenge, day: OwnResult, streak: number): string {
  const [{ id }, daily] = [challenge, isDaily(challenge) && challenge];
  const { outcome, moves, par, verified, assisted, skill, trail } = day;
  const { shared } = text;
  const [beaten, medal] = [verified && shareBeaten(verified), medalOf(day)];
  const sign = medal ? medalSigns[medal] : "🔻";
  const score = outcome === "won" ? shared.won(moves, par, !!assisted) : shared.notWon(day);
  const lines = [
    daily
      ? withRules(shared.title(siteName(), daily.number, daily.difficulty), daily)
      : `${siteName()} · ${text.challenges.heading(challenge)}`,
    `${outcome === "won" ? sign : "🔻"} ${score}`,
    day.solvedLater && `${sign} ${text.shared.solvedLater}`,
    trail && trailPicture(trail),
    skill !== undefined && shared.skill(skill),
    !!beaten && shared.beat(beaten),
    daily && streak > 1 && shared.streak(streak),
    shared.dares[dareOf(day, par)],
    // Friends are sent to the game, and the world to the result.
    siteUrl(verified && isForEveryone(id) ? sharedAddress(verified.id) : sharedChallengeAddress(id)),
  ];
  return lines.filter(Boolean).join("\n");
}

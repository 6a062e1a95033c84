import { dailyAddress, resultAddress } from "../../game/addresses";
import { medalOf } from "../../game/medals";
import { trailPicture } from "../../game/trail";
import type { Daily, Day, Medal, Verified } from "../../store/daily";
import { text } from "../../text/text";

const medalSigns: Record<Medal, string> = { perfect: "💎", gold: "🥇", silver: "🥈", bronze: "🥉" };

/** The whole percentage of the other players that a result beat. It reaches 100 only by beating them all. */
export function shareBeaten({ beaten, players }: Verified): number | undefined {
  return beaten === undefined || players < 2 ? undefined : Math.floor((100 * beaten) / (players - 1));
}

/** The text that a player shares. It names no card and no move. */
export function dailySummary(daily: Daily, day: Day, streak: number, origin: string): string {
  const { outcome, moves, cardsLeft, par, verified, assisted, wasStuck, skill, trail } = day;
  const { shared } = text.result;
  const [beaten, medal] = [verified && shareBeaten(verified), medalOf(day)];
  const score = outcome === "won" ? shared.won(moves, par, !!assisted) : shared.notWon(cardsLeft, !!wasStuck);
  const lines = [
    shared.title(daily.number, daily.difficulty),
    `${medal ? medalSigns[medal] : "🔻"} ${score}`,
    trail && trailPicture(trail),
    skill !== undefined && shared.skill(skill),
    !!beaten && shared.beat(beaten),
    streak > 1 && shared.streak(streak),
    origin + (verified ? resultAddress(verified.id) : dailyAddress(daily.date)),
  ];
  return lines.filter(Boolean).join("\n");
}

// A streak that can still be saved, or that has ended.
import { dailyAddress, todayAddress } from "../../game/addresses";
import { addDays } from "../../lib/dates";
import type { Needs } from "../../shell/needs";
import { dailyId } from "../../store/challenge";
import { text } from "../../text/text";
import type { TodayLine } from "./line";

type Context = Needs<"go" | "results" | "saves" | "today">;

export function streakLine(context: Context): TodayLine | undefined {
  return rescue(context) ?? ending(context);
}

/** Walks back over the days that were won or still can be. A gap matters only if a win lies behind it. */
function rescue({ results, saves, today, go }: Context): TodayLine | undefined {
  const gaps: { date: string; deadline: number }[] = [];
  let [days, gapsInside] = [Number(!!results.on(dailyId(today.date))?.inStreak), 0];
  for (let date = today.yesterday; ; date = addDays(date, -1)) {
    const id = dailyId(date);
    if (results.on(id)?.inStreak) [days, gapsInside] = [days + 1, gaps.length];
    else {
      const deadline = results.deadline(id, saves.peek(id));
      if (!deadline) break;
      gaps.push({ date, deadline });
    }
  }
  const [soonest] = gaps.slice(0, gapsInside).sort((a, b) => a.deadline - b.deadline);
  if (!soonest) return undefined;
  const { date, deadline } = soonest;
  const { canSave, facts, saveBy, thenMore } = text.today;
  const detail = facts(saveBy(date, deadline), gapsInside > 1 && thenMore(gapsInside - 1));
  return { icon: "flame", title: canSave(days), detail, run: () => go.to(dailyAddress(date)) };
}

/** It is said until the player has played again. One day is no streak to mourn. */
function ending({ results, today, go }: Context): TodayLine | undefined {
  const byDate = results.byDate("daily");
  const wins = Object.keys(byDate).filter((date) => byDate[date]?.inStreak);
  const last = wins.sort().at(-1);
  if (!last || last >= today.yesterday || results.has(dailyId(today.date))) return undefined;
  // The day that broke it may have a result. One after that has been told already.
  if (Object.keys(byDate).some((date) => date > addDays(last, 1))) return undefined;
  let days = 1;
  while (byDate[addDays(last, -days)]?.inStreak) days++;
  if (days < 2) return undefined;
  const [title, detail] = [text.today.ended(days), text.today.startAnother];
  return { icon: "flame", title, detail, run: () => go.to(todayAddress) };
}

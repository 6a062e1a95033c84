// Puts a daily on the table, and moves on to the next at midnight.

import { codeOf } from "../../api/errors";
import { todayAddress } from "../../game/addresses";
import type { Challenge } from "../../game/challenges";
import { isDate } from "../../lib/dates";
import { messageOf } from "../../lib/errors";
import { onShown } from "../../lib/page-events";
import type { Needs } from "../../shell/needs";
import { dailyId, isForEveryone } from "../../store/challenge";
import { text } from "../../text/text";
import { sentences } from "../../ui/blocks";

type Context = Needs<"challenges" | "dialogs" | "go" | "notices" | "results" | "sessions" | "table" | "today">;

/** Opens the daily for a date or, with none, the player's today. */
export async function openDaily(context: Context, date: string | undefined, isWanted: () => boolean): Promise<void> {
  const { challenges, sessions, today } = context;
  if (date && !isDate(date)) throw new Error(text.daily.notADate(date, today.date));
  try {
    const daily = await (date ? challenges.get(dailyId(date)) : todaysDaily(context));
    if (!isWanted()) return;
    sessions.openChallenge(daily);
    if (daily.date > today.date) explainTomorrows(context, daily);
  } catch (error) {
    if (isWanted()) explain(context, error, date ?? today.date);
  }
}

/** Only the server's clock decides what is open, so a device whose date is wrong gets the server's today. */
async function todaysDaily({ challenges, today, notices }: Context): Promise<Challenge> {
  const { date } = today;
  try {
    return await challenges.get(dailyId(date));
  } catch (error) {
    const code = codeOf(error);
    if (code !== "not_open" && code !== "not_found") throw error;
    const daily = await challenges.followServer();
    notices.show("address", code === "not_open" ? text.daily.clockAhead(date) : text.daily.clockBehind(date));
    return daily;
  }
}

function explain({ table, go }: Context, error: unknown, date: string): void {
  const code = codeOf(error);
  if (code === "not_open") table.showDeadEnd(text.daily.notOpenTitle, text.daily.notOpen(date));
  else if (code === "not_found") table.showDeadEnd(text.daily.beforeFirstTitle, text.daily.beforeFirst(date));
  else {
    const retry = { label: text.common.tryAgain, run: go.reopen };
    table.showDeadEnd(text.daily.notAtHandTitle, sentences(messageOf(error), text.daily.notAtHand(date)), retry);
  }
}

function explainTomorrows({ notices, results, today, go }: Context, { id, date }: Challenge): void {
  const offer = results.has(dailyId(today.date))
    ? undefined
    : { label: text.menu.today, run: () => go.to(todayAddress) };
  notices.show("address", () => date > today.date && !results.has(id) && text.daily.tomorrows(date), offer);
}

export function offerToday({ today, results, notices, go }: Context): void {
  const play = { label: text.daily.playIt, run: () => go.to(todayAddress) };
  notices.show("address", () => !results.has(dailyId(today.date)) && text.daily.newDaily, play);
}

/** A game under way keeps its date, also across a reload. One that is won or untouched gives way to the new daily. */
function turnTheDay(context: Context, ended: string): void {
  const { sessions, challenges, today, notices, go } = context;
  const session = sessions.current;
  const asksForToday = !/[?&](date|deal|deck|challenge)=/.test(location.search);
  const isOfEnded = !!session?.challenge && isForEveryone(session.challenge.id) && session.challenge.date === ended;
  void challenges.fetchOpen();
  if (session?.daily?.date === today.date) notices.dismiss("address");
  else if (!asksForToday && !isOfEnded) offerToday(context);
  else if (session?.challenge && session.save.log && !session.isWon) {
    if (asksForToday) go.pin(session.challenge.date);
    offerToday(context);
  } else void moveOn(context);
}

/** Dealing would close a dialog that is about the last game, with whatever has been typed in it. So it waits. */
async function moveOn({ dialogs, sessions, go }: Context): Promise<void> {
  const [session, query] = [sessions.current, location.search];
  await dialogs.whenClosed();
  if (sessions.current !== session || location.search !== query) return;
  if (query) go.replace(todayAddress);
  await go.reopen();
}

export function watchTheDate(context: Context): void {
  const { today, challenges, sessions, go } = context;
  today.turned.subscribe((ended) => turnTheDay(context, ended));
  setInterval(() => today.check(), 1000);
  onShown(() => today.check());
  addEventListener("online", () => {
    void challenges.fetchOpen();
    if (!sessions.current) void go.reopen();
  });
}

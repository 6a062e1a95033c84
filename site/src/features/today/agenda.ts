// What there is to play today.
import { challengeAddress, todayAddress } from "../../game/addresses";
import { drillsADay, Practice } from "../../game/practice";
import type { Source } from "../../lib/signal";
import type { Needs } from "../../shell/needs";
import { bonusId, dailyId } from "../../store/challenge";
import type { OwnResult } from "../../store/result";
import { text } from "../../text/text";
import type { TodayLine } from "./line";

export type AgendaNeeds = Needs<"challenges" | "go" | "records" | "results" | "show" | "today">;

/** Whatever can change the agenda. */
export function agendaSources({ challenges, results, records, today }: AgendaNeeds): Source[] {
  return [challenges.arrived, results.changed, today.turned, new Practice({ records, today }).record];
}

/** The titles are a word or two, as they share one line of the strip. */
export function agenda({ challenges, records, results, today, go, show }: AgendaNeeds): TodayLine[] {
  const [daily, bonus] = [dailyId(today.date), bonusId(today.date)];
  const [par, terms] = [challenges.known(daily)?.par, challenges.known(bonus)];
  const stateOf = (id: string, toPlay: string | undefined) => {
    const result = results.has(id) && results.on(id);
    if (!result) return { isDone: false, detail: toPlay };
    // A daily that was lost is still to do while a win would count for the streak.
    const isOwed = !!results.deadline(id);
    return { isDone: !isOwed, detail: text.today.facts(scoreText(result), isOwed && text.today.winForStreak) };
  };
  const drills = new Practice({ records, today }).answersToday.length;
  const { series } = text.calendar;
  return [
    {
      icon: "sun",
      title: series.daily,
      ...stateOf(daily, par ? text.today.par(par) : undefined),
      run: () => go.to(todayAddress),
    },
    {
      icon: "star",
      title: series.bonus,
      ...stateOf(bonus, terms && text.challenges.terms(terms)),
      run: () => go.to(challengeAddress(bonus)),
    },
    {
      icon: "target",
      title: text.practice.drills,
      isDone: drills >= drillsADay,
      detail: text.practice.today(drills, drillsADay),
      run: () => show("practice"),
    },
  ];
}

/** The account's calendar does not say how near a bonus that was given up came. */
export function scoreText(result: OwnResult): string {
  const isSketchy = result.outcome === "resigned" && result.listed && !result.verified && !result.cardsLeft;
  return isSketchy ? text.calendar.marks.resigned : text.result.score(result);
}

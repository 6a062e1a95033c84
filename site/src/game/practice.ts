// Which drill comes next, and what an answer changes.
import type { Drill, Game, Pattern } from "../engine/types";
import { addDays } from "../lib/dates";
import { isProgress, type LostGame, type Progress, patterns, type Standing } from "../store/practice";
import type { Records, Stored } from "../store/records";
import type { Drills } from "./drills";
import type { Sessions } from "./sessions";
import type { Today } from "./today";

export const drillsADay = 5;

/** A right answer is a step up, and a wrong one is a whole level down, so guessing leads nowhere. */
const stepsALevel = 2;
const topLevel = 5;
export const stepsToMaster = 12;

const drillsAfterLesson = 3;
const mostLostGames = 30;

/** A drill, and either its number in the player's series or the game of theirs that it comes from. */
export type Exercise = { drill: Drill } & ({ number: number; own?: undefined } | { own: LostGame });

export function levelOf({ steps }: Standing): number {
  return Math.min(1 + Math.floor(steps / stepsALevel), topLevel);
}

/** It keeps nothing but the stored record, so any screen may make one. */
export class Practice {
  readonly record: Stored<Progress>;
  private readonly today: Today;

  constructor({ records, today }: { records: Records; today: Today }) {
    this.record = records.named("practice", isProgress);
    this.today = today;
  }

  /** Whether each of today's answers was right. */
  get answersToday(): boolean[] {
    return answersOn(this.progress, this.today.date);
  }

  get lostGames(): LostGame[] {
    return this.progress.lost;
  }

  standing(pattern: Pattern): Standing {
    return standingOf(this.progress, pattern);
  }

  /** It stays the same until it is answered, in every tab and after a reload. */
  next(drills: Drills): Promise<Exercise> {
    if (!this.record.get()) this.record.set(this.progress);
    return this.nextAfter(this.progress, drills);
  }

  /** Has the drills that may follow one made while the player thinks. One that fails is tried again when it is due. */
  async prepareAfter(exercise: Exercise, drills: Drills): Promise<Drill[]> {
    const outcomes = [true, false].map((isRight) => answered(this.progress, exercise, isRight, this.today.date));
    const made = await Promise.allSettled(outcomes.map((progress) => this.nextAfter(progress, drills)));
    return made.flatMap((each) => (each.status === "fulfilled" ? each.value.drill : []));
  }

  answer(exercise: Exercise, isRight: boolean): void {
    this.record.set(answered(this.progress, exercise, isRight, this.today.date));
  }

  finishLesson(pattern: Pattern): void {
    const { progress } = this;
    const standings = { ...progress.standings, [pattern]: { ...this.standing(pattern), hasHadLesson: true } };
    this.record.set({ ...progress, standings, focus: { pattern, until: progress.number + drillsAfterLesson } });
  }

  /** Keeps a game that is lost, or may be, for tomorrow. It takes the place of an earlier one of the same deck. */
  noteLoss({ deck, log, rules, goal }: Game): void {
    const { progress, today } = this;
    if (rules !== "classic" || goal || progress.lost.some((game) => game.deck === deck && game.log === log)) return;
    const game = { deck, log, lostOn: today.date, due: addDays(today.date, 1) };
    this.record.set({ ...progress, lost: [...without(progress.lost, game), game].slice(-mostLostGames) });
  }

  private get progress(): Progress {
    const seed = Math.floor(Math.random() * 2 ** 32);
    return this.record.get() ?? { seed, number: 0, standings: {}, day: { date: "", answers: [] }, lost: [] };
  }

  private async nextAfter(progress: Progress, drills: Drills): Promise<Exercise> {
    const { date } = this.today;
    // A lost game always gives a trap, so two never come in a row.
    const due = answersOn(progress, date).length % 2 ? [] : progress.lost.filter((game) => game.due <= date);
    for (const own of due) {
      const drill = await drills.ofLoss({ ...own, rules: "classic" }).catch(() => "failed" as const);
      if (typeof drill === "object") return { drill, own };
      if (!drill) this.record.set({ ...this.progress, lost: without(this.progress.lost, own) });
    }
    const [{ seed, number }, pattern] = [progress, patternFor(progress)];
    return { drill: await drills.of({ seed, pattern, level: levelOf(standingOf(progress, pattern)) }, number), number };
  }
}

/** A game may be lost long before its dead end, so one that is given up is kept too, unless its deck already is. */
export function noteGamesGivenUp(parts: { records: Records; today: Today; sessions: Sessions }): void {
  const practice = new Practice(parts);
  let was = parts.sessions.current?.save;
  parts.sessions.changed.subscribe(() => {
    const save = parts.sessions.current?.save;
    const isGivenUp = save?.ended === "resigned" && was?.id === save.id && !was.ended;
    was = save;
    if (isGivenUp && !practice.lostGames.some(({ deck }) => deck === save.deck)) practice.noteLoss(save);
  });
}

function standingOf({ standings }: Progress, pattern: Pattern): Standing {
  return standings[pattern] ?? { steps: 0 };
}

function answersOn({ day }: Progress, date: string): boolean[] {
  return day.date === date ? day.answers : [];
}

function without(games: LostGame[], { deck }: LostGame): LostGame[] {
  return games.filter((game) => game.deck !== deck);
}

/** They take turns, and one that is mastered comes half as often. The deadlock waits for the others, or for its lesson. */
function patternFor(progress: Progress): Pattern {
  const { focus, number } = progress;
  if (focus && number < focus.until) return focus.pattern;
  const isMastered = (pattern: Pattern) => standingOf(progress, pattern).isMastered;
  const easier = patterns.filter((pattern) => pattern !== "deadlock");
  const inPlay = easier.every(isMastered) || standingOf(progress, "deadlock").hasHadLesson ? patterns : easier;
  const turns = [...inPlay, ...inPlay.filter((pattern) => !isMastered(pattern))];
  return turns[number % turns.length] as Pattern;
}

/** A drill that another tab has answered does not count again. */
function answered(progress: Progress, exercise: Exercise, isRight: boolean, date: string): Progress {
  const day = { date, answers: [...answersOn(progress, date), isRight] };
  const { own } = exercise;
  if (own) {
    if (!progress.lost.some(({ deck, due }) => deck === own.deck && due <= date)) return progress;
    const again = isRight ? [] : [{ ...own, due: addDays(date, 1) }];
    return { ...progress, day, lost: [...without(progress.lost, own), ...again] };
  }
  if (exercise.number < progress.number) return progress;
  const { pattern } = exercise.drill;
  const was = standingOf(progress, pattern);
  const steps = isRight ? Math.min(was.steps + 1, stepsToMaster) : Math.max(was.steps - stepsALevel, 0);
  const standing = { ...was, steps, isMastered: was.isMastered || steps === stepsToMaster };
  return { ...progress, day, number: exercise.number + 1, standings: { ...progress.standings, [pattern]: standing } };
}

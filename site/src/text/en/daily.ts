import { rich } from "../formats";
import type { Score } from "../types";
import { shortfall } from "./challenges";
import { againstPar, facts, format, nMoves } from "./format";

const { longDate, number, percent } = format;

export const grades = ["Gentle", "Easy", "Medium", "Hard", "Fiendish"];

export const daily = {
  heading: (n: number, date: string, grade: number) => facts(`#${n}`, format.shortDate(date), grades[grade - 1]),
  caption: (n: number, date: string) => facts(`Daily #${n}`, longDate(date)),
  nextIn: <T>(time: T) => rich`Next daily in ${time}`,

  notADate: (typed: string, example: string) => `“${typed}” is not a date. Write it like ${example}.`,
  notOpenTitle: "Not open yet",
  notOpen: (date: string) => `The daily for ${longDate(date)} is still to come.`,
  beforeFirstTitle: "No daily that day",
  beforeFirst: (date: string) => `${longDate(date)} is before the first challenge.`,
  notAtHandTitle: "No daily at hand",
  notAtHand: (date: string) =>
    `The daily for ${longDate(date)} is not on this device yet, but free play needs no network.`,

  clockAhead: (date: string) =>
    `This device’s clock looks wrong: ${longDate(date)} is not open yet. Here is the current daily.`,
  clockBehind: (date: string) =>
    `This device’s clock looks wrong: ${longDate(date)} is before the first daily. Here is the current daily.`,
  newDaily: "A new daily is ready.",
  playIt: "Play it",
  tomorrows: (date: string) => `This is tomorrow’s daily, for ${format.shortDate(date)}. It is already open elsewhere.`,

  preceded: (date: string) => `You already had a result for ${longDate(date)}, and the first one stands.`,
  refused: (date: string, why: string) => `Your result for ${longDate(date)} was refused. ${why}`,
};

/** The lines of the text that is shared. They name no card and no move. */
export const shared = {
  title: (site: string, n: number, grade: number) => facts(`${site} #${n}`, grades[grade - 1]),
  won: (moves: number, par: number, isAssisted: boolean) =>
    `${nMoves(moves)}, ${againstPar(moves, par)}${isAssisted ? " (assisted)" : ""}`,
  notWon: (score: Score) => (score.wasStuck ? `Stuck with ${shortfall(score)}` : `Gave up with ${shortfall(score)}`),
  /** The line above a shared link. */
  dares: { beat: "Can you beat it?", match: "Can you match it?", outdo: "Can you win it?" },
  skill: (skill: number) => `🧠 Skill ${skill}`,
  beat: (share: number) => `🏆 Better than ${percent(share)} of players`,
  streak: (days: number) => `🔥 ${number(days)}-day streak`,
  solvedLater: "Won afterwards",
};

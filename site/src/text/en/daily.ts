import { rich } from "../formats";
import type { Score } from "../types";
import { shortfall } from "./challenges";
import { againstPar, facts, format, nMoves } from "./format";

const { longDate, moment, number, percent } = format;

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

const brief = (score: Score) => (score.goal ? shortfall(score) : `${score.cardsLeft} left`);

export const result = {
  won: "You won",
  gaveUp: "You gave up",
  stuck: "Not this time",
  title: "Result",
  /** A score in a table. */
  score: (score: Score) =>
    score.outcome === "won" ? nMoves(score.moves) : `${score.wasStuck ? "Stuck" : "Gave up"}, ${brief(score)}`,
  /** The score writ large, and the line under it. */
  headline: (score: Score) => (score.outcome === "won" ? nMoves(score.moves) : shortfall(score)),
  perfect: "A perfect game, at par",
  overPar: (moves: number, par: number) => `${againstPar(moves, par)} of ${par}`,
  after: (moves: number) => `after ${nMoves(moves)}`,

  beat: <T>(share: T, others: number) =>
    rich<
      T | string
    >`You beat ${share} of ${format.plural(others, { one: "# other player", other: "# other players" })}`,
  wasPractice: (score: Score) =>
    score.outcome === "won"
      ? `That was practice. Your result stands: ${nMoves(score.moves)}.`
      : `That was practice. Your result stands: ${score.wasStuck ? "stuck" : "gave up"}, ${brief(score)}.`,
  solvedLater: "Won afterwards, in practice",
  wonLater: "You won it afterwards, so it counts for your streak.",
  winBy: (deadline: number) => `Win it in practice by ${moment(deadline)}, and it still counts for your streak.`,
  tomorrows: "That was tomorrow’s daily. Today’s is still to play.",
  streak: "Streak",
  unranked: "Unranked",

  waiting: "Waiting to upload. It is saved, and sends by itself.",
  refused: (why: string) => `Refused: ${why}`,
  verified: "Verified by the server",
  verifiedLate: "Verified, and unranked: it had closed.",
  verifiedAssisted: "Verified, and unranked: it had help.",
  struck: "This result was struck from the leaderboard by the site’s operator.",
  setAside: "This result left the leaderboard when two players became one account, as the other’s had arrived first.",

  practise: "Practise this deal",
  parSolution: "Par solution",
  watchPar: "Watch the par solution",
  playThis: "Play this deal",
  wonBy: <T>(name: T) => rich`Won by ${name}`,
  playedBy: <T>(name: T) => rich`Played to a dead end by ${name}`,
  givenUpBy: <T>(name: T) => rich`Given up by ${name}`,
  hiddenUntil: (close: string) => `The moves stay hidden until it closes: ${moment(close)}.`,
  noSuch: "There is no such result. The link may be incomplete.",

  /** The lines of the text that is shared. They name no card and no move. */
  shared: {
    title: (site: string, n: number, grade: number) => facts(`${site} #${n}`, grades[grade - 1]),
    won: (moves: number, par: number, isAssisted: boolean) =>
      `${nMoves(moves)}, ${againstPar(moves, par)}${isAssisted ? " (assisted)" : ""}`,
    notWon: (score: Score) => (score.wasStuck ? `Stuck with ${shortfall(score)}` : `Gave up with ${shortfall(score)}`),
    /** The line above a shared link. */
    dares: { beat: "Can you beat it?", match: "Can you match it?", outdo: "Can you win it?" },
    skill: (skill: number) => `🧠 Skill ${skill}`,
    beat: (share: number) => `🏆 Better than ${percent(share)} of players`,
    streak: (days: number) => `🔥 ${number(days)}-day streak`,
  },
};

export const leaderboard = {
  title: (n: number) => `Leaderboard #${n}`,
  empty: "Nobody is on this leaderboard yet.",
  scores: "Everyone’s scores",
  chart: "Players by moves",
  gaveUp: "Gave up",
  more: "Show more",
  watch: (name: string) => `Watch ${name}’s game`,
  gameOf: <T>(name: T) => rich`${name}’s game`,
  displayName: "Display name",
  saveName: "Save name",
  nameSaved: "Name saved.",
};

const marks = {
  par: "won at par",
  won: "won",
  late: "won too late for the streak",
  resigned: "given up",
  struck: "struck by the operator",
  unplayed: "unplayed",
};

export const calendar = {
  title: "Calendar",
  show: "Show",
  series: { daily: "Daily", bonus: "Bonus" },
  previous: "Previous month",
  next: "Next month",
  marks,
  day: (date: string, mark: keyof typeof marks) => `${longDate(date)}, ${marks[mark]}`,
};

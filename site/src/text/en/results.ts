import { rich } from "../formats";
import type { Score } from "../types";
import { shortfall } from "./challenges";
import { againstPar, format, nMoves } from "./format";

const { longDate, moment } = format;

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
  wasExtra: (score: Score) =>
    score.outcome === "won"
      ? `That was an extra game. Your result stands: ${nMoves(score.moves)}.`
      : `That was an extra game. Your result stands: ${score.wasStuck ? "stuck" : "gave up"}, ${brief(score)}.`,
  streakSaved: "Streak saved",
  winBy: (deadline: number) => `Try again and win by ${moment(deadline)}, and it still counts for your streak.`,
  tomorrows: "That was tomorrow’s daily. Today’s is still to play.",
  unranked: "Unranked",

  waiting: "Waiting to upload. It is saved, and sends by itself.",
  refused: (why: string) => `Refused: ${why}`,
  verified: "Verified by the server",
  verifiedLate: "Verified, and unranked: it had closed.",
  verifiedAssisted: "Verified, and unranked: it had help.",
  struck: "This result was struck from the leaderboard by the site’s operator.",
  setAside: "This result left the leaderboard when two players became one account, as the other’s had arrived first.",

  playAgain: "Play this deal again",
  parSolution: "Par solution",
  watchPar: "Watch the par solution",
  playThis: "Play this deal",
  wonBy: <T>(name: T) => rich`Won by ${name}`,
  playedBy: <T>(name: T) => rich`Played to a dead end by ${name}`,
  givenUpBy: <T>(name: T) => rich`Given up by ${name}`,
  hiddenUntil: (close: string) => `The moves stay hidden until it closes: ${moment(close)}.`,
  noSuch: "There is no such result. The link may be incomplete.",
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

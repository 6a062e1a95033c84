// The words of the smaller dialogs.
import type { BadEntry } from "../../engine/types";
import type { Score } from "../types";
import { shortfall } from "./challenges";
import { grades } from "./daily";
import { format } from "./format";

export const events = {
  pitch: "Schedule a deal for your members, with its own rules, goal and table.",
  none: "This league’s owner has scheduled no events.",
  schedule: "Schedule an event",
  name: "Name",
  secret: "Secret",
  dealDetail: "Leave it blank for a winnable deal that nobody sees until it opens",
  opens: "Opens",
  opensDetail: "Leave it blank to open now",
  closes: "Closes",
  submit: "Schedule",
  closesTooSoon: "An event must close after it opens, and in the future.",
  tooLong: (days: number) => `An event can be open for at most ${days} days.`,
  refused: "That event cannot be scheduled. It must open within a year.",
  madeAlready: "This event was scheduled as you first sent it. To change it, cancel it and schedule another.",
  cancelThis: (name: string) => `Cancel ${name}`,
  cancel: {
    title: "Cancel this event?",
    warning: "It ends for every member, with any results in it.",
    yes: "Cancel the event",
    no: "Keep it",
  },
};

export const logs = {
  title: "Game logs",
  pitch: "A log is a game’s moves as text. Send it to a friend, or keep it to watch later.",
  copy: "Copy log",
  log: "A log to watch",
  logDetail: "With no link to a deal in it, it is played on the cards now on the table",
  watch: "Watch",
  pasted: "A pasted game",
  locked: "This game is ranked. Its logs can be watched once your result is in.",
  noDeal: "There are no cards on the table to play that on. Open its deal first.",
  empty: "There are no moves in that.",
  unreadable: ({ text, line, column }: BadEntry) =>
    `Line ${line}, column ${column}: "${text}" is not a move. Write moves like Kh, 6h+7s, D (draw), R (reset), U (undo) or S (restart).`,
  tooLong: "That is too long to be a log.",
  breaksRules: (at: number, why: string) => `Move ${format.number(at)} cannot be made on this deal. ${why}`,
};

export const options = {
  title: "Options",
  language: "Language",
  browserLanguage: "Same as the browser",
  modelMade: "The translations were made by a language model.",
  languageMissing: "That language could not be fetched. Try again when you are online.",
  theme: "Theme",
  themes: { classic: "Classic table", reef: "Underwater reef" },
  scheme: "Appearance",
  schemes: { auto: "Automatic", light: "Light", dark: "Dark" },
  hand: "Stock under your thumb",
  hands: { left: "Left hand", right: "Right hand" },
  switches: {
    fanWaste: { label: "Fan the waste", detail: "Shows its top three cards" },
    oneTap: { label: "One-tap pairs", detail: "A card with only one partner in play goes at once" },
    hideClock: { label: "Hide the clock", detail: "Time is never ranked" },
    peekingHints: { label: "Hints see the stock", detail: "They find the shortest win, as no person could" },
    simpleFaces: { label: "Simple card faces", detail: "One large suit sign, with no portraits or pips" },
    fourColours: { label: "Four-colour deck", detail: "Blue diamonds and green clubs" },
    sound: { label: "Sound", detail: "Cards, pairs and wins. Your music plays on" },
    vibration: { label: "Vibration", detail: "A light touch for a pair, a cleared row and a win" },
    shortcuts: { label: "Letter shortcuts", detail: "D draws, U undoes and H gives a hint" },
  },
};

export const share = {
  share: "Share",
  copy: "Copy",
  copied: "Copied",
  copyThis: "Copy this text",
  download: "Download",
  lookFor: (filename: string) => `Look for ${filename} among your downloads.`,
  noFile:
    "If it is not there, this browser blocks downloads, as those inside chat apps do. Copy the file’s text instead.",
};

export const chart = {
  bar: (label: string, count: number, isMine: boolean) =>
    isMine ? `${label}: ${format.number(count)}, with you` : `${label}: ${format.number(count)}`,
  whole: (title: string, bars: string[]) => `${title}. ${bars.join("; ")}`,
};

export const stats = {
  title: "Statistics",
  ruleSet: "Every game, by rule set",
  againstPar: "Against par",
  kinds: { dailies: "Dailies", free: "Free play" },
  measuredWins: "Wins",
  overPar: "Average over par",
  averageSkill: "Average skill",
  noResults: "Win a game without the coach, and it is measured here.",
  trend: "Skill, game by game",
  trendPicture: (skills: number[]) => `Skill in the last games, oldest first: ${skills.join(", ")}`,
  change(points: number, games: number): string {
    if (!points) return `Steady over your last ${games} games.`;
    return `${points > 0 ? "Up" : "Down"} ${Math.abs(points)} in your last ${games} games, against the ${games} before.`;
  },
  grade: (grade: number) => grades[grade - 1] ?? "",
  gradeColumns: ["Grade", "Wins", "Over par"],
  wonOf: (won: number, played: number) => `${format.number(won)} of ${format.number(played)}`,
  played: "Played",
  won: "Won",
  winRate: "Win rate",
  fewestMoves: "Fewest moves",
  bestTime: "Best time",
  chart: "Wins by moves",
  noWins: "Your wins will be charted here.",
  assisted: (wins: number) =>
    format.plural(wins, { one: "# assisted win set no records.", other: "# assisted wins set no records." }),
  scope: "The dailies’ results against par follow your account. Skill and all other figures are this device’s own.",
  export: "Export",
  reset: "Reset statistics",
  resetTitle: "Reset statistics?",
  resetText: "This clears the figures for all four rule sets. Your daily results and streak are kept.",
  resetYes: "Reset",
};

export const prompts = {
  giveUpTitle: "Give up?",
  giveUp: (score: Score) => `Your result will be ${shortfall(score)}, and it cannot be changed.`,
  keepStreak: (deadline: number) =>
    `You can still win it afterwards, by ${format.moment(deadline)}, and it will count for your streak.`,
  keepPlaying: "Keep playing",

  restartTitle: "Restart?",
  restart: "The same cards are dealt again, with the moves and the clock at zero.",
  restartDailyTitle: "Restart the daily?",
  restartDaily: (moves: number) =>
    `The cards go back to the deal. That counts as one move, on top of the ${format.number(moves)} you have made.`,
};

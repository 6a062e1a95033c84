import type { NamedDeal } from "../types";
import { goals, ruleSets } from "./challenges";
import { grades } from "./daily";
import { facts, format, nCards, nMoves } from "./format";

/** Such as "Deal 617 · Classic". */
export const dealName = ({ deal, rules, goal, grade }: NamedDeal) =>
  facts(
    deal ? `Deal ${deal}` : "Your deck",
    ruleSets[rules].name,
    goal && goals.name(goal),
    !!grade && grades[grade - 1],
  );

export const freePlay = {
  dealName,
  noSuchRules: (typed: string, all: string[]) =>
    `There are no rules called “${typed}”. Choose from ${format.list(all)}.`,
  noSuchDeal: (typed: string, most: number) =>
    `There is no deal “${typed}”. Deals run from 1 to ${format.number(most)}.`,
  noSuchGrade: (typed: string) => `There is no grade “${typed}”. Grades run from 1 to 5.`,
  noSuchGoal: (typed: string) =>
    `“${typed}” is not a goal. Choose clear, a rank such as cards:7, or from 5 to 1,290 points, such as score:900.`,
  noneWinnable: "No deal was found in which that goal can be reached. Try an easier one.",
  otherIsKept: (other: NamedDeal) => `Your unfinished game (${dealName(other)}) is kept.`,
  resumeIt: "Resume it",

  newGame: "New game",
  playRandom: "Play a random deal",
  choose: "Choose rules and deal",
  rules: "Rules",
  dealNumber: "Deal number",
  dealNumberDetail: (most: number) => `From 1 to ${format.number(most)}, or blank for a random one`,
  random: "Random",
  winnableOnly: "Winnable deals only",
  winnableOnlyDetail: "When the deal is picked at random",
  paste: "Paste a deck",
  deck: "Deck",
  deckDetail: "52 cards: the pyramid from its apex, row by row, then the stock",
  deckExample: "Ah 10d K♠ 7c …",
  openFile: "Open a text file…",
  fileTooLarge: (name: string) => `${name} is too large to be a deck.`,
  notBoth: "Give a deal number or a deck, not both.",
  willKeep: (other: NamedDeal) => `Your game of ${dealName(other)} is kept, under Free play in the menu.`,
  deal: "Deal",
  dealing: "Dealing…",

  playAgain: "Play again",
  gameOver: "Game over",
  reviewPitch: "The review shows whether it could have been won, and where it slipped away.",
  shared: (site: string, game: NamedDeal & { assisted?: boolean }, moves: number, par: number | undefined) =>
    `${site}, ${dealName(game)}\n🔺 ${nMoves(moves)}${par ? `, par ${par}` : ""}${game.assisted ? " (assisted)" : ""}`,

  unfinished: {
    title: "Unfinished games",
    daily: (date: string) => `Daily of ${format.longDate(date)}`,
    progress: (moves: number, left: number, savedAt?: number) =>
      facts(nMoves(moves), `${nCards(left)} left`, !!savedAt && format.moment(savedAt)),
    discard: "Discard",
    discardThis: (name: string) => `Discard ${name}`,
    discardTitle: "Discard this game?",
    discardText: (name: string) => `Your moves in ${name} go for good.`,
  },
};

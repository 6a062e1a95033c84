import { type Card, cardsOf, type Move } from "../../engine/cards";
import { cards } from "./cards";
import { format } from "./format";

const { many, short, shortMove } = cards;

const pairOf = (pair: Move) => cardsOf(pair).map(short).join("\u00a0+\u00a0");

export const practice = {
  title: "Practice",
  pitch: "Learn to see the traps",
  drills: "Five drills",
  lessons: "Lessons",
  lesson: "Lesson",
  today: (done: number, goal: number) =>
    done < goal ? `${done} of ${goal} today` : `${format.number(done)} done today`,
  level: (level: number) => `Level ${level}`,
  mastered: "Mastered",
  howLevelsWork:
    "Two right answers lead to a larger pyramid, and a wrong one leads back. Four in a row at level 5 master a pattern.",
  howLossesReturn:
    "If a move lost you a classic game, it comes back as a drill the next day. From a daily or a challenge, it waits until that has closed.",

  pyramid: "Pyramid",
  spares: (values: number[]) => `${format.list(values.map(many))} in the stock and waste`,
  noSpares: "None",

  question: "Safe, or a trap?",
  task: (pair: Move) => `If you take ${shortMove(pair)}, can every card in the pyramid still reach a partner?`,
  safe: "Safe",
  trap: "Trap",
  verdicts: {
    safe: { right: "Right, it is safe", wrong: "In fact it is safe" },
    trap: { right: "Right, it is a trap", wrong: "In fact it is a trap" },
  },
  findIt: "Tap the card that it strands, with no partner in reach.",
  reveal: "Show me",
  found: (card: Card) => `${short(card)} is stranded`,
  notFound: (card: Card) => `Not ${short(card)}`,
  shown: "Here is the trap",
  safeBecause: (pairs: Move[]) => `These can still pair, in this order: ${pairs.map(pairOf).join(", ")}.`,
  safeByOne: (pair: Move) => `${pairOf(pair)} can still pair.`,
  ownMended: (date: string) => `This lost your game on ${format.shortDate(date)}. Now you see it.`,
  ownAgain: (date: string) => `This lost your game on ${format.shortDate(date)}. It comes back tomorrow.`,
  next: "Next",
  done: "Done",

  walkIn: (pair: Move) => `Tap ${shortMove(pair)}, and see what goes wrong.`,
  sprung: "That was a trap",
  takeBack: "Take it back",
  yourTurn: "Your turn",
  goRound: "Start with another pair, so that every card finds a partner.",
  good: "Good",
  goOn: "Now the next pair.",
  notThatPair: "Not that pair",
  take: (pair: Move) => `Take ${shortMove(pair)}.`,
  learnt: "That is the way",
  tryIt: "Try it in a drill",
  skip: "Skip the lesson",
  patterns: {
    partners_behind: {
      name: "Partners behind",
      rule: "A card cannot pair with one that lies behind it. Save it another partner.",
    },
    partners_in_front: {
      name: "Partners in front",
      rule: "A card cannot pair with one that covers it. Save it another partner.",
    },
    partners_in_line: {
      name: "Partners in line",
      rule: "Partners in front of a card and behind it are all out of reach. Count the rest.",
    },
    deadlock: { name: "Deadlock", rule: "Two pairs can block each other. Spend a spare card where it frees them." },
  },

  difficulty: "Difficulty",
  anyGrade: "Any",
  learn: (name: string) => `Lesson: ${name}`,
};

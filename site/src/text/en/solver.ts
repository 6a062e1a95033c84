import { cards } from "./cards";
import { format, nCards, nMoves } from "./format";

const { one, many } = cards;

/** So many cards of the rank with a value or, if that is 0, so many points. */
const amount = (n: number, value: number) =>
  value ? `${n} ${n === 1 ? one(value) : many(value)}` : format.plural(n, { one: "# point", other: "# points" });

export const solver = {
  title: "Pyramid Solitaire solver",
  /** Headings and paragraphs. The English ones are in solver.html, where a search engine reads them. */
  about: [] as [string, string][],
  link: { title: "Link to this game", detail: "It holds the cards, and the steps played so far" },
  badLink: "That link is damaged or incomplete.",

  parts: { pyramid: "Pyramid", waste: "Waste", stock: "Stock", gone: "Taken off" },
  inPyramid: (row: number, place: number) => `Row ${row}, card ${place}`,
  inPile: (pile: string, place: number) => `${pile}, card ${place}`,
  cardAt: (rank: string, place: string) => `${rank}: ${place}`,
  /** A card in a proof. */
  inRow: (rank: string, row: number) => `${rank} (row ${row})`,
  faultAt: (place: string, cause: string) => `${place}: ${cause}`,
  covered: "covered",
  unseenCard: "Unseen card",
  pad: "Ranks",

  rules: {
    "three-pass": {
      name: "Three passes",
      summary: "As in Microsoft Solitaire Collection. The stock’s top card is face up and in play.",
    },
    classic: { name: "Unlimited passes", summary: "Turn the stock a card at a time, as often as you like." },
    "one-pass": { name: "One pass", summary: "Turn the stock a card at a time, only once." },
    "parent-pair": {
      name: "Overlapping pairs",
      summary: "Unlimited passes, and a card also pairs with one that it alone covers.",
    },
  },
  terms: {
    title: "Rules and goal",
    rank: "Rank",
    count: "How many",
    most: "The most",
    mostOf: (value: number) => (value ? `Most ${many(value)}` : "Most points"),
    counted: "It counts from this deal’s start, with the cards that are already gone.",
    theirs: "Microsoft’s rules",
    notTheirs: "This site is not affiliated with Microsoft.",
  },
  stages: {
    dealt: { short: "Just dealt", name: "Just dealt", summary: "The pyramid is enough. The stock is optional." },
    known: {
      short: "Under way",
      name: "Under way",
      summary: "Mark the pyramid’s gaps, and enter all of the waste and the stock.",
    },
    unseen: {
      short: "Under way",
      name: "Under way, with the stock unseen",
      summary: "Mark the gaps, and enter the waste and every card that has come off.",
    },
  },
  stage: {
    title: "How far are you?",
    legend: "The game is",
    pass: "Pass through the stock",
    inPass: (stage: string, pass: number) => `${stage}, pass ${pass}`,
    tip: "In an app, you can often see every card by drawing through the stock and then undoing.",
  },

  entry: {
    prompts: {
      pyramid: "Tap in the pyramid from the top, row by row.",
      ready: "Tap any card to mend it. Add the stock if you know it, or solve now.",
      piles: "Now enter the waste and the stock.",
      optional: "Optional: the stock, from its top, as far as you know it.",
      stock: "The stock, from its top.",
      waste: "The waste, from its bottom card to its top one.",
      gone: "Every card that has come off, in any order.",
      full: "Tap any card to mend it, or solve now.",
    },
    empty: "Empty",
    gone: "Gone",
    erase: "Erase",
    paste: "Paste",
    clear: "Clear",
    solve: "Solve",
    unfinished: (missing: number) => `The pyramid still needs ${nCards(missing)}.`,
    clearQuestion: { title: "Clear the cards?", warning: "All that you have entered goes.", yes: "Clear" },
    noPilesQuestion: {
      title: "No waste and no stock?",
      warning: "You have entered neither, so the solver would take both to be empty.",
      yes: "Both are empty",
      no: "Enter them",
    },
  },
  paste: { detail: "The pyramid’s 28 cards from the top, then as much of the stock as you know", fill: "Fill in" },
  refusals: {
    notACard: (typed: string) => `“${typed}” is not a card.`,
    mixedSuits: (typed: string) => `“${typed}” has a suit. Give one for every card, or for none.`,
    badPart: (typed: string) =>
      `“${typed}” is out of place. A position has pyramid, waste, stock, gone and pass, once each.`,
    badPass: (typed: string) => `These rules have no pass “${typed}”.`,
    pyramidSize: (count: number) => `A pyramid has 28 places, and this has ${count}.`,
    misplaced: "Only the pyramid can have a “-”, and only the stock a “?”.",
    afterUnseen: "A known card cannot come after a “?”.",
    twice: (typed: string) => `“${typed}” is there twice.`,
    usedUp: (value: number) => `There are only four ${many(value)}. Check those that are entered.`,
    covered: "This card cannot be gone while another covers it.",
    tooMany: "That makes too many cards for the stock and the waste. Is one that has come off missing?",
    tooFew: "The stock and the waste have too few cards for the gaps in the pyramid.",
    goneUnknown: "With a “?” in the stock, list every card that has come off after “gone:”.",
    unpaired: (more: number, fewer: number) =>
      `Cards go in pairs, but more ${many(more)} than ${many(fewer)} would be gone. A card is missing or wrong.`,
    tooLong: "That is too long to be a deck.",
  },

  tools: { edit: "Edit cards", startOver: "Start over", byHand: "I played differently", list: "All steps" },
  startOverQuestion: {
    title: "Start over?",
    warning: "The steps begin again from the cards that you entered, and use all of the stock that you have named.",
    yes: "Start over",
  },
  back: "Back",
  ways: {
    next: "Next",
    stop: "Stop",
    resume: "Solve from here",
    settle: "Play for the most",
    edit: "Edit cards",
    newGame: "Solve another game",
  },
  /** The total is 0 while it is not known. */
  stepNumber: (step: number, total: number) => (total ? `Step ${step} of ${total}` : `Step ${step}`),
  step: {
    pair: (first: string, second: string) => `Pair ${first} and ${second}`,
    king: "Remove the King",
    draw: (times: number) => (times > 1 ? `Draw ${times} times` : "Draw a card"),
    until: (rank: string) => `${rank} is then on top of the waste`,
    reset: "Turn the waste over",
    look: "Name the card",
    askStock: "Which card is now on top of the stock?",
    askWaste: "Which card has turned up?",
  },
  seenAll: (value: number) => `All four ${many(value)} are entered. Look for a slip under Edit cards.`,
  outlook: {
    shortest: "A shortest win",
    certain: "It can be won",
    possible: "A win is possible",
    most: (n: number, value: number) => `The most: ${amount(n, value)}`,
    atBest: (n: number, value: number) => `With luck: ${amount(n, value)}`,
  },
  lost: { deal: "This deal cannot be won", fromHere: "No win from here", seeking: "Seeking the most that can be had…" },
  end: {
    moves: (moves: number) => `That took ${nMoves(moves)}.`,
    most: "That is the most",
    had: (n: number, value: number) => `You have ${amount(n, value)}.`,
  },
  pauses: {
    checking: { title: "One moment…", detail: "Checking that this is not a ranked deal." },
    searching: { title: "Solving…", detail: "A hard deal can take a while." },
    stopped: { title: "Stopped", detail: "Your cards are kept." },
    failed: { title: "The search could not run", detail: "Check your connection, and try again." },
    tooHard: { title: "Too tangled to work out here", detail: "Make a few moves on the board, and it tries again." },
    locked: {
      title: "This is a ranked deal",
      detail: "The solver unlocks once your result is in, or the deal has closed.",
    },
    byHand: { title: "What did you play?", detail: "Make the same moves on this board." },
  },
  list: {
    copy: "Copy the steps",
    none: "There are no steps yet.",
    soFar: "The rest depends on the cards that turn up.",
  },
};

export type SolverWords = typeof solver;

import { type Card, cardValue } from "../../engine/cards";
import { cards } from "./cards";
import { format } from "./format";

export const help = {
  title: "How to play",

  rulesTitle: "The rules",
  rules: [
    "Clear the pyramid by taking off two cards at a time that add up to 13. Tap one and then the other, or drag one onto the other.",
    "A card is in play when nothing lies on it. So is the top card of the waste.",
    "A king is 13 by itself and goes with one tap.",
    "When nothing pairs, draw from the stock. When the stock is empty, reset it and go through again in the same order.",
    "Hold the stock down to keep drawing until a card can be played. It stops at the stock’s last card, and each draw is still a move.",
    "You win when the pyramid is gone, whatever is left in the stock. Every draw, reset, pair and undo is one move.",
  ],

  pairsTitle: "The pairs",
  pair: (pair: Card[]) => pair.map((card) => `${cards.rank(card)}, worth ${cardValue(card)}`).join(", with "),

  ruleSetsTitle: "Rule sets",
  ruleSetColumns: ["Rules", "What differs", "Winnable"],

  goalsTitle: "Goals",
  goals:
    "The daily’s goal is to clear the pyramid. A bonus, a challenge or a free game may have another, and ends as soon as it is reached.",
  cardsGoal: "Take off all four cards of one rank, wherever they lie.",
  scoreGoal: "Earn the points that are asked for.",

  strategyTitle: "Strategy",
  strategy: [
    "Look before you pair. The whole pyramid is face up, so check which cards will need which partners.",
    "Watch for a card that lies above its own partners. It cannot wait for them, so save one from the stock for it.",
    "Given the choice, pair two pyramid cards: that clears two for one move and keeps the stock’s cards in reserve.",
    "Of two equal cards, take the one that uncovers more.",
    "Remember the stock. Its order never changes, and each extra trip through it costs up to 25 moves.",
  ],

  questionsTitle: "Questions",
  questions: (classicOdds: number) => [
    {
      question: "Can every deal be won?",
      answer: `Every daily can. Of the numbered deals, our solver wins ${format.percent(classicOdds)} under the classic rules, seeing every card. Turn on “Winnable deals only” to skip the rest.`,
    },
    {
      question: "What is par?",
      answer:
        "The fewest moves that can win the deal, proven by a search that knows the order of the stock. Nobody beats par, and matching it is a feat.",
    },
    {
      question: "What is skill?",
      answer:
        "A score from 0 to 100 for your choices, each judged only by the cards that you had seen. The review also says how much of your gap to par was luck.",
    },
    {
      question: "How do medals and badges work?",
      answer:
        "Each daily that you win earns a medal, by how near to par you came. A month’s medals add up to its badge, and dailies from the calendar count too.",
    },
    {
      question: "How are results ranked?",
      answer:
        "Wins come first, by fewer moves; then games given up, by fewer cards left. Time is never ranked. Only your first result for a date counts.",
    },
    {
      question: "What keeps my streak going?",
      answer:
        "Winning each day’s deal before it closes, at noon UTC the next day. A win after giving up counts too, and a deal that you began on its own day has a week more.",
    },
    {
      question: "Why is the coach locked?",
      answer:
        "Hints, “Can I still win?” and the review stay shut on an open daily until your result is in, though at a dead end you are told which move lost. In free play they are always there, and mark the game as assisted.",
    },
    {
      question: "What does “verified” mean?",
      answer:
        "The server replayed your moves and found them legal. That cannot prove that anyone played unaided, so take the top of the board with a pinch of salt.",
    },
    {
      question: "Does it work offline?",
      answer:
        "Yes, after one visit: free play, the coach and any daily already fetched. A finished daily uploads by itself when the network is back.",
    },
  ],

  keysTitle: "Keyboard",
  keyColumns: ["Key", "Does"],
  keys: [
    ["Tab", "Next card in play"],
    ["Arrows", "Move among all the cards"],
    ["Enter", "Choose a card"],
    ["D", "Draw or reset. Hold it to keep drawing"],
    ["U", "Undo"],
    ["H", "Hint"],
    ["W", "Can I still win?"],
    ["M", "Sound on or off"],
    ["N", "New game"],
    ["Esc", "Let go of a card, or close a dialog"],
  ],
};

export const guide = {
  title: "A guided game",
  lessons: {
    pair: "Clear the pyramid in pairs that add up to 13. Tap the 4, and then the 9.",
    king: "A king is 13 by itself. Tap it.",
    uncover: "Only cards with nothing on them are in play. Take the 5 and the 8 to uncover more.",
    faces: "An ace is 1, a jack 11 and a queen 12. So the ace and the queen make a pair.",
    draw: "Nothing pairs now. Tap the stock to draw a card.",
    waste: "The card that you drew is in play. Pair it with the 6.",
    jack: "A jack is 11, so it takes a 2.",
    drawAgain: "The other 2 needs a jack as well. Draw again.",
    found: "There it is. Pair the jack with the 2.",
    ten: "Every draw and pair is one move, and the fewer the better. Take the 3 and the 10.",
  },
  alone: "The rest is yours: no more draws are needed.",
  notThat: "Not that one. Try the cards that are lit.",
  won: "You cleared the pyramid! Every daily can be won like this, if you look before you pair.",
  play: "Start playing",
};

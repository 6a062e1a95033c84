import { type Card, cardsOf, type Move } from "../../engine/cards";
import { cards } from "./cards";
import { format } from "./format";

const { many, short, shortMove } = cards;

const pairOf = (pair: Move) => cardsOf(pair).map(short).join("\u00a0+\u00a0");

export const practice = {
  title: "Übung",
  pitch: "Lerne, die Fallen zu sehen",
  drills: "Aufgaben",
  lessons: "Lektionen",
  lesson: "Lektion",
  today: (done: number, goal: number) => (done < goal ? `${done}/${goal} heute` : `${format.number(done)} heute`),
  level: (level: number) => `Stufe ${level}`,
  mastered: "Gemeistert",
  howLevelsWork:
    "Zwei richtige Antworten führen zu einer größeren Pyramide, eine falsche führt zurück. Mit vier in Folge auf Stufe 5 ist ein Muster gemeistert.",
  howLossesReturn:
    "Ein Zug, der dich ein klassisches Spiel gekostet hat, kommt am nächsten Tag als Aufgabe wieder. Bei Tagesspielen und Challenges erst, wenn sie vorbei sind.",

  pyramid: "Pyramide",
  spares: (values: number[]) => `${format.list(values.map(many))} in Stapel und Ablage`,
  noSpares: "Keine",

  question: "Sicher oder Falle?",
  task: (pair: Move) => `Wenn du ${shortMove(pair)} nimmst: Erreicht jede Karte der Pyramide noch einen Partner?`,
  safe: "Sicher",
  trap: "Falle",
  verdicts: {
    safe: { right: "Richtig, das ist sicher", wrong: "Nein, das ist sicher" },
    trap: { right: "Richtig, eine Falle", wrong: "Nein, das ist eine Falle" },
  },
  findIt: "Tippe auf die Karte, die dann keinen Partner mehr erreicht.",
  reveal: "Zeig’s mir",
  found: (card: Card) => `${short(card)} bleibt allein`,
  notFound: (card: Card) => `Nicht ${short(card)}`,
  shown: "Hier ist die Falle",
  safeBecause: (pairs: Move[]) => `Diese Paare gehen noch, in dieser Reihenfolge: ${pairs.map(pairOf).join(", ")}.`,
  safeByOne: (pair: Move) => `${pairOf(pair)} geht danach noch.`,
  ownMended: (date: string) => `Dein Fehlzug vom ${format.shortDate(date)}: Jetzt siehst du ihn.`,
  ownAgain: (date: string) => `Dein Fehlzug vom ${format.shortDate(date)}: Er kommt morgen wieder.`,
  next: "Weiter",
  done: "Fertig",

  walkIn: (pair: Move) => `Tippe auf ${shortMove(pair)} und sieh, was schiefgeht.`,
  sprung: "Das war eine Falle",
  takeBack: "Zug zurücknehmen",
  yourTurn: "Jetzt du",
  goRound: "Beginne mit einem anderen Paar, sodass jede Karte einen Partner findet.",
  good: "Gut",
  goOn: "Jetzt das nächste Paar.",
  notThatPair: "Nicht dieses Paar",
  take: (pair: Move) => `Nimm ${shortMove(pair)}.`,
  learnt: "So geht es",
  tryIt: "Gleich üben",
  skip: "Lektion überspringen",
  patterns: {
    partners_behind: {
      name: "Partner darunter",
      rule: "Eine Karte erreicht keinen Partner, der unter ihr liegt. Heb ihr einen anderen auf.",
    },
    partners_in_front: {
      name: "Partner darauf",
      rule: "Eine Karte erreicht keinen Partner, der sie verdeckt. Heb ihr einen anderen auf.",
    },
    partners_in_line: {
      name: "Partner in Linie",
      rule: "Partner auf und unter einer Karte sind unerreichbar. Zähle die übrigen.",
    },
    deadlock: {
      name: "Blockade",
      rule: "Zwei Paare können einander blockieren. Setze eine Karte vom Stapel dort ein, wo sie die Blockade löst.",
    },
  },

  difficulty: "Schwierigkeit",
  anyGrade: "Beliebig",
  learn: (name: string) => `Lektion: ${name}`,
};

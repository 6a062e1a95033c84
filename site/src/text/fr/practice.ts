import { type Card, cardsOf, type Move } from "../../engine/cards";
import { cards } from "./cards";
import { format } from "./format";

const { many, short, shortMove } = cards;

const pairOf = (pair: Move) => cardsOf(pair).map(short).join("\u00a0+\u00a0");

export const practice = {
  title: "Entraînement",
  pitch: "Apprenez à voir les pièges",
  drills: "Exercices",
  lessons: "Leçons",
  lesson: "Leçon",
  today: (done: number, goal: number) =>
    done < goal ? `${done}/${goal} aujourd’hui` : `${format.number(done)} aujourd’hui`,
  level: (level: number) => `Niveau ${level}`,
  mastered: "Maîtrisé",
  howLevelsWork:
    "Deux bonnes réponses mènent à une pyramide plus grande, et une erreur fait reculer. Quatre de suite au niveau 5, et le motif est maîtrisé.",
  howLossesReturn:
    "Le coup qui vous a fait perdre une partie classique revient en exercice le lendemain. S’il vient d’une donne du jour ou d’un défi, il attend leur clôture.",

  pyramid: "Pyramide",
  spares: (values: number[]) => `${format.list(values.map(many))} dans la pioche et la défausse`,
  noSpares: "Rien",

  question: "Sans risque, ou piège ?",
  task: (pair: Move) =>
    `Si vous retirez ${shortMove(pair)}, chaque carte de la pyramide peut-elle encore atteindre un partenaire ?`,
  safe: "Sans risque",
  trap: "Piège",
  verdicts: {
    safe: { right: "Exact, c’est sans risque", wrong: "En fait, c’est sans risque" },
    trap: { right: "Exact, c’est un piège", wrong: "En fait, c’est un piège" },
  },
  findIt: "Touchez la carte qui n’a plus de partenaire à sa portée.",
  reveal: "Montrez-la-moi",
  found: (card: Card) => `${short(card)} reste sans partenaire`,
  notFound: (card: Card) => `Pas ${short(card)}`,
  shown: "Voici le piège",
  safeBecause: (pairs: Move[]) => `Ces paires restent possibles, dans cet ordre : ${pairs.map(pairOf).join(", ")}.`,
  safeByOne: (pair: Move) => `${pairOf(pair)} reste possible.`,
  ownMended: (date: string) => `Votre coup perdant du ${format.shortDate(date)} : cette fois, c’est vu.`,
  ownAgain: (date: string) => `Votre coup perdant du ${format.shortDate(date)} : il revient demain.`,
  next: "Suivant",
  done: "Terminer",

  walkIn: (pair: Move) => `Touchez ${shortMove(pair)}, et voyez ce qui coince.`,
  sprung: "C’était un piège",
  takeBack: "Reprendre le coup",
  yourTurn: "À vous",
  goRound: "Commencez par une autre paire, pour que chaque carte trouve un partenaire.",
  good: "Bien",
  goOn: "Maintenant, la paire suivante.",
  notThatPair: "Pas cette paire",
  take: (pair: Move) => `Retirez ${shortMove(pair)}.`,
  learnt: "C’est bien ça",
  tryIt: "Passer aux exercices",
  skip: "Passer la leçon",
  patterns: {
    partners_behind: {
      name: "Partenaires dessous",
      rule: "Une carte ne s’associe pas à celle qui est sous elle. Gardez-lui un autre partenaire.",
    },
    partners_in_front: {
      name: "Partenaires dessus",
      rule: "Une carte ne s’associe pas à celle qui la couvre. Gardez-lui un autre partenaire.",
    },
    partners_in_line: {
      name: "Partenaires alignés",
      rule: "Les partenaires sur et sous une carte sont hors de portée. Comptez les autres.",
    },
    deadlock: {
      name: "Blocage",
      rule: "Deux paires peuvent se bloquer l’une l’autre. Jouez une carte de la pioche là où elle les libère.",
    },
  },

  difficulty: "Difficulté",
  anyGrade: "Au hasard",
  learn: (name: string) => `Leçon : ${name}`,
};

import type { NamedDeal } from "../types";
import { goals, ruleSets } from "./challenges";
import { grades } from "./daily";
import { facts, format, nCardsLeft, nMoves } from "./format";

export const dealName = ({ deal, rules, goal, grade }: NamedDeal) =>
  facts(
    deal ? `Donne ${deal}` : "Votre paquet",
    ruleSets[rules].name,
    goal && goals.name(goal),
    !!grade && grades[grade - 1],
  );

export const freePlay = {
  dealName,
  noSuchRules: (typed: string, all: string[]) =>
    `Aucune variante ne s’appelle « ${typed} ». Choisissez parmi ${format.list(all)}.`,
  noSuchDeal: (typed: string, most: number) =>
    `La donne « ${typed} » n’existe pas. Les donnes vont de 1 à ${format.number(most)}.`,
  noSuchGrade: (typed: string) => `Le niveau « ${typed} » n’existe pas. Les niveaux vont de 1 à 5.`,
  noSuchGoal: (typed: string) =>
    `« ${typed} » n’est pas un objectif. Choisissez clear, une valeur comme cards:7, ou de 5 à 1 290 points, comme score:900.`,
  noneWinnable: "Aucune donne trouvée ne permet d’atteindre cet objectif. Essayez-en un plus facile.",
  otherIsKept: (other: NamedDeal) => `Votre partie en cours (${dealName(other)}) est conservée.`,
  resumeIt: "La reprendre",

  newGame: "Nouvelle partie",
  playRandom: "Jouer une donne au hasard",
  choose: "Choisir règles et donne",
  rules: "Règles",
  dealNumber: "Numéro de donne",
  dealNumberDetail: (most: number) => `De 1 à ${format.number(most)}, ou vide pour une donne au hasard`,
  random: "Au hasard",
  winnableOnly: "Donnes gagnables uniquement",
  winnableOnlyDetail: "Quand la donne est tirée au hasard",
  paste: "Coller un paquet",
  deck: "Paquet",
  deckDetail: "52 cartes : la pyramide depuis le sommet, rangée par rangée, puis la pioche",
  deckExample: "Ah 10d K♠ 7c …",
  openFile: "Ouvrir un fichier texte…",
  fileTooLarge: (name: string) => `${name} est trop volumineux pour être un paquet.`,
  notBoth: "Indiquez un numéro de donne ou un paquet, mais pas les deux.",
  willKeep: (other: NamedDeal) => `Votre partie (${dealName(other)}) est conservée dans le menu, sous « Jeu libre ».`,
  deal: "Distribuer",
  dealing: "Distribution…",

  playAgain: "Rejouer",
  gameOver: "Partie terminée",
  reviewPitch: "L’analyse montre si la partie était gagnable, et où elle vous a échappé.",
  shared: (site: string, game: NamedDeal & { assisted?: boolean }, moves: number, par: number | undefined) =>
    `${site}, ${dealName(game)}\n🔺 ${nMoves(moves)}${par ? `, par ${par}` : ""}${game.assisted ? " (avec aide)" : ""}`,

  unfinished: {
    title: "Parties en cours",
    daily: (date: string) => `Donne du ${format.longDate(date)}`,
    progress: (moves: number, left: number, savedAt?: number) =>
      facts(nMoves(moves), nCardsLeft(left), !!savedAt && format.moment(savedAt)),
    discard: "Supprimer",
    discardThis: (name: string) => `Supprimer ${name}`,
    discardTitle: "Supprimer cette partie ?",
    discardText: (name: string) => `Vos coups dans « ${name} » seront perdus pour de bon.`,
  },
};

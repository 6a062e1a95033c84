import { rich } from "../formats";
import type { Score } from "../types";
import { shortfall } from "./challenges";
import { againstPar, facts, format, nDays, nMoves } from "./format";

const { longDate, percent } = format;

export const grades = ["Détente", "Facile", "Moyen", "Difficile", "Infernal"];

export const daily = {
  heading: (n: number, date: string, grade: number) => facts(`N° ${n}`, format.shortDate(date), grades[grade - 1]),
  caption: (n: number, date: string) => facts(`Donne du jour n° ${n}`, longDate(date)),
  nextIn: <T>(time: T) => rich`Prochaine donne dans ${time}`,

  notADate: (typed: string, example: string) => `« ${typed} » n’est pas une date. Écrivez-la ainsi : ${example}.`,
  notOpenTitle: "Pas encore ouverte",
  notOpen: (date: string) => `La donne du ${longDate(date)} est encore à venir.`,
  beforeFirstTitle: "Pas de donne ce jour-là",
  beforeFirst: (date: string) => `Le ${longDate(date)} précède la première donne du jour.`,
  notAtHandTitle: "Donne du jour indisponible",
  notAtHand: (date: string) =>
    `La donne du ${longDate(date)} n’est pas encore sur cet appareil, mais le jeu libre se passe de réseau.`,

  clockAhead: (date: string) =>
    `L’horloge de cet appareil semble déréglée : la donne du ${longDate(date)} n’est pas encore ouverte. Voici celle du jour.`,
  clockBehind: (date: string) =>
    `L’horloge de cet appareil semble déréglée : le ${longDate(date)} précède la première donne. Voici celle du jour.`,
  newDaily: "Une nouvelle donne du jour est prête.",
  playIt: "La jouer",
  tomorrows: (date: string) =>
    `C’est la donne de demain (${format.shortDate(date)}), déjà ouverte ailleurs dans le monde.`,

  preceded: (date: string) => `Vous aviez déjà un résultat pour le ${longDate(date)}, et c’est le premier qui compte.`,
  refused: (date: string, why: string) => `Votre résultat du ${longDate(date)} a été refusé. ${why}`,
};

export const shared = {
  title: (site: string, n: number, grade: number) => facts(`${site} n° ${n}`, grades[grade - 1]),
  won: (moves: number, par: number, isAssisted: boolean) =>
    `${nMoves(moves)}, ${againstPar(moves, par)}${isAssisted ? " (avec aide)" : ""}`,
  notWon: (score: Score) => `${score.wasStuck ? "Impasse" : "Abandon"} avec ${shortfall(score)}`,
  dares: { beat: "Ferez-vous mieux ?", match: "Ferez-vous aussi bien ?", outdo: "Saurez-vous la gagner ?" },
  skill: (skill: number) => `🧠 Maîtrise ${skill}`,
  beat: (share: number) => `🏆 Mieux que ${percent(share)} des joueurs`,
  streak: (days: number) => `🔥 Série de ${nDays(days)}`,
  solvedLater: "Gagnée ensuite",
};

import { rich } from "../formats";
import type { Score } from "../types";
import { shortfall } from "./challenges";
import { againstPar, capital, format, nMoves } from "./format";

const { longDate, moment, plural } = format;

const brief = (score: Score) => (score.goal ? shortfall(score) : `reste ${score.cardsLeft}`);

export const result = {
  won: "Vous avez gagné",
  gaveUp: "Vous avez abandonné",
  stuck: "Pas cette fois",
  title: "Résultat",
  score: (score: Score) =>
    score.outcome === "won" ? nMoves(score.moves) : `${score.wasStuck ? "Impasse" : "Abandon"}, ${brief(score)}`,
  headline: (score: Score) => (score.outcome === "won" ? nMoves(score.moves) : capital(shortfall(score))),
  perfect: "Une partie parfaite, dans le par",
  overPar: (moves: number, par: number) => `${againstPar(moves, par)} de ${par}`,
  after: (moves: number) => `après ${nMoves(moves)}`,

  beat<T>(share: T, others: number): (T | string)[] {
    const rivals = plural(others, { one: "des autres joueurs (#)", other: "des # autres joueurs" });
    return rich<T | string>`Vous devancez ${share} ${rivals}`;
  },
  wasExtra: (score: Score) =>
    score.outcome === "won"
      ? `C’était une partie en plus. Votre résultat ne change pas : ${nMoves(score.moves)}.`
      : `C’était une partie en plus. Votre résultat ne change pas : ${score.wasStuck ? "impasse" : "abandon"}, ${shortfall(score)}.`,
  streakSaved: "Série sauvée",
  winBy: (deadline: number) =>
    `Rejouez et gagnez cette donne avant le ${moment(deadline)}, et elle comptera pour votre série.`,
  tomorrows: "C’était la donne de demain. Celle d’aujourd’hui reste à jouer.",
  unranked: "Non classé",

  waiting: "En attente d’envoi. Le résultat est sauvegardé et partira tout seul.",
  refused: (why: string) => `Refusé. ${why}`,
  verified: "Vérifié par le serveur",
  verifiedLate: "Vérifié, mais non classé : arrivé après la clôture.",
  verifiedAssisted: "Vérifié, mais non classé : joué avec aide.",
  struck: "Ce résultat a été retiré du classement par le responsable du site.",
  setAside: "Ce résultat a quitté le classement à la fusion de deux comptes, car l’autre était arrivé en premier.",

  playAgain: "Rejouer cette donne",
  parSolution: "Solution du par",
  watchPar: "Voir la solution du par",
  playThis: "Jouer cette donne",
  wonBy: <T>(name: T) => rich`Partie gagnée par ${name}`,
  playedBy: <T>(name: T) => rich`Partie jouée jusqu’à l’impasse par ${name}`,
  givenUpBy: <T>(name: T) => rich`Partie abandonnée par ${name}`,
  hiddenUntil: (close: string) => `Les coups restent cachés jusqu’à la clôture, le ${moment(close)}.`,
  noSuch: "Ce résultat n’existe pas. Le lien est peut-être incomplet.",
};

export const leaderboard = {
  title: (n: number) => `Classement n° ${n}`,
  empty: "Personne ne figure encore à ce classement.",
  scores: "Tous les scores",
  chart: "Joueurs par nombre de coups",
  gaveUp: "Abandon",
  more: "Voir plus",
  // "Par" spares the elision that "de" would need before some names.
  watch: (name: string) => `Voir la partie jouée par ${name}`,
  gameOf: <T>(name: T) => rich`Partie jouée par ${name}`,
  displayName: "Nom affiché",
  saveName: "Enregistrer",
  nameSaved: "Nom enregistré.",
};

const marks = {
  par: "gagnée dans le par",
  won: "gagnée",
  late: "gagnée trop tard pour la série",
  resigned: "abandonnée",
  struck: "invalidée par le site",
  unplayed: "non jouée",
};

export const calendar = {
  title: "Calendrier",
  show: "Afficher",
  series: { daily: "Du jour", bonus: "Bonus" },
  previous: "Mois précédent",
  next: "Mois suivant",
  marks,
  day: (date: string, mark: keyof typeof marks) => `${longDate(date)}, ${marks[mark]}`,
};

import { cardValue } from "../../engine/cards";
import { goalSize, isPartHunt, rankHunted } from "../../engine/goal";
import type { Rules } from "../../engine/rules";
import { rich } from "../formats";
import type { Named, Score, Terms } from "../types";
import { cards, counted, feminine } from "./cards";
import { capital, facts, format, nCardsLeft, nMoves, nPoints } from "./format";

const { moment, number, plural } = format;

export const ruleSets: Record<Rules, { name: string; summary: string }> = {
  classic: { name: "Classique", summary: "Autant de tours de pioche que vous voulez." },
  "parent-pair": {
    name: "Paire liée",
    summary: "Une carte s’associe aussi à celle qu’elle est la seule à couvrir encore.",
  },
  "one-pass": { name: "Un tour", summary: "Un seul tour de pioche." },
  "three-pass": { name: "Trois tours", summary: "Le dessus de la pioche est aussi en jeu." },
};

const hunted = (goal: string) => cardValue(rankHunted(goal) ?? "?");
const someOf = (goal: string) => `${goalSize(goal)} des quatre ${cards.many(hunted(goal))}`;
/** A bare figure would not read as a rank, so it takes an article: "Les 7", but "Dames". */
const rankLabel = (value: number) => (value > 1 && value < 11 ? `Les ${value}` : capital(cards.many(value)));

/** A noun phrase, so that it can follow "avec". */
export function shortfall({ cardsLeft, goal, lacking = 0 }: Score): string {
  if (!goal) return nCardsLeft(cardsLeft);
  const value = hunted(goal);
  return value
    ? `${counted(lacking, value)} restant${feminine(value)}${lacking > 1 ? "s" : ""}`
    : plural(lacking, { one: "# point manquant", other: "# points manquants" });
}

export const goals = {
  goal: "Objectif",
  kinds: { clear: "Vider", cards: "Chasse", score: "Points" },
  rankToHunt: "Carré à retirer",
  rank: rankLabel,
  pointsToEarn: "Points à marquer",
  pointsDetail: "5 par paire ou roi, et de 25 à 500 par rangée. 1 290 au maximum.",
  badPoints: "Les points doivent être un nombre entier de 5 à 1 290.",
  name(goal: string): string {
    const value = hunted(goal);
    if (isPartHunt(goal)) return someOf(goal);
    return value ? `Carré ${value === 1 ? "d’" : "de "}${cards.many(value)}` : nPoints(goalSize(goal));
  },
  counter: (goal: string) => (hunted(goal) ? rankLabel(hunted(goal)) : "Points"),
  progress: (done: number, size: number) => `${done}/${size}`,
  toGo: (goal: string, lacking: number) =>
    `${capital(shortfall({ outcome: "resigned", moves: 0, cardsLeft: 0, goal, lacking }))}.`,
  reached: "Objectif atteint",
  brief({ rules, goal }: Terms): string {
    const twists = {
      classic: "",
      "parent-pair": "Une carte prend celle qu’elle seule couvre.",
      "one-pass": "Un seul tour de pioche.",
      "three-pass": "Trois tours, dessus de la pioche en jeu.",
    };
    if (!goal) return `Videz la pyramide. ${twists[rules]}`.trim();
    if (isPartHunt(goal)) return `Retirez ${someOf(goal)}. ${twists[rules]}`.trim();
    if (hunted(goal)) return `Retirez les quatre ${cards.many(hunted(goal))} du jeu. ${twists[rules]}`.trim();
    return `Marquez ${nPoints(goalSize(goal))} (paires, rangées). ${twists[rules]}`.trim();
  },
};

function title({ kind, name, date, deal }: Omit<Named, "rules">): string {
  if (kind === "bonus") return facts("Bonus", format.shortDate(date));
  return name || facts(kind === "event" ? "Tournoi" : "Défi", !!deal && `Donne ${deal}`);
}

const terms = ({ rules, goal }: Terms) => facts(ruleSets[rules].name, goal && goals.name(goal));

export const challenges = {
  title,
  terms,
  heading: (challenge: Named) => facts(title(challenge), terms(challenge)),
  about: (challenge: Terms & { par: number; closesAt: string }, isClosed: boolean) =>
    facts(terms(challenge), `Par ${challenge.par}`, isClosed ? "Clos" : `Clôture le ${moment(challenge.closesAt)}`),
  play: "Jouer",
  open: "Ouvrir la partie",
  copyLink: "Copier le lien",
  playBonus: "Jouer le bonus",

  mine: "Défis",
  none: "Terminez une partie libre et choisissez « Défier un ami ». Les défis envoyés ou joués s’affichent ici.",
  opens: (at: string) => `Ouvre le ${moment(at)}`,
  toPlay: (close: string) => `À jouer avant le ${moment(close)}`,
  missed: "Clos, non joué",
  yours: (score: string, rank?: number) => facts(`Vous : ${score}`, !!rank && `rang ${number(rank)}`),
  answeredBy(names: string[], others: number): string {
    if (!names.length) return "Personne d’autre n’a encore joué";
    const rest = others > names.length ? [plural(others - names.length, { one: "# autre", other: "# autres" })] : [];
    return `Joué par ${format.list([...names, ...rest])}`;
  },

  challengeFriend: "Défier un ami",
  pitch: (close: string) =>
    `Toute personne ayant ce lien peut jouer les mêmes cartes jusqu’au ${moment(close)}, puis regarder votre partie.`,
  saysAssisted: "Votre partie porte la mention « Avec aide ».",
  link: "Lien",
  findAgain: "Pour voir qui a relevé le défi, ouvrez « Amis » dans le menu.",
  dare: (score: Score, isAssisted: boolean) =>
    score.outcome === "won"
      ? `J’ai gagné cette partie de Pyramide en ${nMoves(score.moves)}${isAssisted ? " (avec aide)" : ""}. Ferez-vous mieux ?`
      : `J’ai perdu cette partie de Pyramide avec ${shortfall(score)}. Saurez-vous la gagner ?`,
  from<T>(name: T, score?: Score & { assisted?: boolean }): (T | string)[] {
    if (score?.outcome !== "won") return rich`${name} vous met au défi de gagner cette partie.`;
    const toBeat = `${nMoves(score.moves)}${score.assisted ? " (avec aide)" : ""}`;
    return rich<T | string>`${name} vous met au défi de battre son score de ${toBeat}.`;
  },
  playElsewhere: "Je joue déjà ailleurs",
  hasClosed: "Ce défi est clos. Vous pouvez encore le jouer, hors classement.",

  notOpen: "Ce défi n’a pas encore commencé.",
  noSuchTitle: "Défi introuvable",
  noSuch: "Le lien est peut-être incomplet. Le tournoi d’une ligue n’est visible que par ses membres.",
  notAtHand: "Ce défi n’est pas disponible",
  preceded: "Vous aviez déjà un résultat pour ce défi, et c’est le premier qui compte.",
  refused: (why: string) => `Votre résultat à un défi a été refusé. ${why}`,
};

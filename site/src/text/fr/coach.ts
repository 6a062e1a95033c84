import { cardsOf, type Move } from "../../engine/cards";
import { faultOf } from "../../engine/reasons";
import type { FairHint, Loss, Mistake, Moment } from "../../engine/types";
import { cards, theNames } from "./cards";
import { againstPar, format, nCardsLeft, nMoves } from "./format";
import { proof, reason } from "./reasons";

function instruction(move: Move, names = theNames): string {
  if (move === "D") return "Piochez";
  if (move === "R") return "Refaites la pioche";
  const taken = cardsOf(move);
  if (!taken.length) return cards.move(move);
  return `${taken.length === 1 ? "Retirez" : "Associez"} ${names(taken)}`;
}

/** French has no capital after a colon. */
const afterColon = (move: Move) => (cardsOf(move).length ? cards.shortMove(move) : cards.move(move).toLowerCase());

const nUndos = (n: number) => format.plural(n, { one: "# annulation", other: "# annulations" });

/** A move as something to do. */
const action = (move: Move) => ({ D: "piocher", R: "refaire la pioche" })[move] ?? `retirer ${cards.shortMove(move)}`;

export const coach = {
  locked: "Partie classée : le coach se débloque une fois votre résultat enregistré.",
  unchecked: "Ce paquet est peut-être classé, et le serveur ne répond pas. Réessayez une fois en ligne.",
  thinking: "Réflexion…",
  tooHard: "Position trop complexe à calculer ici. Redemandez dans quelques coups.",
  winnable: "Oui, vous pouvez encore gagner.",
  hint: (move: Move, movesToWin: number) => `${instruction(move)}. Victoire en ${nMoves(movesToWin)}.`,
  fairHint: ({ move, reason: why }: FairHint) => `${instruction(move, cards.shorts)}. ${why ? reason(why) : ""}`,
  lost: "Cette partie n’est plus gagnable.",
  lostBy: (undos: number) =>
    format.plural(undos, {
      one: "Cette partie n’est plus gagnable. Annulez # coup pour la sauver.",
      other: "Cette partie n’est plus gagnable. Annulez # coups pour la sauver.",
    }),
  goBack: "Revenir",

  took: (moves: number) => `Sans voir la pioche, le coach a gagné en ${nMoves(moves)}`,
  failedToo: "Sans voir la pioche, le coach a perdu",
  noGame: "Cette donne est trop complexe pour le coach",
  ownGame: "La partie du coach",
  ownGameNote: "Le coach connaissait les cartes de la pioche, mais pas leur ordre, et n’a rien annulé.",

  solution: {
    show: "Voir la solution",
    title: "La solution",
    fromHere: (moves: number) => `D’ici, il faut ${nMoves(moves)}.`,
    fromDeal: (moves: number) => `Depuis la donne, il faut ${nMoves(moves)}.`,
    examined: (positions: number) => `${format.number(positions)} positions examinées`,
    solver: { title: "Solveur", detail: "Pour une partie d’une autre appli, ou avec de vraies cartes" },
  },
};

export const deadEnd = {
  title: "Plus de paires",
  whyTitle: "Pourquoi c’est perdu",
  stuck: "Plus aucune carte ne peut partir. Annulez pour tenter autre chose ; chaque annulation compte pour un coup.",
  looking: "Plus aucune carte ne peut partir.",
  hopeless: "Cette donne est impossible à gagner, quoi que l’on joue.",
  lostAt: ({ at, move }: Loss) => `Partie perdue au coup ${format.number(at)} : ${afterColon(move)}.`,
  lostWithHindsight: ({ at, move }: Loss) =>
    `Avec le recul, la partie s’est perdue au coup ${format.number(at)} : ${afterColon(move)}.`,
  proof,
  goBack: ({ price }: Loss) => `Revenir juste avant (+${nMoves(price)})`,
  byUndos: ({ price }: Loss) => `Cela fait ${nUndos(price)}.`,
  byRestart: "La partie repart du début et vos premiers coups sont rejoués : cela coûte moins que d’annuler.",
  isBack: ({ move }: Loss) => `Vous y revoilà. C’est ici que « ${cards.shortMove(move)} » vous a fait perdre.`,
  backToBoard: "Retour au plateau",
};

export const review = {
  title: "Analyse",
  working: "Analyse de votre partie…",
  skill: "Maîtrise",
  skillNote: "La maîtrise juge chaque choix uniquement d’après les cartes que vous aviez vues.",
  costs: { slips: "Erreurs", detours: "Annulés" },
  luck: (cost: number): string => (cost > 0 ? "Malchance" : cost < 0 ? "Chance" : "Hasard"),
  gap: "D’où vient l’écart au par",
  noSkill: "Cette partie offrait trop peu de choix pour juger votre maîtrise.",
  moments: "Les moments clés",
  noMoments: "D’après ce que vous aviez vu, aucun choix n’était une erreur.",
  momentCost({ reason: { code, count }, risk, regret }: Moment): string {
    if (code === "bad_luck") return "Malchance";
    if (code === "loses") return "Coup perdant";
    if (risk) return `+${format.percent(Math.max(1, 100 * risk))} de risque`;
    return code === "detour" ? `+${nMoves(count)}` : `Environ +${nMoves(Math.max(1, Math.round(regret)))}`;
  },
  remark({ move, better, reason: why }: Mistake | Moment): string {
    if (!why || why.code === "detour")
      return `À partir de « ${cards.shortMove(move)} », vos coups ont été annulés, et ils comptent quand même.`;
    if (why.code === "bad_luck")
      return `Vous avez bien fait de ${action(move)} : seul l’ordre des cartes que vous n’aviez pas vues vous a fait perdre.`;
    const verdicts = {
      tooSoon: `Il était trop tôt pour ${action(move)}.`,
      betterLeft: `Mieux valait laisser ${cards.shortMove(move)}.`,
      wrongPartner: `Mieux valait ${action(better)} que ${action(move)}.`,
    };
    return `${verdicts[faultOf(move, better, why)]}\n${reason(why)}`;
  },
  hindsight: "Avec le recul",
  hindsightNote: "Ces coups sont comparés à ceux d’un joueur qui voit toute la pioche : certains étaient inévitables.",
  retry: "Réessayer d’ici",
  unwinnable: "Cette donne était impossible à gagner, quoi que l’on joue.",
  lostAt: (at: number) => `La partie s’est perdue au coup ${format.number(at)}. Jusque-là, elle était gagnable.`,
  lostWithHindsight: (at: number) => `Avec le recul, la partie s’est perdue au coup ${format.number(at)}.`,
  stillWinnable: "Aucun coup perdant : cette partie est encore gagnable.",
  perfect: "Une partie parfaite : pas un coup de trop.",
  won: (moves: number, par: number) =>
    par ? `Victoire en ${nMoves(moves)}, ${againstPar(moves, par)}.` : `Victoire en ${nMoves(moves)}.`,
  incomplete: "Certains passages étaient trop complexes à calculer ici.",
  move: (at: number) => `Coup ${format.number(at)}`,
  cost: ({ lost, cost }: Mistake) => (lost ? "Coup perdant" : `+${nMoves(cost)}`),
};

export const replay = {
  picture: (moves: number, left: number) => `Le plateau après ${nMoves(moves)}, avec ${nCardsLeft(left)}`,
  move(at: number, of: number, move: Move): string {
    const made = cardsOf(move).length ? `retirer ${theNames(cardsOf(move))}` : afterColon(move);
    return `Coup ${format.number(at)} sur ${format.number(of)} : ${made}`;
  },
  end: (moves: number) => `Fin, après ${nMoves(moves)}`,
  slider: "Coups joués",
  toStart: "Aller au début",
  previous: "Coup précédent",
  play: "Lecture",
  pause: "Pause",
  next: "Coup suivant",
  toEnd: "Aller à la fin",
};

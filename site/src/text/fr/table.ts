import { type Card, cardsOf, cardValue, type Move, ranks } from "../../engine/cards";
import { cards, counted, feminine, theName, theNames } from "./cards";
import { againstPar, capital, facts, format, nCards, nCardsLeft, nMoves } from "./format";

const covered = (card: Card) => `couvert${feminine(cardValue(card))}`;

export const board = {
  card: (card: Card, where?: "covered" | "stock" | "waste") =>
    where
      ? `${cards.name(card)}, ${{ covered: covered(card), stock: "sur la pioche", waste: "sur la défausse" }[where]}`
      : cards.name(card),
  row: (row: number) => `Rangée ${row}`,
  position: (row: number, place: number, over: Card[]) =>
    over.length
      ? `Rangée ${row}, place ${place} sur ${row}. Sous ${theNames(over)}.`
      : `Rangée ${row}, place ${place} sur ${row}.`,
  stock: {
    draw: (left: number) => `Piocher, ${nCards(left)} dans la pioche`,
    reset: () => "Refaire la pioche",
    spent: () => "Refaire la pioche, impossible pour l’instant",
  },
  stockSign: { reset: "Refaire", spent: "Vide" },
};

/** Such as "une dame (Q = 12)" or "un 4". */
function aRank(value: number): string {
  const letter = ranks.charAt(value - 1);
  return `${counted(1, value)}${/[AJQ]/.test(letter) ? ` (${letter} = ${value})` : ""}`;
}

const turnsMade: Record<Move, string> = {
  D: "Carte piochée.",
  R: "Pioche refaite.",
  U: "Coup annulé.",
  S: "Retour au début.",
};

export const table = {
  passesLeft: "Tours",
  noPar: "Aucun",
  parIs: (par: number) => `Le par est de ${par} : le minimum de coups pour gagner.`,
  undo: "Annuler",
  hint: "Indice",
  outlook: "Encore gagnable ?",
  restart: "Rejouer",
  newGame: "Nouvelle partie",
  result: "Résultat",
  giveUp: "Abandon",
  sound: "Son",
  skip: "Passer",

  seenCards: (seen: Card[], unseen: number) =>
    seen.length
      ? `Cartes vues dans la pioche et la défausse, dans l’ordre : ${theNames(seen)}. Reste à voir : ${nCards(unseen)}.`
      : "Aucune carte de la pioche n’a encore été vue.",

  covered: (card: Card) => `${capital(theName(card))} est encore ${covered(card)}.`,
  noMatches: "Plus aucune paire.",
  fellShort: "La pyramide est vide, mais l’objectif n’est pas atteint.",
  why: "Pourquoi ?",
  showMe: "Guidez-moi",
  whatNow: "Que faire ?",

  tips: {
    first: "Formez 13 avec deux cartes libres. Un roi (K) part seul.",
    unwinnable: "Cette donne est impossible à gagner, quoi que l’on joue.",
    king: "Un roi (K) vaut 13 à lui seul : touchez-le.",
    pair: "Une paire fait 13. L’as (A) vaut 1, le valet (J) 11, la dame (Q) 12.",
    draw: "Aucune paire ? Touchez la pioche, ou maintenez-la pour en chercher une.",
    reset: "La pioche est vide : touchez-la pour refaire un tour.",
    partner: (card: Card) => `${capital(aRank(cardValue(card)))} va avec ${aRank(13 - cardValue(card))}.`,
  },

  spoken: {
    move: (move: Move) => turnsMade[move] ?? `Vous retirez ${theNames(cardsOf(move))}.`,
    opened: (opened: Card[]) => `Cela libère ${theNames(opened)}.`,
    waste: (top?: Card) => (top ? `${capital(theName(top))} est sur la défausse.` : "La défausse est vide."),
    stock: (top?: Card) => (top ? `${capital(theName(top))} est sur la pioche.` : "La pioche est vide."),
    cardsLeft: (left: number) => `${nCardsLeft(left)}.`,
  },

  cleared: "Pyramide vidée",
  clearedScore: (moves: number, par: number | undefined, ms: number) =>
    facts(nMoves(moves), !!par && againstPar(moves, par), format.duration(ms)),
  seeResult: "Voir le résultat",
  nextDeal: "Donne suivante",
  playFree: "Faire une partie libre",
  cannotDeal: "Impossible de distribuer cette partie",
};

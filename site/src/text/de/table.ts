import { type Card, cardsOf, cardValue, type Move, ranks } from "../../engine/cards";
import { cards } from "./cards";
import { againstPar, facts, format, nCards, nMoves } from "./format";

export const board = {
  card: (card: Card, where?: "covered" | "stock" | "waste") =>
    where
      ? `${cards.name(card)}, ${{ covered: "verdeckt", stock: "oben auf dem Stapel", waste: "oben auf der Ablage" }[where]}`
      : cards.name(card),
  row: (row: number) => `Reihe ${row}`,
  position: (row: number, place: number, over: Card[]) =>
    over.length
      ? `Reihe ${row}, Platz ${place} von ${row}. Verdeckt von ${cards.names(over)}.`
      : `Reihe ${row}, Platz ${place} von ${row}.`,
  stock: {
    draw: (left: number) => `Ziehen, ${nCards(left)} im Stapel`,
    reset: () => "Wenden",
    spent: () => "Wenden, jetzt nicht möglich",
  },
  stockSign: { reset: "Wenden", spent: "Leer" },
};

/** Such as "Bube (J = 11)" or "4". The letters on the cards are not the German initials. */
function withWorth(rank: string): string {
  return /[AJQ]/.test(rank) ? `${cards.rank(rank)} (${rank} = ${cardValue(rank)})` : cards.rank(rank);
}

const turnsMade: Record<Move, string> = {
  D: "Karte gezogen.",
  R: "Stapel gewendet.",
  U: "Zurückgenommen.",
  S: "Neu gestartet.",
};

export const table = {
  passesLeft: "Runden",
  noPar: "Keins",
  parIs: (par: number) => `Par ist ${par}: Mit weniger Zügen ist kein Sieg möglich.`,
  undo: "Zurück",
  hint: "Tipp",
  outlook: "Noch lösbar?",
  restart: "Neustart",
  newGame: "Neues Spiel",
  result: "Ergebnis",
  giveUp: "Aufgeben",
  sound: "Ton",
  skip: "Überspringen",

  seenCards: (seen: Card[], unseen: number) =>
    seen.length
      ? `In Stapel und Ablage gesehen, der Reihe nach: ${cards.names(seen)}. Noch nicht gesehen: ${nCards(unseen)}.`
      : "Noch keine Stapelkarte gesehen.",

  covered: (card: Card) => `${cards.name(card)} ist noch verdeckt.`,
  noMatches: "Keine Paare mehr.",
  fellShort: "Die Pyramide ist weg, aber das Ziel nicht erreicht.",
  why: "Warum?",
  showMe: "Zeig’s mir",
  whatNow: "Was nun?",

  tips: {
    first: "Nimm freie Paare mit Summe 13. Könige gehen allein.",
    unwinnable: "Dieses Spiel ist unlösbar, egal wie du spielst.",
    king: "Ein König zählt allein 13: Tippe ihn an.",
    pair: "Ein Paar ergibt 13. Ass (A) zählt 1, Bube (J) 11, Dame (Q) 12.",
    draw: "Kein Paar? Tippe auf den Stapel oder halte ihn, bis eins kommt.",
    reset: "Der Stapel ist leer: Tippe zum Wenden darauf.",
    partner: (card: Card) => `${withWorth(card.charAt(0))} passt zu ${withWorth(ranks.charAt(12 - cardValue(card)))}.`,
  },

  spoken: {
    move: (move: Move) => turnsMade[move] ?? `${cards.names(cardsOf(move))} entfernt.`,
    opened: (opened: Card[]) => `Jetzt frei: ${cards.names(opened)}.`,
    waste: (top?: Card) => (top ? `${cards.name(top)} liegt oben auf der Ablage.` : "Die Ablage ist leer."),
    stock: (top?: Card) => (top ? `${cards.name(top)} liegt oben auf dem Stapel.` : "Der Stapel ist leer."),
    cardsLeft: (left: number) => `${nCards(left)} übrig.`,
  },

  cleared: "Abgeräumt!",
  clearedScore: (moves: number, par: number | undefined, ms: number) =>
    facts(nMoves(moves), !!par && againstPar(moves, par), format.duration(ms)),
  seeResult: "Ergebnis",
  nextDeal: "Nächstes Spiel",
  playFree: "Freies Spiel",
  cannotDeal: "Spiel lässt sich nicht öffnen",
};

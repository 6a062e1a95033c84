import { type Card, cardsOf, cardValue, type Move, ranks } from "../../engine/cards";
import { agree, cards, theCard, theCards } from "./cards";
import { againstPar, capital, cardsRemain, facts, format, nCards, nMoves } from "./format";

const covered = (card: Card) => agree(cardValue(card), "tapado", "tapada");

export const board = {
  card: (card: Card, where?: "covered" | "stock" | "waste") =>
    where
      ? `${cards.name(card)}, ${{ covered: covered(card), stock: "carta superior del mazo", waste: "carta superior del descarte" }[where]}`
      : cards.name(card),
  row: (row: number) => `Fila ${row}`,
  position: (row: number, place: number, over: Card[]) =>
    over.length
      ? `Fila ${row}, posición ${place} de ${row}. Tiene encima ${theCards(over)}.`
      : `Fila ${row}, posición ${place} de ${row}.`,
  stock: {
    draw: (left: number) => `Robar, ${nCards(left)} en el mazo`,
    reset: () => "Reponer",
    spent: () => "Reponer, ahora no es posible",
  },
  stockSign: { reset: "Reponer", spent: "Vacío" },
};

/** Such as "una jota (J, 11)" or "un 4". */
function aRank(rank: string): string {
  const worth = /[AJQ]/.test(rank) ? ` (${rank}, ${cardValue(rank)})` : "";
  return `${agree(cardValue(rank), "un", "una")} ${cards.rank(rank).toLowerCase()}${worth}`;
}

const turnsMade: Record<Move, string> = {
  D: "Robaste una carta.",
  R: "Repusiste el mazo.",
  U: "Jugada deshecha.",
  S: "Partida reiniciada.",
};

export const table = {
  passesLeft: "Vueltas",
  noPar: "No hay",
  parIs: (par: number) => `El par es ${par}: las mínimas jugadas con que se puede ganar.`,
  undo: "Deshacer",
  hint: "Pista",
  outlook: "¿Aún puedo ganar?",
  restart: "Reiniciar",
  newGame: "Nueva partida",
  result: "Resultado",
  giveUp: "Abandonar",
  sound: "Sonido",
  skip: "Saltar",

  seenCards: (seen: Card[], unseen: number) =>
    seen.length
      ? `Cartas vistas del mazo y el descarte, en orden: ${cards.names(seen)}. Aún sin ver: ${nCards(unseen)}.`
      : "Aún no has visto ninguna carta del mazo.",

  covered: (card: Card) => `${capital(theCard(card))} sigue ${covered(card)}.`,
  noMatches: "No quedan parejas.",
  fellShort: "Ya no hay pirámide, pero el objetivo no se cumplió.",
  why: "¿Por qué?",
  showMe: "Enséñame",
  whatNow: "¿Y ahora?",

  tips: {
    first: "Suma 13 con dos cartas destapadas. El rey (K) va solo.",
    unwinnable: "Este reparto no tiene solución, se juegue como se juegue.",
    king: "El rey (K) vale 13 por sí solo: tócalo.",
    pair: "Hay una pareja que suma 13. La A vale 1, la J 11 y la Q 12.",
    draw: "¿Sin parejas? Toca el mazo, o mantenlo pulsado hasta que salga una.",
    reset: "El mazo está vacío: tócalo para darle otra vuelta.",
    partner: (card: Card) =>
      `${capital(aRank(card.charAt(0)))} se empareja con ${aRank(ranks.charAt(12 - cardValue(card)))}.`,
  },

  spoken: {
    move: (move: Move) => turnsMade[move] ?? `Quitaste ${theCards(cardsOf(move))}.`,
    opened: (opened: Card[]) => `Ahora en juego: ${theCards(opened)}.`,
    waste: (top?: Card) => (top ? `La carta superior del descarte es ${theCard(top)}.` : "El descarte está vacío."),
    stock: (top?: Card) => (top ? `La carta superior del mazo es ${theCard(top)}.` : "El mazo está vacío."),
    cardsLeft: (left: number) => `${cardsRemain(left)}.`,
  },

  cleared: "Pirámide despejada",
  clearedScore: (moves: number, par: number | undefined, ms: number) =>
    facts(nMoves(moves), !!par && againstPar(moves, par), format.duration(ms)),
  seeResult: "Ver resultado",
  nextDeal: "Otro reparto",
  playFree: "Jugar una partida libre",
  cannotDeal: "No se puede repartir esa partida",
};

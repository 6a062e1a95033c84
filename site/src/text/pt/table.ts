import { type Card, cardsOf, cardValue, type Move, ranks } from "../../engine/cards";
import { byCards, cards, ending, theCard, theCards } from "./cards";
import { againstPar, capital, facts, format, nCards, nLeft, nMoves } from "./format";

export const board = {
  card: (card: Card, where?: "covered" | "stock" | "waste") =>
    capital(
      where
        ? `${cards.name(card)}, ${{ covered: `cobert${ending(card)}`, stock: "topo do monte", waste: "topo do descarte" }[where]}`
        : cards.name(card),
    ),
  row: (row: number) => `Fileira ${row}`,
  position: (row: number, place: number, over: Card[]) =>
    over.length
      ? `Fileira ${row}, posição ${place} de ${row}. Carta coberta ${byCards(over)}.`
      : `Fileira ${row}, posição ${place} de ${row}.`,
  stock: {
    draw: (left: number) => `Comprar, ${nCards(left)} no monte`,
    reset: () => "Repor",
    spent: () => "Repor, indisponível agora",
  },
  stockSign: { reset: "Repor", spent: "Vazio" },
};

/** With its article, and a letter's worth: "a dama (Q = 12)" or "o 4". */
function theRank(rank: string): string {
  const worth = /[AJQ]/.test(rank) ? ` (${rank} = ${cardValue(rank)})` : "";
  return `${ending(rank)} ${cards.rank(rank)}${worth}`;
}

const turnsMade: Record<Move, string> = {
  D: "Carta comprada.",
  R: "Monte reposto.",
  U: "Jogada desfeita.",
  S: "Partida reiniciada.",
};

export const table = {
  passesLeft: "Voltas",
  noPar: "Não há",
  parIs: (par: number) => `O par é ${par}: o mínimo de jogadas para vencer este jogo.`,
  undo: "Desfazer",
  hint: "Dica",
  outlook: "Dá para vencer?",
  restart: "Reiniciar",
  newGame: "Nova partida",
  result: "Resultado",
  giveUp: "Desistir",
  sound: "Som",
  skip: "Pular",

  seenCards: (seen: Card[], unseen: number) =>
    seen.length
      ? `Cartas vistas no monte e no descarte, em ordem: ${cards.names(seen)}. Falta ver: ${nCards(unseen)}.`
      : "Nenhuma carta do monte foi vista ainda.",

  covered: (card: Card) => `${capital(theCard(card))} ainda está cobert${ending(card)}.`,
  noMatches: "Não há mais duplas.",
  fellShort: "A pirâmide acabou, mas a meta não foi atingida.",
  why: "Por quê?",
  showMe: "Me ensine",
  whatNow: "E agora?",

  tips: {
    first: "Combine cartas livres que somam 13. O rei (K) sai sozinho.",
    unwinnable: "Este jogo não tem solução, faça o que fizer.",
    king: "O rei (K) vale 13 sozinho: toque nele.",
    pair: "Há uma dupla que soma 13. A vale 1, J vale 11 e Q vale 12.",
    draw: "Sem duplas? Toque no monte, ou segure até aparecer uma.",
    reset: "O monte acabou: toque nele para repor.",
    partner: (card: Card) =>
      `${capital(theRank(card.charAt(0)))} combina com ${theRank(ranks.charAt(12 - cardValue(card)))}.`,
  },

  spoken: {
    move: (move: Move) => turnsMade[move] ?? `Você tirou ${theCards(cardsOf(move))}.`,
    opened: (opened: Card[]) => `Agora ${opened.length > 1 ? "livres" : "livre"}: ${cards.names(opened)}.`,
    waste: (top?: Card) => (top ? `${capital(cards.name(top))} no topo do descarte.` : "O descarte está vazio."),
    stock: (top?: Card) => (top ? `${capital(cards.name(top))} no topo do monte.` : "O monte está vazio."),
    cardsLeft: (left: number) => `${capital(nLeft(left))}.`,
  },

  cleared: "Pirâmide limpa",
  clearedScore: (moves: number, par: number | undefined, ms: number) =>
    facts(nMoves(moves), !!par && againstPar(moves, par), format.duration(ms)),
  seeResult: "Ver resultado",
  nextDeal: "Próximo jogo",
  playFree: "Jogar uma partida livre",
  cannotDeal: "Não foi possível montar esse jogo",
};

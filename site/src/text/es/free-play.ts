import type { NamedDeal } from "../types";
import { goals, ruleSets } from "./challenges";
import { grades } from "./daily";
import { cardsRemain, facts, format, nMoves } from "./format";

export const dealName = ({ deal, rules, goal, grade }: NamedDeal) =>
  facts(
    deal ? `Reparto ${deal}` : "Tu baraja",
    ruleSets[rules].name,
    goal && goals.name(goal),
    !!grade && grades[grade - 1],
  );

export const freePlay = {
  dealName,
  noSuchRules: (typed: string, all: string[]) => `No hay reglas llamadas “${typed}”. Elige entre ${format.list(all)}.`,
  noSuchDeal: (typed: string, most: number) =>
    `No existe el reparto “${typed}”. Los repartos van del 1 al ${format.number(most)}.`,
  noSuchGrade: (typed: string) => `No existe la dificultad “${typed}”. Las dificultades van del 1 al 5.`,
  noSuchGoal: (typed: string) =>
    `“${typed}” no es un objetivo. Elige clear, un valor como cards:7, o de 5 a 1290 puntos, como score:900.`,
  noneWinnable: "No se encontró ningún reparto en el que se pueda cumplir ese objetivo. Prueba con uno más fácil.",
  otherIsKept: (other: NamedDeal) => `Tu partida sin terminar (${dealName(other)}) queda guardada.`,
  resumeIt: "Retomarla",

  newGame: "Nueva partida",
  playRandom: "Jugar un reparto al azar",
  choose: "Elegir reglas y reparto",
  rules: "Reglas",
  dealNumber: "Número de reparto",
  dealNumberDetail: (most: number) => `Del 1 al ${format.number(most)}, o en blanco para uno al azar`,
  random: "Al azar",
  winnableOnly: "Solo repartos con solución",
  winnableOnlyDetail: "Cuando el reparto se elige al azar",
  paste: "Pegar una baraja",
  deck: "Baraja",
  deckDetail: "52 cartas: la pirámide desde la cima, fila por fila, y luego el mazo",
  deckExample: "Ah 10d K♠ 7c …",
  openFile: "Abrir un archivo de texto…",
  fileTooLarge: (name: string) => `${name} es demasiado grande para ser una baraja.`,
  notBoth: "Indica un número de reparto o una baraja, pero no ambos.",
  willKeep: (other: NamedDeal) => `Tu partida (${dealName(other)}) queda guardada en Juego libre, en el menú.`,
  deal: "Repartir",
  dealing: "Repartiendo…",

  playAgain: "Jugar de nuevo",
  gameOver: "Fin de la partida",
  reviewPitch: "El análisis muestra si se podía ganar y dónde se te escapó.",
  shared: (site: string, game: NamedDeal & { assisted?: boolean }, moves: number, par: number | undefined) =>
    `${site}, ${dealName(game)}\n🔺 ${nMoves(moves)}${par ? `, par ${par}` : ""}${game.assisted ? " (con ayuda)" : ""}`,

  unfinished: {
    title: "Partidas sin terminar",
    daily: (date: string) => `Reto del ${format.longDate(date)}`,
    progress: (moves: number, left: number, savedAt?: number) =>
      facts(nMoves(moves), cardsRemain(left).toLowerCase(), !!savedAt && format.moment(savedAt)),
    discard: "Borrar",
    discardThis: (name: string) => `Borrar ${name}`,
    discardTitle: "¿Borrar esta partida?",
    discardText: (name: string) => `Tus jugadas en “${name}” se borran para siempre.`,
  },
};

import type { NamedDeal } from "../types";
import { goals, ruleSets } from "./challenges";
import { grades } from "./daily";
import { cardsRemain, facts, format, nMoves } from "./format";

export const dealName = ({ deal, rules, goal }: NamedDeal) =>
  facts(deal ? `Reparto ${deal}` : "Tu baraja", ruleSets[rules].name, goal && goals.name(goal));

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

export const stats = {
  title: "Estadísticas",
  ruleSet: "Todas las partidas, según las reglas",
  againstPar: "Respecto al par",
  kinds: { dailies: "Diario", free: "Libre" },
  measuredWins: "Victorias",
  overPar: "Media sobre el par",
  averageSkill: "Destreza media",
  noResults: "Gana una partida sin el entrenador y la verás medida aquí.",
  trend: "Destreza, partida a partida",
  trendPicture: (skills: number[]) =>
    `Destreza en las últimas partidas, de la más antigua a la más reciente: ${skills.join(", ")}`,
  change(points: number, games: number): string {
    const last = format.plural(games, { one: "tu última partida", other: "tus últimas # partidas" });
    const before = format.plural(games, { one: "la anterior", other: "las # anteriores" });
    if (!points) return `Estable en ${last}.`;
    return `${points > 0 ? "Subió" : "Bajó"} ${Math.abs(points)} en ${last}, respecto a ${before}.`;
  },
  grade: (grade: number) => grades[grade - 1] ?? "",
  gradeColumns: ["Nivel", "Victorias", "Sobre el par"],
  wonOf: (won: number, played: number) => `${format.number(won)} de ${format.number(played)}`,
  played: "Partidas",
  won: "Ganadas",
  winRate: "% ganadas",
  fewestMoves: "Mín. jugadas",
  bestTime: "Mejor tiempo",
  chart: "Victorias por número de jugadas",
  noWins: "Aquí verás el gráfico de tus victorias.",
  assisted: (wins: number) =>
    format.plural(wins, {
      one: "# victoria con ayuda no cuenta para los récords.",
      other: "# victorias con ayuda no cuentan para los récords.",
    }),
  scope:
    "Los resultados de los retos diarios frente al par van con tu cuenta. La destreza y las demás cifras son solo de este dispositivo.",
  export: "Exportar",
  reset: "Borrar estadísticas",
  resetTitle: "¿Borrar las estadísticas?",
  resetText: "Se borran las cifras de las cuatro variantes. Tus resultados diarios y tu racha se conservan.",
  resetYes: "Borrar",
};

import { rich } from "../formats";
import type { Score } from "../types";
import { shortfall } from "./challenges";
import { againstPar, format, nMoves } from "./format";

const { longDate, moment, plural } = format;

const brief = (score: Score) =>
  score.goal ? shortfall(score) : plural(score.cardsLeft, { one: "queda #", other: "quedan #" });

export const result = {
  won: "¡Ganaste!",
  gaveUp: "Abandonaste",
  stuck: "Esta vez no",
  title: "Resultado",
  score: (score: Score) =>
    score.outcome === "won" ? nMoves(score.moves) : `${score.wasStuck ? "Sin salida" : "Abandono"}, ${brief(score)}`,
  headline: (score: Score) => (score.outcome === "won" ? nMoves(score.moves) : shortfall(score)),
  perfect: "Partida perfecta, en el par",
  overPar: (moves: number, par: number) => `${againstPar(moves, par)} de ${par}`,
  after: (moves: number) => `tras ${nMoves(moves)}`,

  beat: <T>(share: T, others: number) =>
    rich<T | string>`Superaste al ${share} de ${plural(others, { one: "# rival", other: "# rivales" })}`,
  wasExtra: (score: Score) =>
    score.outcome === "won"
      ? `Era una partida extra. Tu resultado se mantiene: ${nMoves(score.moves)}.`
      : `Era una partida extra. Tu resultado se mantiene: ${score.wasStuck ? "sin salida" : "abandono"} con ${shortfall(score)}.`,
  streakSaved: "Racha salvada",
  winBy: (deadline: number) => `Gánalo en otro intento antes del ${moment(deadline)} y contará para tu racha.`,
  tomorrows: "Ese era el reto de mañana. Aún te falta el de hoy.",
  unranked: "Sin puesto",

  waiting: "Pendiente de envío. Está guardado y se enviará solo.",
  refused: (why: string) => `Rechazado: ${why}`,
  verified: "Verificado por el servidor",
  verifiedLate: "Verificado, pero sin puesto: ya había cerrado.",
  verifiedAssisted: "Verificado, pero sin puesto: se jugó con ayuda.",
  struck: "El responsable del sitio retiró este resultado de la clasificación.",
  setAside:
    "Este resultado salió de la clasificación al unirse dos jugadores en una cuenta, porque el otro llegó primero.",

  playAgain: "Volver a jugar este reparto",
  parSolution: "Solución en el par",
  watchPar: "Ver la solución en el par",
  playThis: "Jugar este reparto",
  wonBy: <T>(name: T) => rich`Victoria de ${name}`,
  playedBy: <T>(name: T) => rich`Partida de ${name}, que se quedó sin jugadas`,
  givenUpBy: <T>(name: T) => rich`Abandono de ${name}`,
  hiddenUntil: (close: string) => `Las jugadas quedan ocultas hasta el cierre: ${moment(close)}.`,
  noSuch: "Ese resultado no existe. Puede que el enlace esté incompleto.",
};

export const leaderboard = {
  title: (n: number) => `Clasificación #${n}`,
  empty: "Aún no hay nadie en esta clasificación.",
  scores: "Los resultados de todos",
  chart: "Jugadores por número de jugadas",
  gaveUp: "Abandono",
  more: "Ver más",
  watch: (name: string) => `Ver la partida de ${name}`,
  gameOf: <T>(name: T) => rich`Partida de ${name}`,
  displayName: "Nombre visible",
  saveName: "Guardar nombre",
  nameSaved: "Nombre guardado.",
};

const marks = {
  par: "ganado en el par",
  won: "ganado",
  late: "ganado tarde para la racha",
  resigned: "abandonado",
  struck: "retirado por el responsable",
  unplayed: "sin jugar",
};

export const calendar = {
  title: "Calendario",
  show: "Mostrar",
  series: { daily: "Diario", bonus: "Extra" },
  previous: "Mes anterior",
  next: "Mes siguiente",
  marks,
  day: (date: string, mark: keyof typeof marks) => `${longDate(date)}, ${marks[mark]}`,
};

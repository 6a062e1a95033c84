import { rich } from "../formats";
import type { Score } from "../types";
import { shortfall } from "./challenges";
import { againstPar, facts, format, nDays, nMoves } from "./format";

const { longDate, percent } = format;

export const grades = ["Suave", "Fácil", "Medio", "Difícil", "Infernal"];

export const daily = {
  heading: (n: number, date: string, grade: number) => facts(`#${n}`, format.shortDate(date), grades[grade - 1]),
  caption: (n: number, date: string) => facts(`Reto diario #${n}`, longDate(date)),
  nextIn: <T>(time: T) => rich`Próximo reto en ${time}`,

  notADate: (typed: string, example: string) => `“${typed}” no es una fecha. Escríbela así: ${example}.`,
  notOpenTitle: "Aún no está abierto",
  notOpen: (date: string) => `El reto del ${longDate(date)} todavía no empieza.`,
  beforeFirstTitle: "Ese día no hubo reto",
  beforeFirst: (date: string) => `El ${longDate(date)} es anterior al primer reto diario.`,
  notAtHandTitle: "Reto no disponible",
  notAtHand: (date: string) =>
    `El reto del ${longDate(date)} aún no está en este dispositivo, pero el juego libre no necesita conexión.`,

  clockAhead: (date: string) =>
    `El reloj de este dispositivo parece estar mal: el reto del ${longDate(date)} aún no está abierto. Aquí tienes el actual.`,
  clockBehind: (date: string) =>
    `El reloj de este dispositivo parece estar mal: el ${longDate(date)} es anterior al primer reto. Aquí tienes el actual.`,
  newDaily: "Hay un nuevo reto diario.",
  playIt: "Jugarlo",
  tomorrows: (date: string) =>
    `Este es el reto de mañana, ${format.shortDate(date)}. Ya está abierto en otras partes del mundo.`,

  preceded: (date: string) => `Ya tenías un resultado del ${longDate(date)}, y vale el primero.`,
  refused: (date: string, why: string) => `Se rechazó tu resultado del ${longDate(date)}. ${why}`,
};

export const shared = {
  title: (site: string, n: number, grade: number) => facts(`${site} #${n}`, grades[grade - 1]),
  won: (moves: number, par: number, isAssisted: boolean) =>
    `${nMoves(moves)}, ${againstPar(moves, par)}${isAssisted ? " (con ayuda)" : ""}`,
  notWon: (score: Score) =>
    score.wasStuck ? `Sin salida, con ${shortfall(score)}` : `Abandoné con ${shortfall(score)}`,
  dares: { beat: "¿Puedes superarlo?", match: "¿Puedes igualarlo?", outdo: "¿Puedes ganarla?" },
  skill: (skill: number) => `🧠 Destreza ${skill}`,
  beat: (share: number) => `🏆 Mejor que el ${percent(share)} de los jugadores`,
  streak: (days: number) => `🔥 Racha de ${nDays(days)}`,
  solvedLater: "Ganada después",
};

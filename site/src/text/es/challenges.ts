import { cardValue } from "../../engine/cards";
import { goalSize, isPartHunt, rankHunted } from "../../engine/goal";
import type { Rules } from "../../engine/rules";
import { rich } from "../formats";
import type { Named, Score, Terms } from "../types";
import { agree, cards } from "./cards";
import { capital, facts, format, nCards, nMoves, nPoints } from "./format";

const { moment, number } = format;

export const ruleSets: Record<Rules, { name: string; summary: string }> = {
  classic: { name: "Clásico", summary: "Da todas las vueltas al mazo que quieras." },
  "parent-pair": { name: "Solapadas", summary: "Una carta también se empareja con otra a la que solo ella tapa." },
  "one-pass": { name: "1 vuelta", summary: "Una sola vuelta al mazo." },
  "three-pass": { name: "3 vueltas", summary: "La carta superior del mazo también está en juego." },
};

const hunted = (goal: string) => cardValue(rankHunted(goal) ?? "?");
const someOf = (goal: string) =>
  `${goalSize(goal)} de ${agree(hunted(goal), "los", "las")} cuatro ${cards.many(hunted(goal))}`;

/** A noun phrase, so that it can follow "con". */
export function shortfall({ cardsLeft, goal, lacking = 0 }: Score): string {
  if (!goal) return `${nCards(cardsLeft)} por quitar`;
  const value = hunted(goal);
  return value
    ? `${lacking} ${lacking === 1 ? cards.one(value) : cards.many(value)} por quitar`
    : `${nPoints(lacking)} por sumar`;
}

export const goals = {
  goal: "Objetivo",
  kinds: { clear: "Despejar", cards: "Cacería", score: "Puntos" },
  rankToHunt: "Quitar las cuatro cartas",
  rank: (value: number) => capital(cards.many(value)),
  pointsToEarn: "Puntos por sumar",
  pointsDetail: "5 por pareja o rey, y de 25 a 500 por cada fila. El máximo es 1290.",
  badPoints: "Los puntos deben ser un número entero del 5 al 1290.",
  name(goal: string): string {
    if (isPartHunt(goal)) return someOf(goal);
    return hunted(goal) ? `Cuatro ${cards.many(hunted(goal))}` : nPoints(goalSize(goal));
  },
  counter: (goal: string) => (hunted(goal) ? capital(cards.many(hunted(goal))) : "Puntos"),
  progress: (done: number, size: number) => `${done}/${size}`,
  toGo: (goal: string, lacking: number) =>
    `${shortfall({ outcome: "resigned", moves: 0, cardsLeft: 0, goal, lacking })}.`,
  reached: "Objetivo cumplido",
  brief({ rules, goal }: Terms): string {
    const twists = {
      classic: "",
      "parent-pair": "Una carta va con la que solo ella tapa.",
      "one-pass": "Tienes una sola vuelta.",
      "three-pass": "Tres vueltas; el mazo también juega.",
    };
    if (!goal) return `Despeja la pirámide. ${twists[rules]}`.trim();
    if (isPartHunt(goal)) return `Quita ${someOf(goal)}. ${twists[rules]}`.trim();
    const value = hunted(goal);
    if (value)
      return `Quita ${agree(value, "los", "las")} 4 ${cards.many(value)}, estén donde estén. ${twists[rules]}`.trim();
    return `Suma ${nPoints(goalSize(goal))}: 5 por pareja, más por fila. ${twists[rules]}`.trim();
  },
};

function title({ kind, name, date, deal }: Omit<Named, "rules">): string {
  if (kind === "bonus") return facts("Extra", format.shortDate(date));
  return name || facts(kind === "event" ? "Evento" : "Desafío", !!deal && `Reparto ${deal}`);
}

const terms = ({ rules, goal }: Terms) => facts(ruleSets[rules].name, goal && goals.name(goal));

export const challenges = {
  title,
  terms,
  heading: (challenge: Named) => facts(title(challenge), terms(challenge)),
  about: (challenge: Terms & { par: number; closesAt: string }, isClosed: boolean) =>
    facts(terms(challenge), `Par ${challenge.par}`, isClosed ? "Cerrado" : `Cierra el ${moment(challenge.closesAt)}`),
  play: "Jugar",
  open: "Abrir la partida",
  copyLink: "Copiar enlace",
  playBonus: "Jugar el extra",

  mine: "Desafíos",
  none: "Termina una partida libre y elige Desafiar a un amigo. Aquí verás los desafíos que envíes o juegues.",
  opens: (at: string) => `Abre el ${moment(at)}`,
  toPlay: (close: string) => `Juégalo antes del ${moment(close)}`,
  missed: "Cerrado, sin jugar",
  yours: (score: string, rank?: number) => facts(`Tú: ${score}`, !!rank && `puesto ${number(rank)}`),
  answeredBy(names: string[], others: number): string {
    if (!names.length) return "Nadie más ha jugado aún";
    const rest = others > names.length ? [`${number(others - names.length)} más`] : [];
    return `Jugado por ${format.list([...names, ...rest])}`;
  },

  challengeFriend: "Desafiar a un amigo",
  pitch: (close: string) =>
    `Quien tenga este enlace puede jugar con las mismas cartas hasta el ${moment(close)}, y después ver tu partida.`,
  saysAssisted: "Tu partida figura como jugada con ayuda.",
  link: "Enlace",
  findAgain: "Mira quién respondió en Amigos, en el menú.",
  dare: (score: Score, isAssisted: boolean) =>
    score.outcome === "won"
      ? `Gané este solitario Pirámide en ${nMoves(score.moves)}${isAssisted ? " (con ayuda)" : ""}. ¿Puedes superarme?`
      : `Este solitario Pirámide pudo conmigo: me quedé con ${shortfall(score)}. ¿Puedes ganarlo tú?`,
  from<T>(name: T, score?: Score & { assisted?: boolean }): (T | string)[] {
    if (score?.outcome !== "won") return rich`${name} te desafía a ganar esta partida.`;
    const mark = `${nMoves(score.moves)}${score.assisted ? " (con ayuda)" : ""}`;
    return rich<T | string>`${name} te desafía a mejorar su marca de ${mark}.`;
  },
  playElsewhere: "Ya juego en otro sitio",
  hasClosed: "Este desafío ya cerró. Aún puedes jugarlo, fuera de la clasificación.",

  notOpen: "Este desafío aún no empieza.",
  noSuchTitle: "Ese desafío no existe",
  noSuch: "Puede que el enlace esté incompleto. Los eventos de una liga solo los ven sus miembros.",
  notAtHand: "Ese desafío no está disponible",
  preceded: "Ya tenías un resultado en ese desafío, y vale el primero.",
  refused: (why: string) => `Se rechazó tu resultado en un desafío. ${why}`,
};

import { cardsOf, type Move } from "../../engine/cards";
import { faultOf } from "../../engine/reasons";
import type { FairHint, Loss, Mistake, Moment } from "../../engine/types";
import { cards, theCards } from "./cards";
import { againstPar, format, nCards, nMoves } from "./format";
import { proof, reason } from "./reasons";

function instruction(move: Move, names = theCards): string {
  if (move === "D") return "Roba una carta";
  if (move === "R") return "Repón el mazo";
  const taken = cardsOf(move);
  if (!taken.length) return cards.move(move);
  return `${taken.length === 1 ? "Quita" : "Empareja"} ${names(taken)}`;
}

/** A move as something to do. */
const action = (move: Move) => ({ D: "robar", R: "reponer el mazo" })[move] ?? `quitar ${cards.shortMove(move)}`;

export const coach = {
  locked: "Partida clasificatoria: el entrenador se activa cuando tengas tu resultado.",
  unchecked:
    "Esta baraja podría ser clasificatoria y el servidor no responde. Vuelve a intentarlo cuando tengas conexión.",
  thinking: "Pensando…",
  tooHard: "Esta posición es demasiado enredada. Vuelve a preguntar tras unas jugadas.",
  winnable: "Sí, aún puedes ganar esta partida.",
  hint: (move: Move, movesToWin: number) => `${instruction(move)}. Ganas en ${nMoves(movesToWin)}.`,
  fairHint: ({ move, reason: why }: FairHint) => `${instruction(move, cards.shorts)}. ${why ? reason(why) : ""}`,
  lost: "Esta partida ya no se puede ganar.",
  lostBy: (undos: number) =>
    format.plural(undos, {
      one: "Ya no se puede ganar, salvo que deshagas # jugada.",
      other: "Ya no se puede ganar, salvo que deshagas # jugadas.",
    }),
  goBack: "Volver",

  took: (moves: number) => `Sin ver el mazo, el entrenador ganó en ${nMoves(moves)}`,
  failedToo: "Sin ver el mazo, el entrenador perdió",
  noGame: "Este reparto es demasiado enredado para el entrenador",
  ownGame: "La partida del entrenador",
  ownGameNote: "El entrenador sabía qué cartas había en el mazo, pero no su orden, y no deshizo nada.",

  solution: {
    show: "Ver la solución",
    title: "La solución",
    fromHere: (moves: number) => `Desde donde estás, se gana en ${nMoves(moves)}.`,
    fromDeal: (moves: number) => `Desde el reparto, se gana en ${nMoves(moves)}.`,
    examined: (positions: number) => `${format.number(positions)} posiciones examinadas`,
    solver: { title: "Solucionador", detail: "Para una partida de otra app, o con cartas de verdad" },
  },
};

export const deadEnd = {
  title: "Sin parejas",
  whyTitle: "Por qué está perdida",
  stuck: "Ya no se pueden quitar más cartas. Deshaz para probar otro camino; cada vez cuenta como una jugada.",
  looking: "Ya no se pueden quitar más cartas.",
  hopeless: "Este reparto no tiene solución, se juegue como se juegue.",
  lostAt: ({ at, move }: Loss) => `La partida se perdió en la jugada ${format.number(at)}: ${cards.shortMove(move)}.`,
  lostWithHindsight: ({ at, move }: Loss) =>
    `En retrospectiva, la partida se perdió en la jugada ${format.number(at)}: ${cards.shortMove(move)}.`,
  proof,
  goBack: ({ price }: Loss) => `Volver justo antes (+${nMoves(price)})`,
  byUndos: ({ price }: Loss) =>
    format.plural(price, { one: "Equivale a deshacer una vez.", other: "Equivale a deshacer # veces." }),
  byRestart: "Equivale a reiniciar y repetir tus jugadas anteriores, que cuesta menos que deshacer.",
  isBack: ({ move }: Loss) => `Estás de vuelta. La vez anterior perdiste aquí con “${cards.shortMove(move)}”.`,
  backToBoard: "Volver a la mesa",
};

export const review = {
  title: "Análisis",
  working: "Analizando tu partida…",
  skill: "Destreza",
  skillNote: "La destreza valora cada decisión solo según las cartas que habías visto.",
  costs: { slips: "Errores", detours: "Deshechas" },
  luck: (cost: number): string => (cost > 0 ? "Mala suerte" : cost < 0 ? "Buena suerte" : "Suerte"),
  gap: "En qué se fueron las jugadas sobre el par",
  noSkill: "Esta partida tuvo muy pocas decisiones para valorar tu destreza.",
  moments: "Momentos clave",
  noMoments: "Con lo que habías visto, ninguna decisión fue un error.",
  momentCost({ reason: { code, count }, risk, regret }: Moment): string {
    if (code === "bad_luck") return "Mala suerte";
    if (code === "loses") return "Costó la partida";
    if (risk) return `${format.percent(Math.max(1, 100 * risk))} más de riesgo`;
    return code === "detour" ? `+${nMoves(count)}` : `Aprox. +${nMoves(Math.max(1, Math.round(regret)))}`;
  },
  remark({ move, better, reason: why }: Mistake | Moment): string {
    if (!why || why.code === "detour")
      return `Desde “${cards.shortMove(move)}” deshiciste tus jugadas, y las deshechas también cuentan.`;
    if (why.code === "bad_luck")
      return `Hiciste bien en ${action(move)}: solo falló por el orden de cartas que no habías visto.`;
    const verdicts = {
      tooSoon: `Era pronto para ${action(move)}.`,
      betterLeft: `Era mejor dejar ${cards.shortMove(move)}.`,
      wrongPartner: `Era mejor ${action(better)} que ${action(move)}.`,
    };
    return `${verdicts[faultOf(move, better, why)]}\n${reason(why)}`;
  },
  hindsight: "En retrospectiva",
  hindsightNote: "Aquí se te compara con alguien que ve todo el mazo, así que algunos errores eran inevitables.",
  retry: "Reintentar desde aquí",
  unwinnable: "Este reparto no tenía solución, se jugara como se jugara.",
  lostAt: (at: number) => `La partida se perdió en la jugada ${format.number(at)}. Hasta entonces se podía ganar.`,
  lostWithHindsight: (at: number) => `En retrospectiva, la partida se perdió en la jugada ${format.number(at)}.`,
  stillWinnable: "Ninguna jugada te ha costado la partida: aún se puede ganar.",
  perfect: "Partida perfecta: no sobró ninguna jugada.",
  won: (moves: number, par: number) =>
    par ? `Ganada en ${nMoves(moves)}, ${againstPar(moves, par)}.` : `Ganada en ${nMoves(moves)}.`,
  incomplete: "Algunas partes eran demasiado enredadas para analizarlas aquí.",
  move: (at: number) => `Jugada ${format.number(at)}`,
  cost: ({ lost, cost }: Mistake) => (lost ? "Costó la partida" : `+${nMoves(cost)}`),
};

export const replay = {
  picture: (moves: number, left: number) => `La mesa tras ${nMoves(moves)}, con ${nCards(left)} por quitar`,
  move: (at: number, of: number, move: Move) =>
    `Jugada ${format.number(at)} de ${format.number(of)}: ${action(move).toLowerCase()}`,
  end: (moves: number) => `Fin, tras ${nMoves(moves)}`,
  slider: "Jugadas hechas",
  toStart: "Ir al inicio",
  previous: "Jugada anterior",
  play: "Reproducir",
  pause: "Pausar",
  next: "Jugada siguiente",
  toEnd: "Ir al final",
};

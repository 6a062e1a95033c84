import { cardValue } from "../../engine/cards";
import type { BadDeck, Illegal } from "../../engine/types";
import type { NameRefusal, Problem, WordedCode } from "../types";
import { agree, theCard, theCards } from "./cards";
import { capital, format } from "./format";

const serverTrouble = "El servidor tiene problemas. Inténtalo de nuevo en un momento.";

function badName(reason: string | undefined, limit: number): string {
  const reasons: Record<NameRefusal, string> = {
    empty: "Escribe primero un nombre.",
    too_long: `Un nombre puede tener ${format.plural(limit, { one: "# carácter", other: "# caracteres" })} como máximo.`,
    bad_character: "Ese nombre tiene un carácter que no se puede mostrar de forma segura. Prueba sin él.",
    offensive: "Ese nombre podría ofender a otros jugadores. Elige otro, por favor.",
    reserved: "Ese nombre está reservado para el juego. Elige otro, por favor.",
  };
  return new Map(Object.entries(reasons)).get(reason ?? "") ?? "Ese nombre no se puede usar. Elige otro, por favor.";
}

function illegalUpload(at: number, reason: string | undefined): string {
  return reason === "covered"
    ? `La jugada ${format.number(at)} quita una carta que sigue tapada.`
    : `La jugada ${format.number(at)} va contra las reglas.`;
}

function tooManyTries(waitMs: number): string {
  const minutes = Math.max(1, Math.ceil(waitMs / 60_000));
  return format.plural(minutes, {
    one: "Demasiados intentos. Vuelve a probar en un minuto.",
    other: "Demasiados intentos. Vuelve a probar en # minutos.",
  });
}

const absences: Record<string, string> = {
  cancelled: "Quien administra la liga canceló ese evento.",
  not_member: "Ya no estás en esa liga.",
};

function problem({ code, reason, limit = 0, illegalAt = 0 }: Problem, waitMs: number): string {
  const sentences: Record<WordedCode, string> = {
    bad_date: "El servidor no reconoce esa fecha.",
    bad_deck: "El servidor no pudo leer la baraja.",
    bad_log: "El servidor no pudo leer las jugadas de la partida.",
    bad_name: badName(reason, limit),
    unauthorized: "No hay una sesión iniciada en este dispositivo.",
    not_closed: "Eso queda oculto hasta el cierre.",
    forbidden: "Solo quien administra la liga puede hacer eso.",
    not_found: absences[reason ?? ""] ?? "Eso no existe, o ya no está.",
    not_open: "Todavía no empieza.",
    already_submitted: "Ya tienes un resultado ahí, y vale el primero.",
    league_full: `Esta liga tiene ${format.number(limit)} miembros, que es el máximo.`,
    too_many_leagues: `Estás en ${format.number(limit)} ligas, que es el máximo: sal primero de una.`,
    too_many_passkeys: `Tienes ${format.number(limit)} llaves de acceso, que es el máximo: quita primero una.`,
    too_large: "Eso es más de lo que admite el servidor.",
    illegal_move: illegalUpload(illegalAt, reason),
    not_finished: "Esa partida no ha terminado.",
    unwinnable: "Esa partida no se puede ganar, así que no sirve como desafío.",
    too_hard: "Esa partida es demasiado enredada para demostrar su par. Prueba con otro reparto.",
    rate_limited: tooManyTries(waitMs),
    unavailable: serverTrouble,
  };
  return (
    new Map(Object.entries(sentences)).get(code) ?? "El servidor no lo aceptó. Recarga la página e inténtalo de nuevo."
  );
}

function illegalMove({ reason, card = "", by = [], sum = 0 }: Illegal): string {
  const subject = capital(theCard(card));
  switch (reason) {
    case "wrong_sum":
      return `La pareja suma ${sum}, no 13.`;
    case "not_a_king":
      return `${subject} no es un rey, así que necesita pareja.`;
    case "covered":
      return `${subject} sigue ${agree(cardValue(card), "tapado", "tapada")} por ${theCards(by)}.`;
    case "not_in_play":
      return by.length ? `${subject} está en el descarte, bajo ${theCards(by)}.` : `${subject} sigue en el mazo.`;
    case "already_removed":
      return `${subject} ya se quitó.`;
    case "stock_empty":
      return "El mazo está vacío.";
    case "stock_not_empty":
      return "Aún quedan cartas por robar en el mazo.";
    case "waste_empty":
      return "El mazo y el descarte están vacíos.";
    case "no_pass_left":
      return "No quedan más vueltas al mazo.";
    case "nothing_to_undo":
      return "No hay nada que deshacer.";
    case "game_over":
      return "La partida ya terminó.";
    default:
      return "Eso no es una jugada.";
  }
}

function badDeck(refusal: BadDeck): string {
  switch (refusal.reason) {
    case "not_a_card":
      return `Carta ${refusal.at} (línea ${refusal.line}, columna ${refusal.column}): “${refusal.text}” no es una carta. Escribe un valor (A, del 2 al 10, J, Q o K) y un palo (c: tréboles, d: diamantes, h: corazones, s: picas), como Ah.`;
    case "wrong_cards": {
      const { count, missing, repeated } = refusal;
      const lacks = missing.length ? `; ${missing.length > 1 ? "faltan" : "falta"}: ${missing.join(" ")}` : "";
      const doubles = repeated.length
        ? `; se ${repeated.length > 1 ? "repiten" : "repite"}: ${repeated.join(" ")}`
        : "";
      return `Una baraja necesita 52 cartas distintas, y esta tiene ${format.number(count)}${lacks}${doubles}.`;
    }
    case "too_long":
      return "Eso es demasiado largo para ser una baraja.";
    case "empty":
      return "Ahí no hay ninguna carta. Una baraja necesita 52.";
  }
}

export const errors = {
  unreachable: "No hay conexión con el servidor.",
  serverTrouble,
  problem,
  illegalMove,
  logIsFull: "Esta partida llegó al límite de jugadas. Abandónala o empieza una nueva.",
  badDeck,
};

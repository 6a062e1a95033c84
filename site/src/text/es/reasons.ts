import { cardValue } from "../../engine/cards";
import type { Proof, Reason, ReasonCode } from "../../engine/types";
import { agree, cards } from "./cards";
import { nPoints } from "./format";

const { short, shorts, one, many } = cards;

export function proof(why: Proof, goal?: string): string {
  switch (why.code) {
    case "out_of_passes":
      return "Las cartas que hacen falta no pueden salir del mazo en las vueltas que quedan.";
    case "pyramid_gone":
      return "La última carta de la pirámide termina la partida, y se quitó antes de cumplir el objetivo.";
    case "too_few_points":
      return "Lo que aún se puede quitar no da suficientes puntos.";
    case "too_few_cards":
      return "Ya no se pueden quitar suficientes de las cartas que buscas.";
    case "too_few_partners":
      return "Cada carta que buscas necesita una pareja, y ya no se pueden liberar suficientes.";
    default: {
      const words = why.code === "deadlock" ? deadlock(why) : stuck(why);
      return goal ? `${words} Así, el objetivo queda fuera de alcance.` : words;
    }
  }
}

function deadlock(why: Proof): string {
  return `En el mazo faltan parejas para ${shorts(why.cards)}, así que algunas de esas cartas deben emparejarse entre sí. Pero se tapan unas a otras, y ningún orden las libera a todas.`;
}

/** Such as "la única otra jota" or "los otros sietes". */
function theOnes(value: number, isPlural: boolean, adjectives: string[]): string {
  const ending = agree(value, "o", "a") + (isPlural ? "s" : "");
  const article = isPlural ? agree(value, "los", "las") : agree(value, "el", "la");
  return [article, ...adjectives.map((stem) => stem + ending), isPlural ? many(value) : one(value)].join(" ");
}

function stuck({ code, stuck: waiting, blocked, reachable, needed }: Proof): string {
  const own = cardValue(waiting[0] ?? "");
  const value = 13 - own;
  const [manyWait, manyBlocked] = [waiting.length > 1, blocked.length > 1];
  const n = manyWait ? "n" : "";
  const them = manyWait ? agree(own, "ellos", "ellas") : agree(own, "él", "ella");
  const where = code === "partners_behind" ? "debajo" : code === "partners_in_front" ? "encima" : "encima o debajo";
  const partners = (...adjectives: string[]) =>
    `${theOnes(value, manyBlocked, adjectives)}, ${shorts(blocked)}, ${manyBlocked ? "están" : "está"} ${where} de ${them}`;
  if (reachable) {
    const without = needed.length ? ` sin ${shorts(needed)}` : "";
    const reached = reachable === 1 ? agree(value, "uno", "una") : one(reachable);
    return `${shorts(waiting)} necesitan ${one(waiting.length)} ${many(value)} y${without} solo pueden llegar a ${reached}: ${partners("otr")}.`;
  }
  return needed.length
    ? `${shorts(waiting)} necesitaba${n} ${shorts(needed)}: ${partners("únic", "otr")}.`
    : `${shorts(waiting)} nunca podrá${n} emparejarse: ${partners("únic")}.`;
}

export function reason(why: Reason): string {
  if (why.proof) return proof(why.proof);
  const [a, b, c] = why.cards.map(short);
  const [all, value] = [shorts(why.cards), cardValue(why.cards[0] ?? "")];
  const another = `${agree(value, "otro", "otra")} ${one(value)}`;
  const sentences: Record<Exclude<ReasonCode, "loses">, string> = {
    only_move: "No se puede quitar ninguna carta en juego.",
    free_king: "Tiene que salir de todos modos, y solo estorba.",
    two_at_once: "Quitas dos cartas de la pirámide en una jugada.",
    uncovers: `Así destapas ${shorts(why.cards.slice(1))}.`,
    takes_card: `${b} ya está en juego, y aquí se aprovecha bien.`,
    clears_piles: "Así abres paso a otras cartas del mazo.",
    takes_goal_card: `${a} es una de las cartas que buscas.`,
    earns_points: `Así sumas ${nPoints(why.count)}.`,
    nothing_worth_taking: "Lo que podrías quitar ahora es mejor dejarlo.",

    missed_pair: why.count
      ? `${a} puede quitar ${b} ya, sin esperar ${another}.`
      : `${a} puede quitar ${b}, y en el mazo no hay ${another}.`,
    missed_chain: `Si antes quitas otras cartas, ${a} va con ${b} sin robar.`,
    missed_discard: `Puedes quitar ${all} ya; después ${why.cards.length > 1 ? "estorbarían" : "estorbaría"}.`,
    needless_discard: `Quitar ${all} no te acerca a la victoria.`,
    needless_draw: "Puedes terminar la partida sin el mazo.",
    better_partner: `Es mejor usar ${a} con ${b}, que abre paso a ${c}.`,
    pair_in_pyramid: `Mejor ${a} con ${b}: dos de la pirámide en una jugada.`,
    keep_card: `Es mejor guardar ${a} para ${b}.`,
    keep_for_pile: `Es mejor usar ${a} para quitar ${b} de en medio.`,
    keep_for_unseen: `Es mejor guardar ${a} para ${agree(13 - value, "un", "una")} ${one(13 - value)} que aún no ha salido.`,
    missed_for_goal: `Quitar ${all} ya es el camino más corto al objetivo.`,
    off_goal: `Llegas antes al objetivo sin quitar ${all}.`,
    wrong_order: "Esta pareja puede esperar; la otra jugada, no.",
    detour: "Lo que jugaste desde aquí se deshizo, y las jugadas deshechas también cuentan.",
    bad_luck: "Era una buena jugada: solo falló por el orden de cartas que no habías visto.",
  };
  return why.code === "loses" ? "" : sentences[why.code];
}

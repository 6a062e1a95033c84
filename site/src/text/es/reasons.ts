import { cardValue } from "../../engine/cards";
import { byPairs, placesOf } from "../../engine/reasons";
import type { Proof, Reason, WordedReason } from "../../engine/types";
import { agree, cards } from "./cards";
import { nPoints } from "./format";

const { short, shorts, one, many } = cards;

export function proof(why: Proof, goal?: string, isAhead = false): string {
  switch (why.code) {
    case "out_of_passes":
      return `${shortfall(why)} Las cartas que hacen falta no pueden salir del mazo en las vueltas que quedan.`.trim();
    case "pyramid_gone":
      return `${shorts(why.cards)} es la última carta de la pirámide, así que quitarla termina la partida antes de cumplir el objetivo.`;
    case "too_few_points":
      return `${shortfall(why)} Lo que aún se puede quitar no da suficientes puntos.`.trim();
    case "too_few_cards":
      return shortfall(why);
    case "too_few_partners":
      return `En la pirámide faltan parejas para ${shorts(why.cards)}, y las cartas del mazo y del descarte no se emparejan entre sí.`;
    default: {
      const words = why.code === "deadlock" ? deadlock(why) : stuck(why, isAhead);
      return goal ? `${words} Así, el objetivo queda fuera de alcance.` : words;
    }
  }
}

function shortfall(why: Proof): string {
  if (why.cards.length > 1) return `De ${shorts(why.cards)}, ya no se pueden quitar suficientes.`;
  return why.cards.length ? `Ya no se puede quitar ${shorts(why.cards)}.` : "";
}

function deadlock(why: Proof): string {
  return `En el mazo faltan parejas para ${shorts(byPairs(why))}, así que algunas de esas cartas deben emparejarse entre sí. Pero se tapan unas a otras, y ningún orden las libera a todas.`;
}

/** Such as "la única otra jota" or "los otros sietes". */
function theOnes(value: number, isPlural: boolean, adjectives: string[]): string {
  const ending = agree(value, "o", "a") + (isPlural ? "s" : "");
  const article = isPlural ? agree(value, "los", "las") : agree(value, "el", "la");
  return [article, ...adjectives.map((stem) => stem + ending), isPlural ? many(value) : one(value)].join(" ");
}

const places = { inFront: "encima de", between: "entre", behind: "debajo de" };

function stuck(why: Proof, isAhead: boolean): string {
  const { stuck: waiting, blocked, reachable, needed } = why;
  const own = cardValue(waiting[0] ?? "");
  const value = 13 - own;
  const [manyWait, manyBlocked] = [waiting.length > 1, blocked.length > 1];
  const n = manyWait ? "n" : "";
  const them = manyWait ? agree(own, "ellos", "ellas") : agree(own, "él", "ella");
  const clauses = placesOf(why).map(([place, all]) => [
    shorts(all),
    `${all.length > 1 ? "están" : "está"} ${places[place]} ${them}`,
  ]);
  const partners = (...adjectives: string[]) =>
    clauses.length > 1
      ? `de ${theOnes(value, true, adjectives)}, ${clauses.map((clause) => clause.join(" ")).join(", y ")}`
      : `${theOnes(value, manyBlocked, adjectives)}, ${clauses.flat().join(", ")}`;
  if (reachable) {
    const without = needed.length ? ` sin ${shorts(needed)}` : "";
    const reached = reachable === 1 ? agree(value, "uno", "una") : one(reachable);
    return `${shorts(waiting)} necesitan ${one(waiting.length)} ${many(value)} y${without} solo pueden llegar a ${reached}: ${partners("otr")}.`;
  }
  return needed.length
    ? `${shorts(waiting)} necesita${isAhead ? "" : "ba"}${n} ${shorts(needed)}: ${partners("únic", "otr")}.`
    : `${shorts(waiting)} nunca podrá${n} emparejarse: ${partners("únic")}.`;
}

export function reason(why: Reason): string {
  if (why.proof) return proof(why.proof);
  const [a, b, c] = why.cards.map(short);
  const [all, value] = [shorts(why.cards), cardValue(why.cards[why.code === "takes_card" ? 1 : 0] ?? "")];
  const another = `${agree(value, "otro", "otra")} ${one(value)}`;
  const rest = (from: number) => shorts(why.cards.slice(from));
  if (why.against?.proof) return `Si quitas ${all}, pierdes. ${proof(why.against.proof, undefined, true)}`;
  if (why.against) return `Deja ${all}. ${reason(why.against)}`;
  const atHand = (a = "", b = "") =>
    why.count
      ? `${a} puede quitar ${b} ya, sin esperar ${another}.`
      : `${a} puede quitar ${b}, y en el mazo no hay ${another}.`;
  const inTheWay = `Dejar ${all} taparía el descarte y te haría robar más.`;
  const sentences: Record<WordedReason, string> = {
    only_move: a ? `${a} no tiene pareja libre, y nada más suma 13.` : "No hay dos cartas libres que sumen 13.",
    free_king: "No necesita pareja, y tiene que salir de todos modos.",
    two_at_once: "Quitas dos cartas de la pirámide en una jugada.",
    uncovers: `Así destapas ${rest(1)}.`,
    takes_card: atHand(b, a),
    clears_piles: inTheWay,
    takes_goal_card: `${a} es una de las cartas que buscas.`,
    earns_points: `Así sumas ${nPoints(why.count)}.`,

    missed_pair: atHand(a, b),
    missed_chain: `Si antes quitas ${rest(2)}, ${a} va con ${b} sin robar.`,
    missed_discard: inTheWay,
    needless_discard: `Solo hay que vaciar la pirámide: quitar ${all} malgasta una jugada.`,
    needless_draw: `Si empiezas por ${all}, terminas sin robar más.`,
    better_partner: `Es mejor usar ${a} con ${b}, que abre paso a ${c}.`,
    pair_in_pyramid: `Mejor ${a} con ${b}: dos de la pirámide en una jugada.`,
    keep_card: `${b} necesita ${a} más que ${c}: tardaría más en tener ${another}.`,
    keep_for_pile: `${a} puede quitar ${b}, que si no taparía el descarte.`,
    keep_for_unseen: `${rest(1)} aún no ${c ? "han" : "ha"} salido, y sin ${a} ${c ? "taparían" : "taparía"} el descarte.`,
    missed_for_goal: `Quitar ${all} ya es el camino más corto al objetivo.`,
    off_goal: `Llegas antes al objetivo sin quitar ${all}.`,
    wrong_order: `Puedes quitar ${all} después; ahora estropea el orden de las otras parejas.`,
  };
  return sentences[why.code as WordedReason];
}

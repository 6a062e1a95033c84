import { type Card, cardValue } from "../../engine/cards";
import type { Proof, Reason, ReasonCode } from "../../engine/types";
import { cards, counted, feminine } from "./cards";
import { nPoints } from "./format";

const { short, shorts, one, many } = cards;

export function proof(why: Proof, goal?: string): string {
  switch (why.code) {
    case "out_of_passes":
      return "Il reste trop peu de tours de pioche pour sortir les cartes nécessaires.";
    case "pyramid_gone":
      return "La dernière carte de la pyramide met fin à la partie, et elle a été retirée avant que l’objectif soit atteint.";
    case "too_few_points":
      return "Ce qui peut encore partir ne rapporte pas assez de points.";
    case "too_few_cards":
      return "Trop peu des cartes chassées peuvent encore partir.";
    case "too_few_partners":
      return "Chaque carte chassée a besoin d’un partenaire, et trop peu peuvent encore être libérés.";
    default: {
      const words = why.code === "deadlock" ? deadlock(why) : stuck(why);
      return goal ? `${words} L’objectif est donc hors d’atteinte.` : words;
    }
  }
}

function deadlock(why: Proof): string {
  return `La pioche manque de partenaires pour ${shorts(why.cards)} : certaines de ces cartes doivent donc s’associer entre elles. Mais elles se recouvrent, et aucun ordre ne les libère toutes.`;
}

/** Where the partners lie, as [behind, covering], with the pronoun and the verb agreeing. */
function places(waiting: Card[], areMany: boolean): [string, string] {
  const pronoun = waiting.length > 1 ? "les" : cardValue(waiting[0] ?? "") === 12 ? "la" : "le";
  return areMany ? ["sont dessous", `${pronoun} recouvrent`] : ["est dessous", `${pronoun} recouvre`];
}

function stuck({ code, stuck: waiting, blocked, reachable, needed }: Proof): string {
  const value = 13 - cardValue(waiting[0] ?? "");
  const [e, areMany, who] = [feminine(value), blocked.length > 1, shorts(waiting)];
  const [behind, over] = places(waiting, areMany);
  const where = code === "partners_behind" ? behind : code === "partners_in_front" ? over : `${over} ou ${behind}`;
  const partners = `${areMany ? many(value) : one(value)}, ${shorts(blocked)}, ${where}`;
  const [theOnly, theOther] = areMany ? [`les seul${e}s`, "autres"] : [`${e ? "la" : "le"} seul${e}`, "autre"];
  if (reachable) {
    const without = needed.length ? ` sans ${shorts(needed)}` : "";
    const within = reachable > 1 ? `que ${counted(reachable, value)}` : `qu’${counted(1, value)}`;
    return `Il faut ${counted(waiting.length, value)} pour ${who}, mais on ne peut atteindre ${within}${without} : ${areMany ? "les " : "l’"}${theOther} ${partners}.`;
  }
  return needed.length
    ? `Il fallait ${shorts(needed)} pour ${who} : ${theOnly} ${theOther} ${partners}.`
    : `Impossible d’associer ${who} : ${theOnly} ${partners}.`;
}

export function reason(why: Reason): string {
  if (why.proof) return proof(why.proof);
  const [a, b, c] = why.cards.map(short);
  const [all, value] = [shorts(why.cards), cardValue(why.cards[0] ?? "")];
  const can = why.cards.length > 1 ? "peuvent" : "peut";
  const sentences: Record<Exclude<ReasonCode, "loses">, string> = {
    only_move: "Aucune carte en jeu ne peut partir.",
    free_king: "Ce roi doit partir, et ne fait que gêner.",
    two_at_once: "Deux cartes de la pyramide en un seul coup.",
    uncovers: `Cela libère ${shorts(why.cards.slice(1))}.`,
    takes_card: `${b} est en jeu : autant en profiter.`,
    clears_piles: "Cela dégage d’autres cartes de la pioche.",
    takes_goal_card: `${a} est l’une des cartes que vous chassez.`,
    earns_points: `Cela rapporte ${nPoints(why.count)}.`,
    nothing_worth_taking: "Mieux vaut ne rien retirer pour l’instant.",

    missed_pair: why.count
      ? `${a} peut prendre ${b} sans attendre un${feminine(value)} autre ${one(value)}.`
      : `${a} peut prendre ${b}, et la pioche n’a pas d’autre ${one(value)}.`,
    missed_chain: `Après d’autres retraits, ${a} peut prendre ${b} sans piocher.`,
    missed_discard: `${all} ${can} partir tout de suite, avant de gêner.`,
    needless_discard: `Retirer ${all} ne rapproche pas de la victoire.`,
    needless_draw: "La partie peut se finir sans la pioche.",
    better_partner: `Mieux vaut associer ${a} à ${b}, pour atteindre ${c}.`,
    pair_in_pyramid: `Mieux vaut associer ${a} à ${b}, deux cartes de la pyramide.`,
    keep_card: `Mieux vaut garder ${a} pour ${b}.`,
    keep_for_pile: `Mieux vaut utiliser ${a} pour écarter ${b}.`,
    keep_for_unseen: `Mieux vaut garder ${a} pour ${counted(1, 13 - value)} encore à piocher.`,
    missed_for_goal: `${all} ${can} partir : c’est le plus court vers l’objectif.`,
    off_goal: `L’objectif s’atteint plus vite sans retirer ${all}.`,
    wrong_order: "Cette paire peut attendre, mais pas l’autre coup.",
    detour: "Ce que vous avez joué à partir d’ici a été annulé, et les coups annulés comptent quand même.",
    bad_luck: "C’était bien joué : seul l’ordre des cartes que vous n’aviez pas vues vous a fait perdre.",
  };
  return why.code === "loses" ? "" : sentences[why.code];
}

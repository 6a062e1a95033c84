import { type Card, cardValue } from "../../engine/cards";
import { byPairs, type Place, placesOf } from "../../engine/reasons";
import type { Proof, Reason, WordedReason } from "../../engine/types";
import { cards, counted, feminine } from "./cards";
import { nPoints } from "./format";

const { short, shorts, one, many } = cards;

export function proof(why: Proof, goal?: string, isAhead = false): string {
  switch (why.code) {
    case "out_of_passes":
      return `${shortfall(why)} Il reste trop peu de tours de pioche pour sortir les cartes nécessaires.`.trim();
    case "pyramid_gone":
      return `${shorts(why.cards)} est la dernière carte de la pyramide, et la retirer met fin à la partie avant que l’objectif soit atteint.`;
    case "too_few_points":
      return `${shortfall(why)} Ce qui peut encore partir ne rapporte pas assez de points.`.trim();
    case "too_few_cards":
      return shortfall(why);
    case "too_few_partners":
      return `La pyramide manque de partenaires pour ${shorts(why.cards)}, et les cartes de la pioche et de la défausse ne s’associent pas entre elles.`;
    default: {
      const words = why.code === "deadlock" ? deadlock(why) : stuck(why, isAhead);
      return goal ? `${words} L’objectif est donc hors d’atteinte.` : words;
    }
  }
}

function shortfall(why: Proof): string {
  if (why.cards.length > 1) return `Parmi ${shorts(why.cards)}, trop peu peuvent encore partir.`;
  return why.cards.length ? `${shorts(why.cards)} ne pourra jamais partir.` : "";
}

function deadlock(why: Proof): string {
  return `La pioche manque de partenaires pour ${shorts(byPairs(why))} : certaines de ces cartes doivent donc s’associer entre elles. Mais elles se recouvrent, et aucun ordre ne les libère toutes.`;
}

/** Where some partners lie, with the pronoun and the verb agreeing. */
function where(place: Place, waiting: Card[], areMany: boolean): string {
  const pronoun = waiting.length > 1 ? "les" : cardValue(waiting[0] ?? "") === 12 ? "la" : "le";
  if (place === "inFront") return `${pronoun} recouvre${areMany ? "nt" : ""}`;
  return `${areMany ? "sont" : "est"} ${place === "behind" ? "dessous" : "entre ces cartes"}`;
}

function stuck(why: Proof, isAhead: boolean): string {
  const { stuck: waiting, blocked, reachable, needed } = why;
  const value = 13 - cardValue(waiting[0] ?? "");
  const [e, areMany, who] = [feminine(value), blocked.length > 1, shorts(waiting)];
  const clauses = placesOf(why).map(([place, all]) => [shorts(all), where(place, waiting, all.length > 1)]);
  const partners = (which: string) =>
    clauses.length > 1
      ? `parmi ${which} ${many(value)}, ${clauses.map((clause) => clause.join(" ")).join(", et ")}`
      : `${which} ${areMany ? many(value) : one(value)}, ${clauses.flat().join(", ")}`;
  const [theOnly, other] = areMany ? [`les seul${e}s`, "autres"] : [`${e ? "la" : "le"} seul${e}`, "autre"];
  if (reachable) {
    const without = needed.length ? ` sans ${shorts(needed)}` : "";
    const within = reachable > 1 ? `que ${counted(reachable, value)}` : `qu’${counted(1, value)}`;
    return `Il faut ${counted(waiting.length, value)} pour ${who}, mais on ne peut atteindre ${within}${without} : ${partners(areMany ? "les autres" : "l’autre")}.`;
  }
  return needed.length
    ? `Il ${isAhead ? "faut" : "fallait"} ${shorts(needed)} pour ${who} : ${partners(`${theOnly} ${other}`)}.`
    : `Impossible d’associer ${who} : ${partners(theOnly)}.`;
}

export function reason(why: Reason): string {
  if (why.proof) return proof(why.proof);
  const [a, b, c] = why.cards.map(short);
  const [all, value] = [shorts(why.cards), cardValue(why.cards[why.code === "takes_card" ? 1 : 0] ?? "")];
  const can = why.cards.length > 1 ? "peuvent" : "peut";
  const rest = (from: number) => shorts(why.cards.slice(from));
  if (why.against?.proof) return `Retirer ${all} ferait perdre. ${proof(why.against.proof, undefined, true)}`;
  if (why.against) return `Laissez ${all}. ${reason(why.against)}`;
  const atHand = (a = "", b = "") =>
    why.count
      ? `${a} peut prendre ${b} sans attendre un${feminine(value)} autre ${one(value)}.`
      : `${a} peut prendre ${b}, et la pioche n’a pas d’autre ${one(value)}.`;
  const inTheWay = `Laisser ${all} bloquerait la défausse et ferait piocher davantage.`;
  const sentences: Record<WordedReason, string> = {
    only_move: a
      ? `${a} n’a aucun partenaire libre, et rien d’autre ne fait 13.`
      : "Aucune paire de cartes libres ne fait 13.",
    free_king: "Ce roi se passe de partenaire, et doit partir tôt ou tard.",
    two_at_once: "Deux cartes de la pyramide en un seul coup.",
    uncovers: `Cela libère ${rest(1)}.`,
    takes_card: atHand(b, a),
    clears_piles: inTheWay,
    takes_goal_card: `${a} est l’une des cartes que vous chassez.`,
    earns_points: `Cela rapporte ${nPoints(why.count)}.`,

    missed_pair: atHand(a, b),
    missed_chain: `Après le retrait de ${rest(2)}, ${a} peut prendre ${b} sans piocher.`,
    missed_discard: inTheWay,
    needless_discard: `Seule la pyramide doit partir : retirer ${all} gaspille un coup.`,
    needless_draw: `En commençant par ${all}, la partie se finit sans piocher.`,
    better_partner: `Mieux vaut associer ${a} à ${b}, pour atteindre ${c}.`,
    pair_in_pyramid: `Mieux vaut associer ${a} à ${b}, deux cartes de la pyramide.`,
    keep_card: `${b} a plus besoin de ${a} que ${c}, et attendrait plus longtemps un${feminine(value)} autre ${one(value)}.`,
    keep_for_pile: `${a} peut prendre ${b}, qui sinon bloquerait la défausse.`,
    keep_for_unseen: `${rest(1)} ${c ? "sont" : "est"} encore à piocher, et sans ${a} ${c ? "bloqueraient" : "bloquerait"} la défausse.`,
    missed_for_goal: `${all} ${can} partir : c’est le plus court vers l’objectif.`,
    off_goal: `L’objectif s’atteint plus vite sans retirer ${all}.`,
    wrong_order: `${all} ${can} partir plus tard ; maintenant, cela dérange l’ordre des autres paires.`,
  };
  return sentences[why.code as WordedReason];
}

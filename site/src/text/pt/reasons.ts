import { cardValue } from "../../engine/cards";
import { byPairs, placesOf } from "../../engine/reasons";
import type { Proof, Reason, WordedReason } from "../../engine/types";
import { cards, count, gender } from "./cards";
import { nPoints } from "./format";

// Short names such as "Q♥" take no article, and no adjective has to agree with them.
const { short, shorts, one, many } = cards;

export function proof(why: Proof, goal?: string, isAhead = false): string {
  switch (why.code) {
    case "out_of_passes":
      return `${shortfall(why)} As voltas que restam no monte não bastam para chegar às cartas necessárias.`.trim();
    case "pyramid_gone":
      return `${shorts(why.cards)} é a última carta da pirâmide, então tirá-la encerra a partida antes de a meta ser atingida.`;
    case "too_few_points":
      return `${shortfall(why)} O que ainda pode sair não dá pontos suficientes.`.trim();
    case "too_few_cards":
      return shortfall(why);
    case "too_few_partners":
      return `A pirâmide não tem parceiras suficientes para ${shorts(why.cards)}, e as cartas do monte e do descarte não combinam entre si.`;
    default: {
      const words = why.code === "deadlock" ? deadlock(why) : stuck(why, isAhead);
      return goal ? `${words} Assim, a meta fica fora de alcance.` : words;
    }
  }
}

function shortfall(why: Proof): string {
  if (why.cards.length > 1) return `De ${shorts(why.cards)}, não dá mais para tirar o bastante.`;
  return why.cards.length ? `Não dá mais para tirar ${shorts(why.cards)}.` : "";
}

function deadlock(why: Proof): string {
  return `O monte não tem parceiras suficientes para ${shorts(byPairs(why))}, então algumas dessas cartas precisam combinar entre si. Mas uma cobre a outra, e nenhuma ordem libera todas.`;
}

const places = { inFront: "em cima", between: "no meio", behind: "atrás" };

function stuck(why: Proof, isAhead: boolean): string {
  const { stuck: waiting, blocked, reachable, needed } = why;
  const value = 13 - cardValue(waiting[0] ?? "");
  const [areWaiting, areBlocked] = [waiting.length > 1, blocked.length > 1];
  const them = areWaiting ? "dessas cartas" : "dessa carta";
  // Both the article and the ending of "único" and "outro".
  const o = gender(value) + (areBlocked ? "s" : "");
  const clauses = placesOf(why).map(([place, all]) => [
    shorts(all),
    `${all.length > 1 ? "estão" : "está"} ${places[place]}`,
  ]);
  const partners = (which: string) =>
    clauses.length > 1
      ? `d${o} ${which} ${many(value)}, ${clauses.map((clause) => clause.join(" ")).join(", e ")} ${them}`
      : `${o} ${which} ${areBlocked ? many(value) : one(value)}, ${clauses.flat().join(", ")} ${them}`;
  if (reachable) {
    const without = needed.length ? `, sem ${shorts(needed)},` : "";
    return `${shorts(waiting)} precisam de ${count(waiting.length, value)} ${many(value)}, mas${without} só alcançam ${count(reachable, value)}: ${partners(`outr${o}`)}.`;
  }
  return needed.length
    ? `${shorts(waiting)} precisa${isAhead ? "" : "va"}${areWaiting ? "m" : ""} de ${shorts(needed)}: ${partners(`únic${o} outr${o}`)}.`
    : `${shorts(waiting)} nunca ${areWaiting ? "vão" : "vai"} formar dupla: ${partners(`únic${o}`)}.`;
}

export function reason(why: Reason): string {
  if (why.proof) return proof(why.proof);
  const [a, b, c] = why.cards.map(short);
  const [all, value] = [shorts(why.cards), cardValue(why.cards[why.code === "takes_card" ? 1 : 0] ?? "")];
  const another = `outr${gender(value)} ${one(value)}`;
  const m = why.cards.length > 1 ? "m" : "";
  const rest = (from: number) => shorts(why.cards.slice(from));
  if (why.against?.proof) return `Se tirar ${all}, você perde. ${proof(why.against.proof, undefined, true)}`;
  if (why.against) return `Deixe ${all}. ${reason(why.against)}`;
  const atHand = (a = "", b = "") =>
    why.count
      ? `${a} já pode tirar ${b}, sem esperar ${another}.`
      : `${a} pode tirar ${b}, e não há ${another} no monte.`;
  const inTheWay = `Deixar ${all} travaria o descarte e custaria mais compras.`;
  const sentences: Record<WordedReason, string> = {
    only_move: a ? `${a} não tem parceira livre, e nada mais soma 13.` : "Não há duas cartas livres que somem 13.",
    free_king: "Ele não precisa de parceira, e tem que sair mesmo.",
    two_at_once: "Saem duas cartas da pirâmide em uma jogada.",
    uncovers: `Isso libera ${rest(1)}.`,
    takes_card: atHand(b, a),
    clears_piles: inTheWay,
    takes_goal_card: `${a} é uma das cartas da sua caçada.`,
    earns_points: `Isso dá ${nPoints(why.count)}.`,

    missed_pair: atHand(a, b),
    missed_chain: `Saindo ${rest(2)} antes, ${a} tira ${b} sem nenhuma compra.`,
    missed_discard: inTheWay,
    needless_discard: `Só a pirâmide precisa sair: tirar ${all} desperdiça uma jogada.`,
    needless_draw: `Começando por ${all}, dá para terminar sem comprar mais.`,
    better_partner: `Melhor usar ${a} com ${b}, o que abre caminho para ${c}.`,
    pair_in_pyramid: `Melhor usar ${a} com ${b}: duas da pirâmide em uma jogada.`,
    keep_card: `${b} precisa de ${a} mais do que ${c}: esperaria mais por ${another}.`,
    keep_for_pile: `${a} pode tirar ${b}, que senão travaria o descarte.`,
    keep_for_unseen: `${rest(1)} ainda ${c ? "virão" : "virá"} do monte, e sem ${a} ${c ? "travariam" : "travaria"} o descarte.`,
    missed_for_goal: `${all} já pode${m} sair, no caminho mais curto para a meta.`,
    off_goal: `Você chega à meta mais cedo sem tirar ${all}.`,
    wrong_order: `${all} pode${m} sair depois; agora, isso atrapalha a ordem das outras duplas.`,
  };
  return sentences[why.code as WordedReason];
}

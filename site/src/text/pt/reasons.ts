import { cardValue } from "../../engine/cards";
import type { Proof, Reason, ReasonCode } from "../../engine/types";
import { cards, count, gender } from "./cards";
import { nPoints } from "./format";

// Short names such as "Q♥" take no article, and no adjective has to agree with them.
const { short, shorts, one, many } = cards;

export function proof(why: Proof, goal?: string): string {
  switch (why.code) {
    case "out_of_passes":
      return "As voltas que restam no monte não bastam para chegar às cartas necessárias.";
    case "pyramid_gone":
      return "A última carta da pirâmide encerra a partida, e ela saiu antes de a meta ser atingida.";
    case "too_few_points":
      return "O que ainda pode sair não dá pontos suficientes.";
    case "too_few_cards":
      return "Não dá mais para tirar cartas suficientes da caçada.";
    case "too_few_partners":
      return "Cada carta da caçada precisa de uma parceira, e não dá mais para liberar o bastante.";
    default: {
      const words = why.code === "deadlock" ? deadlock(why) : stuck(why);
      return goal ? `${words} Assim, a meta fica fora de alcance.` : words;
    }
  }
}

function deadlock(why: Proof): string {
  return `O monte não tem parceiras suficientes para ${shorts(why.cards)}, então algumas dessas cartas precisam combinar entre si. Mas uma cobre a outra, e nenhuma ordem libera todas.`;
}

function stuck({ code, stuck: waiting, blocked, reachable, needed }: Proof): string {
  const value = 13 - cardValue(waiting[0] ?? "");
  const [areWaiting, areBlocked] = [waiting.length > 1, blocked.length > 1];
  const them = areWaiting ? "dessas cartas" : "dessa carta";
  const side = code === "partners_behind" ? "atrás" : code === "partners_in_front" ? "em cima" : "em cima ou atrás";
  // Both the article and the ending of "único" and "outro".
  const o = gender(value) + (areBlocked ? "s" : "");
  const partners = `${areBlocked ? many(value) : one(value)}, ${shorts(blocked)}, ${areBlocked ? "estão" : "está"} ${side} ${them}`;
  if (reachable) {
    const without = needed.length ? `, sem ${shorts(needed)},` : "";
    return `${shorts(waiting)} precisam de ${count(waiting.length, value)} ${many(value)}, mas${without} só alcançam ${count(reachable, value)}: ${o} outr${o} ${partners}.`;
  }
  return needed.length
    ? `${shorts(waiting)} ${areWaiting ? "precisavam" : "precisava"} de ${shorts(needed)}: ${o} únic${o} outr${o} ${partners}.`
    : `${shorts(waiting)} nunca ${areWaiting ? "vão" : "vai"} formar dupla: ${o} únic${o} ${partners}.`;
}

export function reason(why: Reason): string {
  if (why.proof) return proof(why.proof);
  const [a, b, c] = why.cards.map(short);
  const [all, value] = [shorts(why.cards), cardValue(why.cards[0] ?? "")];
  const another = `outr${gender(value)} ${one(value)}`;
  const m = why.cards.length > 1 ? "m" : "";
  const sentences: Record<Exclude<ReasonCode, "loses">, string> = {
    only_move: "Nenhuma carta em jogo pode sair.",
    free_king: "Ele tem que sair mesmo, e só atrapalha.",
    two_at_once: "Saem duas cartas da pirâmide em uma jogada.",
    uncovers: `Isso libera ${shorts(why.cards.slice(1))}.`,
    takes_card: `${b} está em jogo agora, e vale aproveitar.`,
    clears_piles: "Isso abre caminho para outras cartas do monte.",
    takes_goal_card: `${a} é uma das cartas da sua caçada.`,
    earns_points: `Isso dá ${nPoints(why.count)}.`,
    nothing_worth_taking: "É melhor não tirar o que pode sair agora.",

    missed_pair: why.count
      ? `${a} já pode tirar ${b}, sem esperar ${another}.`
      : `${a} pode tirar ${b}, e não há ${another} no monte.`,
    missed_chain: `Saindo outras antes, ${a} tira ${b} sem nenhuma compra.`,
    missed_discard: `${all} já pode${m} sair, e depois só atrapalharia${m}.`,
    needless_discard: `Tirar ${all} não aproxima você da vitória.`,
    needless_draw: "Dá para terminar a partida sem o monte.",
    better_partner: `Melhor usar ${a} com ${b}, o que abre caminho para ${c}.`,
    pair_in_pyramid: `Melhor usar ${a} com ${b}: duas da pirâmide em uma jogada.`,
    keep_card: `Melhor guardar ${a} para ${b}.`,
    keep_for_pile: `Melhor usar ${a} para tirar ${b} do caminho.`,
    keep_for_unseen: `Melhor guardar ${a} para ${count(1, 13 - value)} ${one(13 - value)} que ainda virá do monte.`,
    missed_for_goal: `${all} já pode${m} sair, no caminho mais curto para a meta.`,
    off_goal: `Você chega à meta mais cedo sem tirar ${all}.`,
    wrong_order: "Esta dupla pode esperar; a outra jogada, não.",
    detour: "O que você jogou daqui foi desfeito, e jogadas desfeitas também contam.",
    bad_luck: "Foi uma boa jogada, que só deu errado pela ordem de cartas que você não tinha visto.",
  };
  return why.code === "loses" ? "" : sentences[why.code];
}

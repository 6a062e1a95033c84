import { cardsOf, type Move } from "../../engine/cards";
import { faultOf } from "../../engine/reasons";
import type { FairHint, Loss, Mistake, Moment } from "../../engine/types";
import { cards, theCards } from "./cards";
import { againstPar, format, nCards, nMoves } from "./format";
import { proof, reason } from "./reasons";

function instruction(move: Move, name = theCards): string {
  if (move === "D") return "Compre uma carta";
  if (move === "R") return "Reponha o monte";
  return `Tire ${name(cardsOf(move))}`;
}

/** A move as something to do. */
const action = (move: Move) => ({ D: "comprar", R: "repor o monte" })[move] ?? `tirar ${cards.shortMove(move)}`;

export const coach = {
  locked: "Esta partida vale ranking. O treinador é liberado após o seu resultado.",
  unchecked: "Este baralho pode valer ranking, e o servidor não respondeu. Tente de novo quando estiver on-line.",
  thinking: "Pensando…",
  tooHard: "A posição é complicada demais. Pergunte de novo daqui a algumas jogadas.",
  winnable: "Sim, ainda dá para vencer.",
  hint: (move: Move, movesToWin: number) => `${instruction(move)}. Dá para vencer em ${nMoves(movesToWin)}.`,
  fairHint: ({ move, reason: why }: FairHint) => `${instruction(move, cards.shorts)}. ${why ? reason(why) : ""}`,
  lost: "Não dá mais para vencer.",
  lostBy: (undos: number) => `Não dá mais para vencer. Desfazer ${nMoves(undos)} salva a partida.`,
  goBack: "Voltar",

  took: (moves: number) => `Sem ver o monte, o treinador venceu em ${format.number(moves)}`,
  failedToo: "Sem ver o monte, o treinador perdeu",
  noGame: "Este jogo é complicado demais para o treinador",
  ownGame: "A partida do treinador",
  ownGameNote: "O treinador sabia quais cartas estavam no monte, mas não a ordem, e não desfez nada.",

  solution: {
    show: "Ver a solução",
    title: "A solução",
    fromHere: (moves: number) => `De onde você está, dá para vencer em ${nMoves(moves)}.`,
    fromDeal: (moves: number) => `Desde o início, dá para vencer em ${nMoves(moves)}.`,
    examined: (positions: number) => `${format.number(positions)} posições examinadas`,
    solver: { title: "Solucionador", detail: "Para uma partida de outro app, ou com cartas de verdade" },
  },
};

export const deadEnd = {
  title: "Sem duplas",
  whyTitle: "Por que não dá mais",
  stuck: "Daqui não sai mais nenhuma carta. Desfaça para tentar outro caminho; cada vez conta como uma jogada.",
  looking: "Daqui não sai mais nenhuma carta.",
  hopeless: "Este jogo não tem solução, faça o que fizer.",
  lostAt: ({ at, move }: Loss) => `A jogada ${format.number(at)} custou a partida: ${cards.shortMove(move)}.`,
  lostWithHindsight: ({ at, move }: Loss) =>
    `Olhando para trás, a jogada ${format.number(at)} custou a partida: ${cards.shortMove(move)}.`,
  proof,
  goBack: ({ price }: Loss) => `Voltar para antes dela (+${nMoves(price)})`,
  byUndos: ({ price }: Loss) => `É o mesmo que desfazer ${format.plural(price, { one: "# vez", other: "# vezes" })}.`,
  byRestart: "A partida reinicia e suas jogadas anteriores são repetidas, o que custa menos que desfazer.",
  isBack: ({ move }: Loss) => `Você voltou. Da última vez, “${cards.shortMove(move)}” custou a partida aqui.`,
  backToBoard: "Voltar à mesa",
};

export const review = {
  title: "Análise",
  working: "Analisando sua partida…",
  skill: "Técnica",
  skillNote: "A técnica avalia cada escolha só pelas cartas que você já tinha visto.",
  costs: { slips: "Deslizes", detours: "Desfeitas" },
  luck: (cost: number): string => (cost > 0 ? "Azar" : cost < 0 ? "Sorte" : "Acaso"),
  gap: "De onde vieram as jogadas acima do par",
  noSkill: "Esta partida teve poucas escolhas para avaliar sua técnica.",
  moments: "Momentos decisivos",
  noMoments: "Pelo que você tinha visto, nenhuma escolha foi um erro.",
  momentCost({ reason: { code, count }, risk, regret }: Moment): string {
    if (code === "bad_luck") return "Azar";
    if (code === "loses") return "Custou a partida";
    if (risk) return `+${format.percent(Math.max(1, 100 * risk))} de risco`;
    return code === "detour" ? `+${nMoves(count)}` : `Cerca de +${nMoves(Math.max(1, Math.round(regret)))}`;
  },
  remark({ move, better, reason: why }: Mistake | Moment): string {
    if (!why || why.code === "detour")
      return `A partir de “${cards.shortMove(move)}”, suas jogadas foram desfeitas, e elas também contam.`;
    if (why.code === "bad_luck")
      return `Você fez bem em ${action(move)}: só deu errado pela ordem de cartas que você não tinha visto.`;
    const verdicts = {
      tooSoon: `Era cedo para ${action(move)}.`,
      betterLeft: `Era melhor deixar ${cards.shortMove(move)}.`,
      wrongPartner: `Era melhor ${action(better)} do que ${action(move)}.`,
    };
    return `${verdicts[faultOf(move, better, why)]}\n${reason(why)}`;
  },
  hindsight: "Olhando para trás",
  hindsightNote: "Aqui a comparação é com alguém que vê o monte inteiro, então nem tudo dava para evitar.",
  retry: "Tentar de novo daqui",
  unwinnable: "Este jogo não tinha solução, fizesse o que fizesse.",
  lostAt: (at: number) => `A jogada ${format.number(at)} custou a partida. Até ali dava para vencer.`,
  lostWithHindsight: (at: number) => `Olhando para trás, a jogada ${format.number(at)} custou a partida.`,
  stillWinnable: "Nenhuma jogada pôs tudo a perder: ainda dá para vencer.",
  perfect: "Partida perfeita: nenhuma jogada desperdiçada.",
  won: (moves: number, par: number) =>
    par ? `Vitória em ${nMoves(moves)}, ${againstPar(moves, par)}.` : `Vitória em ${nMoves(moves)}.`,
  incomplete: "Alguns trechos eram complicados demais para analisar aqui.",
  move: (at: number) => `Jogada ${format.number(at)}`,
  cost: ({ lost, cost }: Mistake) => (lost ? "Custou a partida" : `+${nMoves(cost)}`),
};

export const replay = {
  picture: (moves: number, left: number) => `A mesa após ${nMoves(moves)}, faltando ${nCards(left)}`,
  move: (at: number, of: number, move: Move) =>
    `Jogada ${format.number(at)} de ${format.number(of)}: ${cardsOf(move).length ? `Tirar ${cards.names(cardsOf(move))}` : cards.move(move)}`,
  end: (moves: number) => `Fim, após ${nMoves(moves)}`,
  slider: "Jogadas feitas",
  toStart: "Ir para o início",
  previous: "Jogada anterior",
  play: "Reproduzir",
  pause: "Pausar",
  next: "Próxima jogada",
  toEnd: "Ir para o fim",
};

import type { NamedDeal } from "../types";
import { goals, ruleSets } from "./challenges";
import { grades } from "./daily";
import { facts, format, nLeft, nMoves } from "./format";

export const dealName = ({ deal, rules, goal, grade }: NamedDeal) =>
  facts(
    deal ? `Jogo ${deal}` : "Seu baralho",
    ruleSets[rules].name,
    goal && goals.name(goal),
    !!grade && grades[grade - 1],
  );

export const freePlay = {
  dealName,
  noSuchRules: (typed: string, all: string[]) =>
    `Não existem regras chamadas “${typed}”. Escolha entre ${format.list(all)}.`,
  noSuchDeal: (typed: string, most: number) =>
    `Não existe o jogo “${typed}”. Os jogos vão de 1 a ${format.number(most)}.`,
  noSuchGrade: (typed: string) => `Não existe a dificuldade “${typed}”. As dificuldades vão de 1 a 5.`,
  noSuchGoal: (typed: string) =>
    `“${typed}” não é uma meta. Escolha clear, um valor de carta, como cards:7, ou de 5 a 1.290 pontos, como score:900.`,
  noneWinnable: "Não achamos nenhum jogo em que dê para atingir essa meta. Tente uma mais fácil.",
  otherIsKept: (other: NamedDeal) => `Sua partida em andamento (${dealName(other)}) ficou guardada.`,
  resumeIt: "Retomar",

  newGame: "Nova partida",
  playRandom: "Jogar um jogo aleatório",
  choose: "Escolher regras e jogo",
  rules: "Regras",
  dealNumber: "Número do jogo",
  dealNumberDetail: (most: number) => `De 1 a ${format.number(most)}, ou em branco para sortear`,
  random: "Aleatório",
  winnableOnly: "Só jogos com solução",
  winnableOnlyDetail: "Quando o jogo é sorteado",
  paste: "Colar um baralho",
  deck: "Baralho",
  deckDetail: "52 cartas: a pirâmide a partir do topo, fileira por fileira, e depois o monte",
  deckExample: "Ah 10d K♠ 7c …",
  openFile: "Abrir arquivo de texto…",
  fileTooLarge: (name: string) => `${name} é grande demais para ser um baralho.`,
  notBoth: "Informe um número de jogo ou um baralho, não os dois.",
  willKeep: (other: NamedDeal) => `Sua partida (${dealName(other)}) fica guardada em Jogo livre, no menu.`,
  deal: "Distribuir",
  dealing: "Distribuindo…",

  playAgain: "Jogar de novo",
  gameOver: "Fim de jogo",
  reviewPitch: "A análise mostra se dava para vencer e onde a vitória escapou.",
  shared: (site: string, game: NamedDeal & { assisted?: boolean }, moves: number, par: number | undefined) =>
    `${site}, ${dealName(game)}\n🔺 ${nMoves(moves)}${par ? `, par ${par}` : ""}${game.assisted ? " (com ajuda)" : ""}`,

  unfinished: {
    title: "Partidas em andamento",
    daily: (date: string) => `Diário de ${format.longDate(date)}`,
    progress: (moves: number, left: number, savedAt?: number) =>
      facts(nMoves(moves), nLeft(left), !!savedAt && format.moment(savedAt)),
    discard: "Apagar",
    discardThis: (name: string) => `Apagar ${name}`,
    discardTitle: "Apagar esta partida?",
    discardText: (name: string) => `Suas jogadas em “${name}” somem de vez.`,
  },
};

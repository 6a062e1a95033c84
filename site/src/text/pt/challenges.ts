import { cardValue } from "../../engine/cards";
import { goalSize, isPartHunt, rankHunted } from "../../engine/goal";
import type { Rules } from "../../engine/rules";
import { rich } from "../formats";
import type { Named, Score, Terms } from "../types";
import { cards, count, gender } from "./cards";
import { capital, facts, format, nCards, nMoves, nPoints } from "./format";

const { moment, number } = format;

export const ruleSets: Record<Rules, { name: string; summary: string }> = {
  classic: { name: "Clássico", summary: "Dê quantas voltas quiser no monte." },
  "parent-pair": { name: "Sobreposta", summary: "Uma carta também combina com outra que só ela ainda cobre." },
  "one-pass": { name: "Uma volta", summary: "Uma única volta no monte." },
  "three-pass": { name: "Três voltas", summary: "O topo do monte também está em jogo." },
};

const hunted = (goal: string) => cardValue(rankHunted(goal) ?? "?");
const someOf = (goal: string) => `${goalSize(goal)} d${gender(hunted(goal))}s quatro ${cards.many(hunted(goal))}`;

/** What a game lacked, with no verb: "5 cartas", "duas damas" or "40 pontos". */
export function lacked({ cardsLeft, goal, lacking = 0 }: Score): string {
  if (!goal) return nCards(cardsLeft);
  const value = hunted(goal);
  if (!value) return nPoints(lacking);
  return `${count(lacking, value)} ${lacking === 1 ? cards.one(value) : cards.many(value)}`;
}

/** The verb agrees with the count: "Faltou 1 carta", "Faltaram 5 cartas". */
export const shortfall = (score: Score) =>
  `${(score.goal ? score.lacking : score.cardsLeft) === 1 ? "Faltou" : "Faltaram"} ${lacked(score)}`;

export const goals = {
  goal: "Meta",
  kinds: { clear: "Limpar", cards: "Caçada", score: "Pontos" },
  rankToHunt: "Tirar as quatro cartas",
  rank: (value: number) => capital(cards.many(value)),
  pointsToEarn: "Pontos a fazer",
  pointsDetail: "5 por dupla ou rei, e de 25 a 500 por fileira. O máximo é 1.290.",
  badPoints: "Os pontos devem ser um número inteiro de 5 a 1.290.",
  name(goal: string): string {
    if (isPartHunt(goal)) return someOf(goal);
    return hunted(goal) ? `Quadra de ${cards.many(hunted(goal))}` : nPoints(goalSize(goal));
  },
  counter: (goal: string) => (hunted(goal) ? capital(cards.many(hunted(goal))) : "Pontos"),
  progress: (done: number, size: number) => `${done}/${size}`,
  toGo: (goal: string, lacking: number) =>
    `${lacking === 1 ? "Falta" : "Faltam"} ${lacked({ outcome: "resigned", moves: 0, cardsLeft: 0, goal, lacking })}.`,
  reached: "Meta atingida",
  brief({ rules, goal }: Terms): string {
    const twists = {
      classic: "",
      "parent-pair": "A carta combina com a que só ela cobre.",
      "one-pass": "Só uma volta no monte.",
      "three-pass": "Três voltas, e vale o topo do monte.",
    };
    if (!goal) return `Limpe a pirâmide. ${twists[rules]}`.trim();
    if (isPartHunt(goal)) return `Tire ${someOf(goal)}. ${twists[rules]}`.trim();
    const value = hunted(goal);
    if (value) return `Tire ${gender(value)}s quatro ${cards.many(value)}, onde estiverem. ${twists[rules]}`.trim();
    return `Faça ${nPoints(goalSize(goal))}: 5 por dupla, mais por fileira. ${twists[rules]}`.trim();
  },
};

function title({ kind, name, date, deal }: Omit<Named, "rules">): string {
  if (kind === "bonus") return facts("Bônus", format.shortDate(date));
  return name || facts(kind === "event" ? "Evento" : "Desafio", !!deal && `Jogo ${deal}`);
}

const terms = ({ rules, goal }: Terms) => facts(ruleSets[rules].name, goal && goals.name(goal));

export const challenges = {
  title,
  terms,
  heading: (challenge: Named) => facts(title(challenge), terms(challenge)),
  about: (challenge: Terms & { par: number; closesAt: string }, isClosed: boolean) =>
    facts(
      terms(challenge),
      `Par ${challenge.par}`,
      isClosed ? "Encerrado" : `Encerra em ${moment(challenge.closesAt)}`,
    ),
  play: "Jogar",
  open: "Abrir a partida",
  copyLink: "Copiar link",
  playBonus: "Jogar o bônus",

  mine: "Desafios",
  none: "Termine uma partida livre e escolha Desafiar um amigo. Os desafios que você enviar ou jogar aparecem aqui.",
  opens: (at: string) => `Abre em ${moment(at)}`,
  toPlay: (close: string) => `Jogue até ${moment(close)}`,
  missed: "Encerrado, e você não jogou",
  yours: (score: string, rank?: number) => facts(`Você: ${score}`, !!rank && `${number(rank)}º lugar`),
  answeredBy(names: string[], others: number): string {
    if (!names.length) return "Ninguém mais jogou ainda";
    const rest = others > names.length ? [`mais ${number(others - names.length)}`] : [];
    return `Jogado por ${format.list([...names, ...rest])}`;
  },

  challengeFriend: "Desafiar um amigo",
  pitch: (close: string) =>
    `Quem tiver este link pode jogar com as mesmas cartas até ${moment(close)} e depois assistir à sua partida.`,
  saysAssisted: "Sua partida está marcada como “com ajuda”.",
  link: "Link",
  findAgain: "Veja quem já jogou em Amigos, no menu.",
  dare: (score: Score, isAssisted: boolean) =>
    score.outcome === "won"
      ? `Venci esta Paciência Pirâmide em ${nMoves(score.moves)}${isAssisted ? " (com ajuda)" : ""}. Consegue fazer melhor?`
      : `Esta Paciência Pirâmide me derrotou. ${shortfall(score)}. Você consegue vencer?`,
  from<T>(name: T, score?: Score & { assisted?: boolean }): (T | string)[] {
    if (score?.outcome !== "won") return rich`${name} desafia você a vencer este jogo.`;
    return rich<
      T | string
    >`${name} desafia você a bater a marca de ${nMoves(score.moves)}${score.assisted ? " (com ajuda)" : ""}.`;
  },
  playElsewhere: "Já jogo em outro lugar",
  hasClosed: "Este desafio foi encerrado. Você ainda pode jogar, fora do ranking.",

  notOpen: "Este desafio ainda não abriu.",
  noSuchTitle: "Desafio não encontrado",
  noSuch: "O link pode estar incompleto. O evento de uma liga só aparece para os membros dela.",
  notAtHand: "Esse desafio não está disponível agora",
  preceded: "Você já tinha um resultado nesse desafio, e vale o primeiro.",
  refused: (why: string) => `Seu resultado em um desafio foi recusado. ${why}`,
};

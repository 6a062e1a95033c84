import { rich } from "../formats";
import type { Score } from "../types";
import { lacked } from "./challenges";
import { againstPar, facts, format, nDays, nMoves } from "./format";

const { longDate, percent } = format;

export const grades = ["Moleza", "Fácil", "Médio", "Difícil", "Infernal"];

export const daily = {
  heading: (n: number, date: string, grade: number) => facts(`#${n}`, format.shortDate(date), grades[grade - 1]),
  caption: (n: number, date: string) => facts(`Diário #${n}`, longDate(date)),
  nextIn: <T>(time: T) => rich`Próximo diário em ${time}`,

  notADate: (typed: string, example: string) => `“${typed}” não é uma data. Escreva assim: ${example}.`,
  notOpenTitle: "Ainda não abriu",
  notOpen: (date: string) => `O diário de ${longDate(date)} ainda não abriu.`,
  beforeFirstTitle: "Sem diário nesse dia",
  beforeFirst: (date: string) => `Em ${longDate(date)} ainda não havia diário.`,
  notAtHandTitle: "Diário indisponível",
  notAtHand: (date: string) =>
    `O diário de ${longDate(date)} ainda não está neste aparelho, mas o jogo livre não precisa de internet.`,

  clockAhead: (date: string) =>
    `O relógio deste aparelho parece errado: o diário de ${longDate(date)} ainda não abriu. Aqui está o atual.`,
  clockBehind: (date: string) =>
    `O relógio deste aparelho parece errado: em ${longDate(date)} ainda não havia diário. Aqui está o atual.`,
  newDaily: "Chegou um novo diário.",
  playIt: "Jogar",
  tomorrows: (date: string) => `Este é o diário de amanhã, ${format.shortDate(date)}. Ele já abriu em outros fusos.`,

  preceded: (date: string) => `Você já tinha um resultado para ${longDate(date)}, e vale o primeiro.`,
  refused: (date: string, why: string) => `Seu resultado de ${longDate(date)} foi recusado. ${why}`,
};

export const shared = {
  title: (site: string, n: number, grade: number) => facts(`${site} #${n}`, grades[grade - 1]),
  won: (moves: number, par: number, isAssisted: boolean) =>
    `${nMoves(moves)}, ${againstPar(moves, par)}${isAssisted ? " (com ajuda)" : ""}`,
  notWon: (score: Score) => `${score.wasStuck ? "Travei" : "Desisti"} faltando ${lacked(score)}`,
  dares: { beat: "Consegue superar?", match: "Consegue igualar?", outdo: "Consegue vencer?" },
  skill: (skill: number) => `🧠 Técnica ${skill}`,
  beat: (share: number) => `🏆 Melhor que ${percent(share)} dos jogadores`,
  streak: (days: number) => `🔥 Série de ${nDays(days)}`,
  solvedLater: "Vencido depois",
};

import { type Card, cardsOf, type Move } from "../../engine/cards";
import { cards } from "./cards";
import { format } from "./format";

const { many, short, shortMove } = cards;

const pairOf = (pair: Move) => cardsOf(pair).map(short).join("\u00a0+\u00a0");

export const practice = {
  title: "Treino",
  pitch: "Aprenda a ver as armadilhas",
  drills: "Exercícios",
  lessons: "Lições",
  lesson: "Lição",
  today: (done: number, goal: number) => (done < goal ? `${done} de ${goal} hoje` : `${format.number(done)} hoje`),
  level: (level: number) => `Nível ${level}`,
  mastered: "Dominado",
  howLevelsWork:
    "Dois acertos levam a uma pirâmide maior, e um erro faz voltar. Com quatro seguidos no nível 5, você domina um padrão.",
  howLossesReturn:
    "A jogada que fez você perder uma partida clássica volta como exercício no dia seguinte. Se foi num diário ou num desafio, ela espera até ele fechar.",

  pyramid: "Pirâmide",
  spares: (values: number[]) => `${format.list(values.map(many))} no monte e no descarte`,
  noSpares: "Nada",

  question: "Segura ou armadilha?",
  task: (pair: Move) => `Se você tirar ${shortMove(pair)}, toda carta da pirâmide ainda alcança uma parceira?`,
  safe: "Segura",
  trap: "Armadilha",
  verdicts: {
    safe: { right: "Isso, é segura", wrong: "Na verdade, é segura" },
    trap: { right: "Isso, é uma armadilha", wrong: "Na verdade, é armadilha" },
  },
  findIt: "Toque na carta que fica sem parceira ao alcance.",
  reveal: "Me mostre",
  found: (card: Card) => `${short(card)} fica sem parceira`,
  notFound: (card: Card) => `Não é ${short(card)}`,
  shown: "Aqui está a armadilha",
  safeBecause: (pairs: Move[]) => `Estas ainda formam duplas, nesta ordem: ${pairs.map(pairOf).join(", ")}.`,
  safeByOne: (pair: Move) => `${pairOf(pair)} ainda formam dupla.`,
  ownMended: (date: string) => `Você perdeu assim em ${format.shortDate(date)} e agora acertou.`,
  ownAgain: (date: string) => `Você perdeu assim em ${format.shortDate(date)} e tenta de novo amanhã.`,
  next: "Próximo",
  done: "Concluir",

  walkIn: (pair: Move) => `Toque em ${shortMove(pair)} e veja o que dá errado.`,
  sprung: "Era uma armadilha",
  takeBack: "Desfazer a jogada",
  yourTurn: "Sua vez",
  goRound: "Comece por outra dupla, para que toda carta ache uma parceira.",
  good: "Muito bem",
  goOn: "Agora, a próxima dupla.",
  notThatPair: "Essa dupla não",
  take: (pair: Move) => `Tire ${shortMove(pair)}.`,
  learnt: "É assim que se faz",
  tryIt: "Testar em um exercício",
  skip: "Pular a lição",
  patterns: {
    partners_behind: {
      name: "Parceiras atrás",
      rule: "Uma carta não forma dupla com outra que está atrás dela. Guarde outra parceira.",
    },
    partners_in_front: {
      name: "Parceiras em cima",
      rule: "Uma carta não forma dupla com outra que a cobre. Guarde outra parceira.",
    },
    partners_in_line: {
      name: "Parceiras alinhadas",
      rule: "As parceiras em cima e atrás de uma carta estão fora de alcance. Conte as outras.",
    },
    deadlock: {
      name: "Impasse",
      rule: "Duas duplas podem travar uma à outra. Use uma carta do monte onde ela as solte.",
    },
  },

  difficulty: "Dificuldade",
  anyGrade: "Qualquer",
  learn: (name: string) => `Lição: ${name}`,
};

import type { SolverWords } from "../en/solver";
import { cards, gender } from "./cards";
import { capital, nCards, nMoves, nPoints } from "./format";

const { one, many } = cards;

const amount = (n: number, value: number) => (value ? `${n} ${n === 1 ? one(value) : many(value)}` : nPoints(n));

export const solver: SolverWords = {
  title: "Solucionador de Pirâmide",
  about: [
    [
      "Resolva qualquer partida de Paciência Pirâmide",
      "Informe as 28 cartas da pirâmide a partir do topo, fileira por fileira. Os naipes não importam. O solucionador mostra um passo de cada vez, ou o motivo de não dar para vencer. Ele roda no seu navegador, até off-line.",
    ],
    [
      "Se você não viu o monte",
      "Deixe-o em branco e informe cada carta quando ela aparecer. Com voltas ilimitadas, os passos vencem toda partida que pode ser vencida. Com uma volta ou três, a sorte influi. Informe também o monte e receba a vitória mais curta, sempre que houver uma.",
    ],
    [
      "Microsoft Solitaire Collection e seus desafios",
      "Escolha três voltas, em que o topo do monte está em jogo. O objetivo pode ser limpar a pirâmide, tirar cartas de um valor ou fazer pontos. Este site não tem vínculo com a Microsoft.",
    ],
    [
      "Se a partida já começou",
      "Diga isso acima da pirâmide. Depois marque as cartas que saíram e informe o descarte e o monte. Se você jogar algo diferente de um passo, faça a mesma jogada nesta mesa, e o solucionador continua dali.",
    ],
    [
      "Com teclado",
      "Digite A, de 2 a 10, J, Q e K, e um hífen para uma carta que saiu. As setas escolhem um lugar, Backspace apaga e Enter resolve. Depois, as setas para a esquerda e a direita percorrem os passos.",
    ],
  ],
  link: { title: "Link desta partida", detail: "Ele guarda as cartas e os passos já jogados" },
  badLink: "Esse link está danificado ou incompleto.",

  parts: { pyramid: "Pirâmide", waste: "Descarte", stock: "Monte", gone: "Retiradas" },
  inPyramid: (row, place) => `Fileira ${row}, carta ${place}`,
  inPile: (pile, place) => `${pile}, carta ${place}`,
  cardAt: (rank, place) => `${capital(rank)}: ${place}`,
  inRow: (rank, row) => `${rank} (fileira ${row})`,
  faultAt: (place, cause) => `${place}: ${cause}`,
  covered: "carta coberta",
  unseenCard: "Carta não vista",
  pad: "Valores",

  rules: {
    "three-pass": {
      name: "Três voltas",
      summary: "Como no Microsoft Solitaire Collection. O topo do monte fica à vista e em jogo.",
    },
    classic: { name: "Voltas ilimitadas", summary: "Compre uma carta por vez, com quantas voltas quiser." },
    "one-pass": { name: "Uma volta", summary: "Compre uma carta por vez, com uma única volta." },
    "parent-pair": {
      name: "Sobreposta",
      summary: "Voltas ilimitadas, e uma carta também combina com outra que só ela cobre.",
    },
  },
  terms: {
    title: "Regras e objetivo",
    rank: "Valor",
    count: "Quantidade",
    most: "O máximo",
    mostOf: (value) => `Máximo de ${value ? many(value) : "pontos"}`,
    counted: "Conta desde o início desta partida, com as cartas que já saíram.",
    theirs: "Regras da Microsoft",
    notTheirs: "Este site não tem vínculo com a Microsoft.",
  },
  stages: {
    dealt: { short: "No início", name: "No início", summary: "Basta a pirâmide. O monte é opcional." },
    known: {
      short: "Em curso",
      name: "Em curso",
      summary: "Marque as lacunas da pirâmide e informe todo o descarte e o monte.",
    },
    unseen: {
      short: "Em curso",
      name: "Em curso, sem ter visto o monte",
      summary: "Marque as lacunas e informe o descarte e todas as cartas retiradas.",
    },
  },
  stage: {
    title: "Em que ponto você está?",
    legend: "A partida está",
    pass: "Volta no monte",
    inPass: (stage, pass) => `${stage}, volta ${pass}`,
    tip: "Em um app, muitas vezes dá para ver todas as cartas comprando o monte inteiro e desfazendo depois.",
  },

  entry: {
    prompts: {
      pyramid: "Informe a pirâmide a partir do topo, fileira por fileira.",
      ready: "Toque numa carta para corrigi-la. Informe o monte, se souber, ou resolva já.",
      piles: "Agora informe o descarte e o monte.",
      optional: "Opcional: o monte, a partir do topo, até onde você souber.",
      stock: "O monte, a partir do topo.",
      waste: "O descarte, da carta de baixo até a de cima.",
      gone: "Todas as cartas retiradas, em qualquer ordem.",
      full: "Toque numa carta para corrigi-la, ou resolva já.",
    },
    empty: "Vazio",
    gone: "Saiu",
    erase: "Apagar",
    paste: "Colar",
    clear: "Limpar",
    solve: "Resolver",
    unfinished: (missing) => `A pirâmide ainda precisa de ${nCards(missing)}.`,
    clearQuestion: { title: "Limpar as cartas?", warning: "Tudo o que você informou será apagado.", yes: "Limpar" },
    noPilesQuestion: {
      title: "Sem descarte nem monte?",
      warning: "Você não informou nenhum dos dois, então o solucionador os daria como vazios.",
      yes: "Estão vazios",
      no: "Informar",
    },
  },
  paste: {
    detail: "As 28 cartas da pirâmide a partir do topo, e depois o que você souber do monte",
    fill: "Preencher",
  },
  refusals: {
    notACard: (typed) => `“${typed}” não é uma carta.`,
    mixedSuits: (typed) => `“${typed}” tem naipe. Informe o de todas as cartas ou o de nenhuma.`,
    badPart: (typed) => `“${typed}” está sobrando. Uma posição tem pyramid, waste, stock, gone e pass, uma vez cada.`,
    badPass: (typed) => `Estas regras não têm a volta “${typed}”.`,
    pyramidSize: (count) => `Uma pirâmide tem 28 lugares, e esta tem ${count}.`,
    misplaced: "Só a pirâmide pode ter um “-”, e só o monte um “?”.",
    afterUnseen: "Uma carta conhecida não pode vir depois de um “?”.",
    twice: (typed) => `“${typed}” aparece duas vezes.`,
    usedUp: (value) => `Só há quatro ${many(value)}. Confira ${gender(value)}s que você informou.`,
    covered: "Esta carta não pode ter saído enquanto outra a cobre.",
    tooMany: "São cartas demais para o monte e o descarte. Falta alguma das retiradas?",
    tooFew: "O monte e o descarte têm poucas cartas para as lacunas da pirâmide.",
    goneUnknown: "Com um “?” no monte, liste todas as cartas retiradas depois de “gone:”.",
    unpaired: (more, fewer) =>
      `As cartas saem em duplas, mas teriam saído mais ${many(more)} do que ${many(fewer)}. Há uma carta faltando ou errada.`,
    tooLong: "É longo demais para ser um baralho.",
  },

  tools: { edit: "Editar cartas", startOver: "Recomeçar", byHand: "Joguei diferente", list: "Os passos" },
  startOverQuestion: {
    title: "Recomeçar?",
    warning: "Os passos recomeçam das cartas que você informou, e usam tudo o que você já indicou do monte.",
    yes: "Recomeçar",
  },
  back: "Voltar",
  ways: {
    next: "Próximo",
    stop: "Parar",
    resume: "Resolver daqui",
    settle: "Buscar o máximo",
    edit: "Editar cartas",
    newGame: "Resolver outra partida",
  },
  stepNumber: (step, total) => (total ? `Passo ${step} de ${total}` : `Passo ${step}`),
  step: {
    pair: (first, second) => `Junte ${first} e ${second}`,
    king: "Tire o rei",
    draw: (times) => (times > 1 ? `Compre ${times} vezes` : "Compre uma carta"),
    until: (rank) => `Fica no topo do descarte: ${rank}`,
    reset: "Reponha o monte",
    look: "Informe a carta",
    askStock: "Que carta está agora no topo do monte?",
    askWaste: "Que carta apareceu?",
  },
  seenAll: (value) => `Já há quatro ${many(value)}. Procure um engano em Editar cartas.`,
  outlook: {
    shortest: "A vitória mais curta",
    certain: "Dá para vencer",
    possible: "É possível vencer",
    most: (n, value) => `O máximo: ${amount(n, value)}`,
    atBest: (n, value) => `Com sorte: ${amount(n, value)}`,
  },
  lost: { deal: "Não dá para vencer", fromHere: "Não dá mais para vencer", seeking: "Buscando o máximo possível…" },
  end: {
    moves: (moves) => `Em ${nMoves(moves)}.`,
    most: "Este é o máximo",
    had: (n, value) => `Você tem ${amount(n, value)}.`,
  },
  pauses: {
    checking: { title: "Um momento…", detail: "Conferindo se esta partida não vale ranking." },
    searching: { title: "Resolvendo…", detail: "Uma partida difícil pode demorar um pouco." },
    stopped: { title: "Busca parada", detail: "Suas cartas ficam guardadas." },
    failed: { title: "Não foi possível buscar", detail: "Verifique sua conexão e tente de novo." },
    tooHard: { title: "Complicada demais", detail: "Faça algumas jogadas na mesa, e ele tenta de novo." },
    locked: {
      title: "Esta partida vale ranking",
      detail: "O solucionador é liberado após o seu resultado, ou no encerramento.",
    },
    byHand: { title: "O que você jogou?", detail: "Faça as mesmas jogadas nesta mesa." },
  },
  list: { copy: "Copiar os passos", none: "Ainda não há passos.", soFar: "O resto depende das cartas que aparecerem." },
};

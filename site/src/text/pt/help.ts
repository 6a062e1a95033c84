import { type Card, cardValue } from "../../engine/cards";
import { cards } from "./cards";
import { capital, format } from "./format";

export const help = {
  title: "Como jogar",

  rulesTitle: "As regras",
  rules: [
    "Limpe a pirâmide tirando duplas de cartas que somam 13. Toque em uma e depois na outra, ou arraste uma sobre a outra. O ás (A) vale 1, o valete (J) vale 11 e a dama (Q) vale 12.",
    "Uma carta está em jogo quando não há nada sobre ela. A carta de cima do descarte também.",
    "O rei (K) vale 13 sozinho e sai com um toque.",
    "Quando nada combinar, compre do monte. Quando ele acabar, reponha o monte e dê outra volta, na mesma ordem.",
    "Segure o monte para continuar comprando até sair uma carta que possa ser jogada. Ele para na última carta do monte, e cada compra ainda conta como uma jogada.",
    "Você vence quando a pirâmide acaba, mesmo que sobrem cartas no monte. Comprar, repor, tirar uma dupla ou desfazer conta como uma jogada.",
  ],

  pairsTitle: "As duplas",
  pair: (pair: Card[]) =>
    capital(pair.map((card) => `${cards.rank(card)}, que vale ${cardValue(card)}`).join(", com ")),

  ruleSetsTitle: "Variações das regras",
  ruleSetColumns: ["Regras", "O que muda", "Com solução"],

  goalsTitle: "Metas",
  goals:
    "No diário, a meta é limpar a pirâmide. Outros jogos podem ter outra meta, e terminam assim que ela é atingida.",
  cardsGoal: "Tire as quatro cartas de um mesmo valor, onde quer que estejam.",
  scoreGoal: "Faça os pontos pedidos.",

  strategyTitle: "Estratégia",
  strategy: [
    "Olhe antes de combinar. A pirâmide está toda à mostra, então veja de que parceira cada carta vai precisar.",
    "Cuidado com a carta que cobre as próprias parceiras. Ela não pode esperar por elas, então guarde uma do monte.",
    "Se puder escolher, combine duas cartas da pirâmide: saem duas em uma jogada, e as do monte ficam de reserva.",
    "Entre duas cartas iguais, tire a que libera mais.",
    "Memorize o monte. A ordem nunca muda, e cada volta a mais custa até 25 jogadas.",
  ],

  questionsTitle: "Dúvidas",
  questions: (classicOdds: number) => [
    {
      question: "Todo jogo tem solução?",
      answer: `Todo diário tem. Dos jogos numerados, nosso programa vence ${format.percent(classicOdds)} nas regras clássicas, vendo todas as cartas. Ative “Só jogos com solução” para pular os outros.`,
    },
    {
      question: "O que é o par?",
      answer:
        "Como no golfe, é a marca a alcançar: o mínimo de jogadas para vencer o jogo, comprovado por uma busca que conhece a ordem do monte. Ninguém bate o par, e igualá-lo é uma façanha.",
    },
    {
      question: "O que é a técnica?",
      answer:
        "Uma nota de 0 a 100 para as suas escolhas, cada uma avaliada só pelas cartas que você já tinha visto. A análise também diz quanto da sua distância para o par foi questão de sorte.",
    },
    {
      question: "Como funcionam as medalhas e as insígnias?",
      answer:
        "Cada diário que você vence dá uma medalha: quanto mais perto do par, melhor. As medalhas do mês somam pontos para a insígnia dele, e os diários do calendário também contam.",
    },
    {
      question: "Como funciona o ranking?",
      answer:
        "Primeiro vêm as vitórias, por menos jogadas; depois as desistências, por menos cartas restantes. O tempo nunca conta. Só vale o seu primeiro resultado de cada data.",
    },
    {
      question: "Como mantenho minha série?",
      answer:
        "Vencendo o diário de cada dia antes do encerramento, ao meio-dia UTC do dia seguinte (9h em Brasília). Vencer depois de desistir também conta, e um diário começado no próprio dia ganha mais uma semana.",
    },
    {
      question: "Por que o treinador está bloqueado?",
      answer:
        "Em um diário aberto, as dicas, o “Dá para vencer?” e a análise só são liberados após o seu resultado, mas, se a partida travar, você fica sabendo qual jogada pôs tudo a perder. No jogo livre estão sempre disponíveis e marcam a partida como “com ajuda”.",
    },
    {
      question: "O que significa “verificado”?",
      answer:
        "O servidor repetiu suas jogadas e viu que são válidas. Isso não prova que alguém jogou sem ajuda, então olhe o topo do ranking com um pé atrás.",
    },
    {
      question: "Funciona sem internet?",
      answer:
        "Sim, depois da primeira visita: o jogo livre, o treinador e qualquer diário já baixado. Um diário terminado é enviado sozinho quando a internet volta.",
    },
  ],

  keysTitle: "Teclado",
  keyColumns: ["Tecla", "Ação"],
  keys: [
    ["Tab", "Próxima carta em jogo"],
    ["Setas", "Percorrer todas as cartas"],
    ["Enter", "Escolher uma carta"],
    ["D", "Comprar ou repor. Segure para continuar comprando"],
    ["U", "Desfazer"],
    ["H", "Dica"],
    ["W", "Dá para vencer?"],
    ["M", "Ligar ou desligar o som"],
    ["N", "Nova partida"],
    ["Esc", "Soltar a carta ou fechar a janela"],
  ],
};

export const guide = {
  title: "Partida guiada",
  lessons: {
    pair: "Limpe a pirâmide com duplas que somam 13. Toque no 4 e depois no 9.",
    king: "O rei (K) vale 13 sozinho. Toque nele.",
    uncover: "Só as cartas sem nada em cima estão em jogo. Tire o 5 e o 8 para liberar outras.",
    faces: "Ás (A) vale 1, valete (J) 11 e dama (Q) 12. Então ás e dama formam uma dupla.",
    draw: "Agora nada combina. Toque no monte para comprar uma carta.",
    waste: "A carta que você comprou está em jogo. Combine-a com o 6.",
    jack: "O valete (J) vale 11, então sai com um 2.",
    drawAgain: "O outro 2 também precisa de um valete. Compre de novo.",
    found: "Aí está! Combine o valete com o 2.",
    ten: "Cada compra ou dupla é uma jogada, e quanto menos, melhor. Tire o 3 e o 10.",
  },
  alone: "Agora é com você: não precisa comprar mais.",
  notThat: "Essa não. Tente as cartas destacadas.",
  won: "Você limpou a pirâmide! Dá para vencer todo diário assim: é só olhar antes de combinar.",
  play: "Começar a jogar",
};

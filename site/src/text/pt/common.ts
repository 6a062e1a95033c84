import { nDays } from "./format";

export const common = {
  cancel: "Cancelar",
  close: "Fechar",
  dismiss: "Dispensar",
  done: "Pronto",
  loading: "Carregando…",
  tryAgain: "Tentar de novo",
  fillIn: "Preencha este campo primeiro.",
  blank: "–",
  you: "Você",
  anonymous: "Anônimo",
  streak: "Série",
  assisted: "Com ajuda",
  extraGame: "Partida extra",
  moves: "Jogadas",
  par: "Par",
  cardsLeft: "Restam",
  time: "Tempo",
  rank: "Lugar",
  player: "Jogador",
  score: "Placar",
  currentStreak: "Série atual",
  bestStreak: "Maior série",
};

export const frame = {
  games: "Jogos",
  daily: "Diário",
  table: "Mesa",
  controls: "Controles do jogo",
};

export const menu = {
  title: "Menu",
  today: "Diário de hoje",
  freePlay: "Jogo livre",
  review: "Analisar esta partida",
  calendar: "Calendário",
  leaderboard: "Ranking",
  gameLog: "Copiar ou ver um registro",
  stats: "Estatísticas",
  account: "Conta",
  options: "Opções",
  help: "Ajuda",
  privacy: "Privacidade",
  streak: (days: number) => `Série de ${nDays(days)}`,
  home: (site: string) => `Voltar para ${site}`,
  feed: "Feed dos diários",
  api: "API para desenvolvedores",
};

export const privacy = {
  title: "Privacidade",
  warning: "Resultados públicos, com nome fictício.",
  warningWithName: "Resultados públicos, com seu nome.",
  change: "Mudar",
  explained:
    "Seus resultados no diário e no bônus são públicos: qualquer pessoa pode ver o nome, o placar e, após o encerramento, as jogadas.",
  madeUp: "O nome é fictício até você escolher um.",
  named: {
    label: "Mostrar meu nome para todos",
    detail: "Se não, você fica no ranking como Anônimo. As ligas ainda veem o nome",
  },
  policy: "O que guardamos e por quanto tempo",
  terms: "Termos",
  contact: "Falar com a administração",
  report: "Denunciar este nome",
  reportQuestion: "Denunciar este nome?",
  reportWarning: "A administração do site vai avaliar o nome e pode ocultá-lo.",
  reportYes: "Denunciar",
  reported: "Denúncia enviada. Agradecemos.",
};

export const system = {
  storage: {
    refused: "Este navegador não deixa o jogo salvar. Você pode continuar, mas perde o progresso ao sair.",
    wiped:
      "Este navegador apagou os dados do jogo. Você pode continuar; uma chave de recuperação traz sua série de volta.",
    damaged:
      "Alguns dados salvos estavam corrompidos e não puderam ser lidos. O resto foi mantido, e você pode continuar.",
  },
  coachFailed: "O treinador não carregou. Confira sua conexão e tente de novo.",
  engineStalled: "O jogo não terminou de carregar. Confira sua conexão: seus toques estão guardados.",
  partMissing: "Parte do jogo não carregou. Sua partida está salva.",
  reload: "Recarregar",
  newVersion: "Há uma nova versão. Sua partida não se perde.",
  update: "Atualizar",
  installPitch: "Sua série está crescendo. Coloque o jogo na tela inicial e abra com um toque.",
  install: "Instalar",
};

import { facts, format, nDays } from "./format";

const { moment, number, shortDate } = format;

export const groups = {
  today: { title: "Hoje", detail: "O diário, o bônus e dias anteriores" },
  freePlay: "Qualquer jogo, com qualquer regra",
  friends: { title: "Amigos", detail: "Ligas e desafios" },
  stats: "Como o seu jogo evolui",
  options: "Conta, privacidade e aparência",
  help: "Regras, estratégia e respostas",
  tools: "Ferramentas",
  link: { label: "Abrir o link de um amigo", verb: "Abrir", placeholder: "Link ou código" },
  readMore: "Leia mais",
  rulesPage: "As regras completas (em inglês)",
  strategyPage: "O guia de estratégia (em inglês)",
};

export const today = {
  toPlay: "Para jogar",
  news: "Desde a sua última partida",
  done: "Feito",
  par: (par: number) => `Par ${par}: o mínimo de jogadas para vencer`,
  yesterday: (score: string) => `Ontem: ${score}`,
  unfinished: "Você não terminou o diário de ontem",
  passedBy: (names: string[], more: number) =>
    `${format.list(more ? [...names, `mais ${number(more)}`] : names)} ${names.length + more > 1 ? "passaram" : "passou"} você`,
  rank: (rank: number, players: number) => `Posição ${number(rank)} de ${number(players)}`,
  place: (league: string, rank: number, players: number) => `${league}: ${number(rank)} de ${number(players)}`,
  canSave: (days: number) => `Ainda dá para salvar sua série de ${nDays(days)}`,
  saveBy: (date: string, deadline: number) => `Vença o diário de ${shortDate(date)} até ${moment(deadline)}`,
  thenMore: (more: number) => `e depois mais ${number(more)}`,
  ended: (days: number) => `Sua série de ${nDays(days)} acabou`,
  startAnother: "Vença hoje para começar outra",
  winForStreak: "vença para contar na série",
  event: (league: string) => `Há um evento aberto em ${league}`,
  answered: "Responderam ao seu desafio",
  facts,
};

export const invitation = {
  beat: (name: string, moves: number) => `Supere as ${moves} jogadas de ${name || "seu amigo"}`,
  match: (name: string, moves: number) => `Iguale as ${moves} jogadas de ${name || "seu amigo"}`,
  outdo: (name: string) => `Vença onde ${name || "seu amigo"} não venceu`,
  pitch: "Você recebe as mesmas cartas. Tire-as em duplas que somem 13, com o mínimo de jogadas.",
  watch: "Ver a partida",
  friend: "Seu amigo",
  ahead: "Você ficou na frente",
  behind: "Você ficou atrás",
  level: "Empate",
  keepPlaying: "Continuar jogando em uma liga",
  leagueName: "Rivais de todo dia",
  yourName: "Seu nome, como os amigos vão ver",
  addName: "Coloque seu nome",
  seenAs: (name: string) => `Os amigos veem você como ${name}`,
  sendBack: "Mande este link de volta. Quando seu amigo entrar, vocês veem os resultados um do outro todo dia.",
  more: "Mais",
  copy: "Copiar o resultado",
};

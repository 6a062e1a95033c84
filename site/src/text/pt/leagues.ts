import { rich } from "../formats";
import { facts, format } from "./format";

const { moment, plural, shortDate } = format;

const members = (n: number) => plural(n, { one: "# membro", other: "# membros" });

export const leagues = {
  title: "Ligas",
  pitch: "Dispute o diário com gente que você conhece. A liga é privada: só quem tem o link pode ver.",
  line: (count: number, isOwner: boolean) => facts(members(count), isOwner && "a liga é sua"),
  name: "Nome da liga",
  start: { label: "Criar uma liga", verb: "Criar", placeholder: "Nome da liga" },
  join: "Entrar em uma liga",
  deadInvite: "Esse convite está errado ou foi trocado. Peça um novo link a um membro.",
  gone: "Esta liga foi encerrada, ou você não está mais nela.",

  invited: <T>(league: T) => rich`Você recebeu um convite para ${league}, uma liga privada.`,
  invitedDetail: (count: number) =>
    plural(count, {
      one: "O único membro dela verá seu nome e seus resultados do diário.",
      other: "Os # membros dela verão seu nome e seus resultados do diário.",
    }),
  yourName: "Seu nome",
  namePlaceholder: "Ou deixe com a gente",
  accept: "Entrar na liga",

  show: "Mostrar",
  tabs: { day: "Dia", week: "Semana", month: "Mês", events: "Eventos", members: "Membros" },
  earlier: "Anterior",
  later: "Seguinte",
  today: "Hoje",
  week: (first: string, last: string) => `${shortDate(first)} – ${shortDate(last)}`,

  points: "Pontos",
  watch: "Ver",
  watchThis: (name: string) => `Ver a partida de ${name}`,
  noResult: "Sem resultado válido",
  notYet: "Ainda não jogou",
  par: (n: number, par: number) => `O par do diário #${n} é ${par}.`,
  watchLater: (close: string) => `Vocês podem ver as partidas uns dos outros após o encerramento: ${moment(close)}.`,
  days: (played: number, won: number) =>
    facts(
      plural(played, { one: "# dia jogado", other: "# dias jogados" }),
      won > 0 && plural(won, { one: "# vitória", other: "# vitórias" }),
    ),
  nobodyPlayed: { week: "Ninguém daqui jogou nesta semana.", month: "Ninguém daqui jogou neste mês." },
  scoring:
    "Vencer no par vale 40 pontos, e cada jogada a mais tira um, até o mínimo de 10. Desistir vale 5. Só contam resultados sem ajuda, enviados antes do encerramento de cada diário.",

  members,
  owner: "Dono",
  invite: "Convidar amigos",
  inviteLink: "Link de convite",
  invitation: (name: string, site: string) => `Venha para “${name}”, minha liga no ${site}.`,
  renew: {
    label: "Renovar link",
    title: "Renovar o convite?",
    warning: "O link antigo para de funcionar. Os membros continuam na liga.",
    yes: "Renovar",
  },
  readKey: {
    title: "Chave de leitura",
    pitch:
      "Com uma chave de leitura, a página ou o bot do seu clube pode mostrar as tabelas desta liga pela API. Ela não ocupa vaga e não pode mudar nada.",
    leagueId: "ID da liga",
    make: "Criar chave de leitura",
    replace: "Trocar a chave de leitura",
    turnOff: "Desativar",
    replaces: "A liga já tem uma. A nova cancela a antiga na hora.",
    onlyTime: "Ela só será mostrada desta vez.",
    copy: "Copiar chave",
  },
  leave: {
    label: "Sair da liga",
    title: "Sair desta liga?",
    asMember: "Você sai das tabelas dela. Com um link de convite, dá para voltar.",
    asOwner: <T>(heir: T) => rich`A liga passa a ser de ${heir}.`,
    asLast: "Você é o único membro, então ela será encerrada.",
    yes: "Sair",
  },
  close: {
    label: "Encerrar liga",
    title: "Encerrar esta liga?",
    warning: "Ela acaba de vez, para todos os membros. Cada um mantém seus resultados e sua série.",
    yes: "Encerrar liga",
  },
  remove: {
    label: (name: string) => `Remover ${name}`,
    title: "Remover este membro?",
    warning: <T>(name: T) => rich`${name} sai das tabelas. O link de convite é trocado, e o antigo para de funcionar.`,
    yes: "Remover",
  },
};

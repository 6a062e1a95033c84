import { rich } from "../formats";
import type { Days } from "../types";
import { facts, format } from "./format";

const { moment, number, plural, shortDate } = format;

const members = (n: number) => plural(n, { one: "# membro", other: "# membros" });

export const leagues = {
  title: "Ligas",
  pitch: "Dispute o diário com gente que você conhece. A liga é privada: só quem tem o link pode ver.",
  line: (count: number, isOwner: boolean) => facts(members(count), isOwner && "a liga é sua"),
  start: { label: "Criar uma liga", verb: "Criar", placeholder: "Nome da liga" },
  join: { label: "Entrar em uma liga", verb: "Entrar", placeholder: "Link ou código" },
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
  playElsewhere: "Eu jogo em outro aparelho",

  show: "Mostrar",
  tabs: { day: "Dia", week: "Semana", month: "Mês", events: "Eventos", members: "Membros" },
  earlier: "Anterior",
  later: "Seguinte",
  today: "Hoje",
  week: (first: string, last: string) => `${shortDate(first)} – ${shortDate(last)}`,

  total: "Total",
  watch: "Ver",
  watchThis: (name: string) => `Ver a partida de ${name}`,
  overPar: (moves: number) => (moves ? format.signed(moves) : "Par"),
  capped: (score: string, overPar: number) => facts(score, `${number(overPar)} acima do par, limitado ao teto`),
  missed: "Faltou",
  notYet: "Ainda não jogou",
  par: (n: number, par: number) => `O par do diário #${n} é ${par}.`,
  watchLater: (close: string) => `Vocês podem ver as partidas uns dos outros após o encerramento: ${moment(close)}.`,
  days: ({ won, resigned, missed, beforeJoining }: Days) =>
    facts(
      plural(won, { one: "# vitória", other: "# vitórias" }),
      resigned > 0 && plural(resigned, { one: "# desistência", other: "# desistências" }),
      missed > 0 && plural(missed, { one: "# falta", other: "# faltas" }),
      beforeJoining > 0 && `${beforeJoining} antes de entrar`,
    ),
  nobodyPlayed: { week: "Ninguém daqui jogou nesta semana.", month: "Ninguém daqui jogou neste mês." },
  scoring:
    "Como no golfe, lidera quem tem o menor total. Uma vitória soma as jogadas acima do par, até o teto de 30. Desistir soma 35. Uma falta soma 40, assim como o dia de hoje até você jogar. Os dias antes de você entrar somam a média da liga. A contagem começa no primeiro dia em que alguém daqui jogou. Só valem resultados enviados antes do encerramento de cada diário.",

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
    make: "Criar chave de leitura",
    replace: "Trocar a chave de leitura",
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
    warning: <T>(name: T) => rich`${name} sai das tabelas, mas pode voltar enquanto você não renovar o convite.`,
    yes: "Remover",
  },
};

import { rich } from "../formats";
import type { Game, NamedDeal } from "../types";
import { format, nDays } from "./format";
import { dealName } from "./free-play";

const { moment, number, plural } = format;

export const account = {
  title: "Conta",
  guest: "Visitante",
  saved: "Suas partidas ficam salvas na sua conta.",
  hereOnly: "Suas partidas ficam só neste navegador.",
  wasSignedOut: <T>(name: T) => rich`Este aparelho foi desconectado da conta de ${name}.`,
  rename: "Mudar nome",
  renameNote: "Ele aparece nos rankings e nas suas ligas.",
  ways: "Leve seu jogo com você",
  data: "Seus dados",
  signIn: { title: "Entrar", detail: "Já joga em outro lugar?" },
  switchAccount: { title: "Entrar em outra conta", detail: "Mude para ela ou junte as duas" },
  download: { title: "Baixar meus dados", detail: "Tudo o que guardamos sobre você" },

  welcomeBack: <T>(name: T) =>
    rich`Que bom ver você de novo, ${name}. Este navegador tinha apagado os dados do jogo, mas seus resultados e sua série foram recuperados.`,
  expelled: "Este aparelho foi desconectado. Se a conta não foi excluída, é só entrar para recuperar sua série.",

  deletion: {
    title: "Excluir minha conta",
    detail: "Não dá para desfazer",
    question: "Excluir sua conta?",
    warning:
      "Seu nome, série, histórico, partidas salvas e vagas em ligas somem de vez, da conta e deste aparelho. Os outros aparelhos são desconectados. Seus resultados mantêm a posição nos rankings, sem o seu nome.",
    yes: "Excluir de vez",
    no: "Manter",
    done: "Sua conta foi excluída. Você pode continuar jogando, do zero.",
  },

  devices: {
    title: "Aparelhos",
    detail: "Veja ou desconecte",
    note: "O aparelho é desconectado na hora. Ele ainda pode entrar de novo com uma chave de acesso ou a chave de recuperação.",
    browserOn: (browser: string, system: string) => `${browser} no ${system}`,
    unknown: "Outro programa",
    thisDevice: "Este aparelho",
    since: (at: string) => `Desde ${moment(at)}`,
    signOut: "Desconectar",
    signOutThis: "Desconectar este aparelho",
    signOutThat: (label: string) => `Desconectar ${label}`,
    thatQuestion: "Desconectar esse aparelho?",
    thatWarning: (label: string) => `${label} fica sem seu histórico, partidas salvas e ligas até entrar de novo.`,
    thisQuestion: "Desconectar este aparelho?",
    thisWarning:
      "Seu histórico, sua série e seus jogos salvos saem deste aparelho e ficam na conta. As estatísticas deste aparelho continuam aqui.",
    lastWayIn:
      "Este é seu único aparelho, e você não tem chave de acesso nem de recuperação. Nunca mais daria para recuperar sua série.",
    uploadsStay: "Se um resultado não puder ser enviado antes, ele fica neste aparelho.",
    done: "Você saiu da conta.",
  },

  link: {
    title: "Conectar aparelho",
    detail: "Por QR code ou código curto",
    how: "Escaneie com o outro aparelho, ou escolha Opções, Conta, depois Entrar, e digite o código.",
    qr: "O link em QR code",
    terms: <T>(left: T) => rich`Só vale uma vez e expira em ${left}. Quem o tiver pode entrar na sua conta.`,
    copyCode: "Copiar código",
    copyLink: "Copiar link",
    linked: (label: string) => `Aparelho conectado: ${label}`,
    linkedDetail: "Agora sua série e suas partidas também estão lá.",
    expired: "Esse código expirou.",
    renew: "Gerar novo código",
  },

  passkeys: {
    title: "Chaves de acesso",
    detail: "Entre com o bloqueio de tela",
    pitch:
      "Com uma chave de acesso, você entra usando a digital, o rosto ou o bloqueio de tela. Sem e-mail e sem senha.",
    none: "Você ainda não tem chaves de acesso.",
    added: (at: string) => `Adicionada em ${moment(at)}`,
    add: "Adicionar chave de acesso",
    remove: "Remover",
    removeThis: (label: string) => `Remover ${label}`,
    removeQuestion: "Remover esta chave de acesso?",
    removeWarning: (label: string) =>
      `A chave de acesso adicionada em ${label} deixa de funcionar. Os aparelhos que a usaram continuam conectados.`,
    unsupported: "Este navegador não cria chaves de acesso. Use um código de conexão ou uma chave de recuperação.",
    off: "As chaves de acesso estão desativadas neste site. Use um código de conexão ou uma chave de recuperação.",
    notAdded: "Não foi possível adicionar a chave de acesso. Tente de novo.",
    refusals: {
      NotAllowedError:
        "Nenhuma chave de acesso foi usada: o pedido foi cancelado, ou este aparelho não tem uma para o jogo.",
      InvalidStateError: "Este aparelho já tem uma chave de acesso para a sua conta.",
      SecurityError:
        "Chaves de acesso não funcionam neste endereço. Abra o jogo no endereço de sempre ou use um código.",
    },
    failed:
      "Este aparelho não conseguiu usar uma chave de acesso. Um código de conexão ou uma chave de recuperação também serve.",
  },

  key: {
    title: "Chave de recuperação",
    detail: (hasKey: boolean): string => (hasKey ? "Você já tem uma" : "Caso você perca este aparelho"),
    pitch:
      "A chave de recuperação traz de volta sua série, histórico e ligas se você perder este aparelho ou os dados dele.",
    hasOne: "Você já tem uma. Ela não pode ser mostrada de novo, então troque-a se você a perdeu ou se alguém a viu.",
    make: "Criar chave de recuperação",
    replace: "Trocar a chave",
    replaceQuestion: "Trocar sua chave?",
    replaceWarning:
      "A chave antiga para de funcionar assim que você guardar a nova. Os aparelhos conectados continuam conectados.",
    replaceYes: "Trocar",
    onlyTime: "Ela só será mostrada desta vez.",
    keepSafe: "Guarde-a em um lugar seguro, fora deste aparelho.",
    whoever: "Quem a tiver pode entrar na sua conta.",
    unconfirmed:
      "O servidor ainda não sabe que você guardou esta chave, então ela não substituiu a anterior. Tente de novo.",
    copy: "Copiar chave",
    save: "Salvar em arquivo",
    file: (key: string, site: string, address: string) =>
      `Chave de recuperação do ${site}\n\n${key}\n\nEm ${address}, escolha Opções, Conta e depois Entrar.\n`,
    saved: "Já guardei",
    offer: (streak: number) =>
      `Você tem uma série de ${nDays(streak)}. Uma chave de recuperação a protege se este navegador esquecer você.`,
    get: "Criar chave",
  },
};

export const signIn = {
  title: "Entrar",
  pitch: "Traga sua série, partidas e ligas para este aparelho. Se ele já tiver partidas, perguntamos antes.",
  byPasskey: "Entrar com chave de acesso",
  or: "ou",
  code: "Código de conexão ou chave de recuperação",
  whereFrom: "Para gerar um código, abra Conta no outro aparelho e escolha Conectar aparelho.",
  wrongCode: "Esse código está errado, já foi usado ou expirou.",
  wrongKey: "Essa chave de recuperação está errada ou foi trocada.",
  wrongPasskey: "Não reconhecemos essa chave de acesso. Talvez ela tenha sido removida.",
  expired: "O tempo para entrar acabou. Comece de novo.",

  linkTitle: "Conectar este aparelho",
  linkTerms: "O link vale uma vez, por 10 minutos. Seu outro aparelho pode gerar um novo.",
  otherWay: "Entrar de outro jeito",

  done: <T>(name: T) => rich`Você entrou como ${name}.`,
  already: <T>(name: T) => rich`Você já entrou como ${name}.`,
  underWay: <T>(name: T) =>
    rich`Você entrou como ${name}. Suas partidas estão a caminho e chegam assim que o servidor responder.`,
  leaguesLeft:
    "Seus resultados foram transferidos, mas nem todas as ligas deste aparelho couberam. Saia de uma liga para abrir espaço.",

  consent: {
    title: "Partidas deste aparelho",
    who: <T>(name: T) => rich`Você está entrando como ${name}. Só continue se essa conta for sua.`,
    moving: (n: number) =>
      plural(n, { one: "# resultado do diário vai para a conta", other: "# resultados do diário vão para a conta" }),
    movingDetail: (waiting: number) =>
      waiting
        ? `As posições e a série são mantidas. Isso inclui ${number(waiting)} ainda aguardando envio.`
        : "As posições e a série são mantidas.",
    shared: (n: number) => plural(n, { one: "# resultado ficará de fora", other: "# resultados ficarão de fora" }),
    sharedDetail:
      "Se há resultado nos dois, vale o que chegou primeiro ao servidor. Uma vitória ainda conta para a série.",
    unfinished: (n: number) =>
      plural(n, { one: "# partida em andamento será mantida", other: "# partidas em andamento serão mantidas" }),
    others: "Bônus e desafios também vão para a conta",
    othersDetail: "Se a conta já jogou o mesmo, vale o primeiro resultado.",
    unfinishedDetail: "Se a conta tiver outra versão salva do mesmo jogo, você escolhe qual fica.",
    ownAccount: <T>(name: T) => rich`${name} é uma conta à parte`,
    ownAccountDetail:
      "Transferir os resultados, partidas salvas e ligas exclui essa conta, com as chaves de acesso, a chave de recuperação e as sessões em outros aparelhos. Ou mantenha as duas separadas: este aparelho sai dela, e os resultados ficam lá.",
    stranded: <T>(name: T) => rich`Só este aparelho dá acesso à conta de ${name}`,
    strandedDetail:
      "Se transferir os resultados, partidas salvas e ligas, nada se perde. Se mantiver as duas separadas, a série dela se perde de vez, a não ser que você crie uma chave de recuperação antes.",
    getKey: "Criar chave de recuperação",
    strandQuestion: "Deixar estas partidas de vez?",
    strandWarning:
      "Nenhuma chave de acesso, chave de recuperação ou outro aparelho leva às partidas e à série deste, então ninguém poderia recuperá-las.",
    strandYes: "Deixar",
    dates: "O que foi jogado nos dois",
    dateColumns: ["Jogo", "Vale", "Fica de fora"],
    apart: "Manter separadas",
    move: "Transferir e entrar",
  },
};

/** With "de", which contracts with the article. */
function ofGame(game: Game): string {
  if (game === "free") return "da sua partida livre";
  if (game === "challenge") return "de um desafio";
  return game === "today" ? "do diário de hoje" : `do diário de ${format.shortDate(game.date)}`;
}

export const saves = {
  title: "Versões salvas",
  two: (game: Game) => `Você tem duas versões salvas ${ofGame(game)}.`,
  choose: "Escolher",
  differ: (game: Game) =>
    `Seus aparelhos têm versões diferentes ${ofGame(game)}. A que você mantiver substitui a outra.`,
  changed:
    "Seu outro aparelho acabou de salvar de novo, então a partida da conta é mais recente do que a que você viu.",
  resultStands: "Seu resultado já foi registrado e vale qualquer que seja a escolha.",
  mine: { title: "Este aparelho", keep: "Manter a do aparelho" },
  theirs: { title: "Sua conta", keep: "Manter a da conta" },
  later: "Decidir depois",
  savedAt: (at: number) => `Salva em ${moment(at)}`,
  inProgress: (game: NamedDeal) => `Sua conta tem uma partida em andamento (${dealName(game)}).`,
};

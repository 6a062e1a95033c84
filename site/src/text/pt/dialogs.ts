import type { BadEntry } from "../../engine/types";
import type { Score } from "../types";
import { lacked } from "./challenges";
import { grades } from "./daily";
import { format, nDays } from "./format";

export const events = {
  pitch: "Agende um jogo para os membros, com regras, meta e tabela próprias.",
  none: "O dono desta liga não agendou nenhum evento.",
  schedule: "Agendar um evento",
  name: "Nome",
  secret: "Secreto",
  dealDetail: "Deixe em branco para um jogo com solução, que ninguém vê até abrir",
  opens: "Abre em",
  opensDetail: "Deixe em branco para abrir agora",
  closes: "Encerra em",
  submit: "Agendar",
  closesTooSoon: "O encerramento precisa ser depois da abertura, e no futuro.",
  tooLong: (days: number) => `Um evento pode ficar aberto por no máximo ${nDays(days)}.`,
  refused: "Não dá para agendar esse evento. Ele precisa abrir em até um ano.",
  madeAlready: "O evento foi agendado como você o enviou da primeira vez. Para mudar, cancele e agende outro.",
  cancelThis: (name: string) => `Cancelar ${name}`,
  cancel: {
    title: "Cancelar este evento?",
    warning: "Ele acaba para todos os membros, junto com os resultados.",
    yes: "Cancelar o evento",
    no: "Manter",
  },
};

export const logs = {
  title: "Registros de partidas",
  pitch: "Um registro traz as jogadas de uma partida em texto. Mande para um amigo ou guarde para assistir depois.",
  copy: "Copiar registro",
  log: "Registro para assistir",
  logDetail: "Se não tiver o link de um jogo, ele usa as cartas que estão na mesa",
  watch: "Assistir",
  pasted: "Partida colada",
  locked: "Esta partida vale ranking. Os registros dela são liberados após o seu resultado.",
  noDeal: "Não há cartas na mesa para esse registro. Abra o jogo dele primeiro.",
  empty: "Não há nenhuma jogada aí.",
  unreadable: ({ text, line, column }: BadEntry) =>
    `Linha ${line}, coluna ${column}: “${text}” não é uma jogada. Escreva jogadas como Kh, 6h+7s, D (comprar), R (repor), U (desfazer) ou S (reiniciar).`,
  tooLong: "Isso é longo demais para ser um registro.",
  breaksRules: (at: number, why: string) => `A jogada ${format.number(at)} não é possível neste jogo. ${why}`,
};

export const options = {
  title: "Opções",
  language: "Idioma",
  browserLanguage: "O mesmo do navegador",
  modelMade: "As traduções foram feitas por um modelo de linguagem.",
  languageMissing: "Não foi possível baixar esse idioma. Tente de novo quando tiver internet.",
  theme: "Tema",
  themes: { classic: "Mesa clássica", reef: "Recife de corais" },
  scheme: "Aparência",
  schemes: { auto: "Auto", light: "Clara", dark: "Escura" },
  hand: "Monte perto do polegar",
  hands: { left: "Esquerdo", right: "Direito" },
  switches: {
    fanWaste: { label: "Descarte em leque", detail: "Mostra as três cartas de cima" },
    oneTap: { label: "Duplas com um toque", detail: "A carta com uma só parceira em jogo sai na hora" },
    hideClock: { label: "Ocultar o relógio", detail: "O tempo nunca conta no ranking" },
    peekingHints: { label: "Dicas veem o monte", detail: "Acham a vitória mais curta, como ninguém conseguiria" },
    simpleFaces: { label: "Cartas simples", detail: "Só um naipe grande, sem figuras nem outros símbolos" },
    fourColours: { label: "Baralho de quatro cores", detail: "Ouros em azul e paus em verde" },
    sound: { label: "Som", detail: "Cartas, duplas e vitórias. Sua música continua tocando" },
    vibration: { label: "Vibração", detail: "Um toque leve a cada dupla, fileira limpa e vitória" },
    shortcuts: { label: "Atalhos de letras", detail: "D compra, U desfaz e H dá uma dica" },
  },
};

export const share = {
  share: "Compartilhar",
  copy: "Copiar",
  copied: "Copiado",
  copyThis: "Copie este texto",
  download: "Download",
  lookFor: (filename: string) => `Procure ${filename} nos seus downloads.`,
  noFile:
    "Se não estiver lá, este navegador bloqueia downloads, como os de apps de conversa. Nesse caso, copie o texto do arquivo.",
};

export const chart = {
  bar: (label: string, count: number, isMine: boolean) =>
    isMine ? `${label}: ${format.number(count)}, incluindo você` : `${label}: ${format.number(count)}`,
  whole: (title: string, bars: string[]) => `${title}. ${bars.join("; ")}`,
};

export const stats = {
  title: "Estatísticas",
  ruleSet: "Todas as partidas, por regra",
  againstPar: "Em relação ao par",
  kinds: { dailies: "Diários", free: "Livre" },
  measuredWins: "Vitórias",
  overPar: "Média acima do par",
  averageSkill: "Técnica média",
  noResults: "Vença uma partida sem o treinador, e ela aparece aqui.",
  trend: "Técnica, partida a partida",
  trendPicture: (skills: number[]) => `Técnica nas últimas partidas, a partir da mais antiga: ${skills.join(", ")}`,
  change(points: number, games: number): string {
    const last = format.plural(games, { one: "na última partida", other: "nas últimas # partidas" });
    if (!points) return `Estável ${last}.`;
    const before = format.plural(games, { one: "à anterior", other: "às # anteriores" });
    return `${points > 0 ? "Subiu" : "Caiu"} ${format.number(Math.abs(points))} ${last}, em relação ${before}.`;
  },
  grade: (grade: number) => grades[grade - 1] ?? "",
  gradeColumns: ["Nível", "Vitórias", "Acima do par"],
  wonOf: (won: number, played: number) => `${format.number(won)} de ${format.number(played)}`,
  played: "Partidas",
  won: "Vitórias",
  winRate: "% vitórias",
  fewestMoves: "Menos jogadas",
  bestTime: "Melhor tempo",
  chart: "Vitórias por número de jogadas",
  noWins: "O gráfico das suas vitórias vai aparecer aqui.",
  assisted: (wins: number) =>
    format.plural(wins, {
      one: "# vitória com ajuda não vale recorde.",
      other: "# vitórias com ajuda não valem recorde.",
    }),
  scope:
    "Os resultados dos diários contra o par acompanham sua conta. A técnica e os outros números são só deste aparelho.",
  export: "Exportar",
  reset: "Zerar estatísticas",
  resetTitle: "Zerar as estatísticas?",
  resetText: "Isso apaga os números das quatro regras. Seus resultados do diário e sua série são mantidos.",
  resetYes: "Zerar",
};

export const prompts = {
  giveUpTitle: "Desistir?",
  giveUp: (score: Score) => `Você vai terminar faltando ${lacked(score)}, e esse resultado não poderá ser mudado.`,
  keepStreak: (deadline: number) =>
    `Você ainda pode vencer depois, até ${format.moment(deadline)}, e vai contar para a sua série.`,
  keepPlaying: "Continuar jogando",

  restartTitle: "Reiniciar?",
  restart: "As mesmas cartas são distribuídas de novo, com as jogadas e o relógio zerados.",
  restartDailyTitle: "Reiniciar o diário?",
  restartDaily: (moves: number) =>
    moves
      ? `As cartas voltam ao início. Isso conta como uma jogada, além ${format.plural(moves, { one: "da", other: "das #" })} que você já fez.`
      : "As cartas voltam ao início. Isso conta como uma jogada.",
};

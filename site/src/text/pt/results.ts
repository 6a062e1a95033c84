import { rich } from "../formats";
import type { Score } from "../types";
import { lacked, shortfall } from "./challenges";
import { againstPar, format, nMoves } from "./format";

const { longDate, moment } = format;

const brief = (score: Score) =>
  score.goal ? `faltando ${lacked(score)}` : format.plural(score.cardsLeft, { one: "resta #", other: "restam #" });

export const result = {
  won: "Você venceu",
  gaveUp: "Você desistiu",
  stuck: "Não foi desta vez",
  title: "Resultado",
  score: (score: Score) =>
    score.outcome === "won" ? nMoves(score.moves) : `${score.wasStuck ? "Travou" : "Desistiu"}, ${brief(score)}`,
  headline: (score: Score) => (score.outcome === "won" ? nMoves(score.moves) : shortfall(score)),
  perfect: "Partida perfeita, no par",
  overPar: (moves: number, par: number) => `${againstPar(moves, par)} de ${par}`,
  after: (moves: number) => `após ${nMoves(moves)}`,

  beat: <T>(share: T, others: number) =>
    rich<
      T | string
    >`Você superou ${share} de ${format.plural(others, { one: "# adversário", other: "# adversários" })}`,
  wasExtra: (score: Score) =>
    score.outcome === "won"
      ? `Foi uma partida extra. Seu resultado continua valendo: ${nMoves(score.moves)}.`
      : `Foi uma partida extra. Seu resultado continua valendo: ${score.wasStuck ? "travou" : "desistiu"} faltando ${lacked(score)}.`,
  streakSaved: "Série salva",
  winBy: (deadline: number) => `Vença em outra tentativa até ${moment(deadline)}, e ainda conta para a sua série.`,
  tomorrows: "Esse era o diário de amanhã. Ainda falta jogar o de hoje.",
  unranked: "Sem ranking",

  waiting: "Aguardando envio. Está salvo e será enviado sozinho.",
  refused: (why: string) => `Recusado: ${why}`,
  verified: "Verificado pelo servidor",
  verifiedLate: "Verificado, mas fora do ranking: o prazo já tinha acabado.",
  verifiedAssisted: "Verificado, mas fora do ranking: teve ajuda.",
  struck: "Este resultado foi retirado do ranking pela administração do site.",
  setAside:
    "Este resultado saiu do ranking quando dois jogadores viraram uma conta só, porque o outro chegou primeiro.",

  playAgain: "Jogar este jogo de novo",
  parSolution: "Solução no par",
  watchPar: "Ver a solução no par",
  playThis: "Jogar com estas cartas",
  wonBy: <T>(name: T) => rich`Vitória de ${name}`,
  playedBy: <T>(name: T) => rich`Partida de ${name}, que ficou sem jogadas`,
  givenUpBy: <T>(name: T) => rich`Desistência de ${name}`,
  hiddenUntil: (close: string) => `As jogadas ficam ocultas até o encerramento: ${moment(close)}.`,
  noSuch: "Resultado não encontrado. O link pode estar incompleto.",
};

export const leaderboard = {
  title: (n: number) => `Ranking #${n}`,
  empty: "Ainda não há ninguém neste ranking.",
  scores: "Placares de todos",
  chart: "Jogadores por número de jogadas",
  gaveUp: "Desistiu",
  more: "Mostrar mais",
  watch: (name: string) => `Assistir à partida de ${name}`,
  gameOf: <T>(name: T) => rich`Partida de ${name}`,
  displayName: "Nome de exibição",
  saveName: "Salvar nome",
  nameSaved: "Nome salvo.",
};

const marks = {
  par: "vitória no par",
  won: "vitória",
  late: "vitória fora do prazo da série",
  resigned: "desistência",
  struck: "retirado pela administração",
  unplayed: "não jogado",
};

export const calendar = {
  title: "Calendário",
  show: "Mostrar",
  series: { daily: "Diário", bonus: "Bônus" },
  previous: "Mês anterior",
  next: "Próximo mês",
  marks,
  day: (date: string, mark: keyof typeof marks) => `${longDate(date)}, ${marks[mark]}`,
};

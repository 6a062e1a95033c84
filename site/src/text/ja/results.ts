import { rich } from "../formats";
import type { Score } from "../types";
import { shortfall } from "./challenges";
import { scoreLine } from "./daily";
import { format, nMoves } from "./format";

const { longDate, moment, number } = format;

export const result = {
  won: "クリア！",
  gaveUp: "降参しました",
  stuck: "今回は残念",
  title: "結果",
  score: scoreLine,
  headline: (score: Score) => (score.outcome === "won" ? nMoves(score.moves) : shortfall(score)),
  perfect: "パー達成、パーフェクト！",
  overPar: (moves: number, par: number) =>
    moves > par ? `パー${par}より${nMoves(moves - par)}オーバー` : `パー${par}を達成`,
  after: (moves: number) => `${nMoves(moves)}で終了`,

  beat: <T>(share: T, others: number) => rich<T | string>`ほかのプレイヤー${number(others)}人の${share}を上回りました`,
  wasExtra: (score: Score) => `今回は再挑戦です。結果は「${scoreLine(score)}」のままです。`,
  streakSaved: "連勝がつながりました",
  winBy: (deadline: number) => `${moment(deadline)}までに再挑戦してクリアすれば、連勝に数えられます。`,
  tomorrows: "今のは明日のデイリーです。今日の分はまだ残っています。",
  unranked: "順位なし",

  waiting: "送信待ちです。結果は保存済みで、自動で送信されます。",
  refused: (why: string) => `受付不可：${why}`,
  verified: "サーバーで検証済み",
  verifiedLate: "検証済みです。締め切り後のため順位はつきません。",
  verifiedAssisted: "検証済みです。アシストありのため順位はつきません。",
  struck: "この結果は、サイトの運営者によりランキングから除外されました。",
  setAside: "アカウントの統合により、先に届いていた結果が採用されたため、この結果はランキングから外れました。",

  playAgain: "この配札をもう一度",
  parSolution: "パーの手順",
  watchPar: "パーの手順を見る",
  playThis: "この配札をプレイ",
  wonBy: <T>(name: T) => rich`${name}さんがクリア`,
  playedBy: <T>(name: T) => rich`${name}さんが手詰まり`,
  givenUpBy: <T>(name: T) => rich`${name}さんが降参`,
  hiddenUntil: (close: string) => `手順は締め切り（${moment(close)}）まで非公開です。`,
  noSuch: "結果が見つかりません。リンクが途中で切れているかもしれません。",
};

export const leaderboard = {
  title: (n: number) => `ランキング #${n}`,
  empty: "このランキングにはまだ誰もいません。",
  scores: "みんなのスコア",
  chart: "手数別の人数",
  gaveUp: "降参",
  more: "もっと見る",
  watch: (name: string) => `${name}さんのプレイを見る`,
  gameOf: <T>(name: T) => rich`${name}さんのプレイ`,
  displayName: "表示名",
  saveName: "名前を保存",
  nameSaved: "名前を保存しました。",
};

const marks = {
  par: "パーでクリア",
  won: "クリア",
  late: "期限後にクリア（連勝対象外）",
  resigned: "降参",
  struck: "運営者が除外",
  unplayed: "未プレイ",
};

export const calendar = {
  title: "カレンダー",
  show: "表示",
  series: { daily: "デイリー", bonus: "ボーナス" },
  previous: "前の月",
  next: "次の月",
  marks,
  day: (date: string, mark: keyof typeof marks) => `${longDate(date)}、${marks[mark]}`,
};

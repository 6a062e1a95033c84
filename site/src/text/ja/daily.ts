import { rich } from "../formats";
import type { Score } from "../types";
import { assistedMark, shortfall } from "./challenges";
import { againstPar, facts, format, nMoves } from "./format";

const { longDate, number, percent } = format;

export const grades = ["入門", "初級", "中級", "上級", "超難問"];

export const daily = {
  heading: (n: number, date: string, grade: number) => facts(`#${n}`, format.shortDate(date), grades[grade - 1]),
  caption: (n: number, date: string) => facts(`デイリー #${n}`, longDate(date)),
  nextIn: <T>(time: T) => rich`次のデイリーまで ${time}`,

  notADate: (typed: string, example: string) => `「${typed}」は日付ではありません。${example}のように書いてください。`,
  notOpenTitle: "まだ公開前です",
  notOpen: (date: string) => `${longDate(date)}のデイリーはまだ公開されていません。`,
  beforeFirstTitle: "その日のデイリーはありません",
  beforeFirst: (date: string) => `${longDate(date)}は、最初のデイリーより前の日付です。`,
  notAtHandTitle: "デイリーを読み込めません",
  notAtHand: (date: string) =>
    `${longDate(date)}のデイリーはまだこの端末にありません。フリープレイならオフラインでも遊べます。`,

  clockAhead: (date: string) =>
    `端末の時計がずれているようです。${longDate(date)}はまだ公開前のため、現在のデイリーを表示します。`,
  clockBehind: (date: string) =>
    `端末の時計がずれているようです。${longDate(date)}は最初のデイリーより前のため、現在のデイリーを表示します。`,
  newDaily: "新しいデイリーが届きました。",
  playIt: "プレイ",
  tomorrows: (date: string) => `これは明日（${format.shortDate(date)}）のデイリーです。ほかの地域ではもう公開中です。`,

  preceded: (date: string) => `${longDate(date)}にはすでに結果があるため、最初の結果が有効です。`,
  refused: (date: string, why: string) => `${longDate(date)}の結果は受け付けられませんでした。${why}`,
};

export const scoreLine = (score: Score) =>
  score.outcome === "won" ? nMoves(score.moves) : `${shortfall(score)}で${score.wasStuck ? "手詰まり" : "降参"}`;

export const shared = {
  title: (site: string, n: number, grade: number) => facts(`${site} #${n}`, grades[grade - 1]),
  won: (moves: number, par: number, isAssisted: boolean) =>
    `${nMoves(moves)}、${againstPar(moves, par)}${assistedMark(isAssisted)}`,
  notWon: scoreLine,
  dares: { beat: "超えられる？", match: "並べる？", outdo: "クリアできる？" },
  skill: (skill: number) => `🧠 スキル ${skill}`,
  beat: (share: number) => `🏆 ${percent(share)}のプレイヤーより好成績`,
  streak: (days: number) => `🔥 ${number(days)}連勝中`,
  solvedLater: "あとからクリア",
};

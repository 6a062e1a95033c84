import type { NamedDeal } from "../types";
import { assistedMark, goals, ruleSets } from "./challenges";
import { grades } from "./daily";
import { facts, format, nCards, nMoves } from "./format";

export const dealName = ({ deal, rules, goal }: NamedDeal) =>
  facts(deal ? `配札${deal}` : "自作デッキ", ruleSets[rules].name, goal && goals.name(goal));

export const freePlay = {
  dealName,
  noSuchRules: (typed: string, all: string[]) =>
    `「${typed}」というルールはありません。${format.list(all)}から選んでください。`,
  noSuchDeal: (typed: string, most: number) =>
    `「${typed}」という配札はありません。番号は1～${format.number(most)}です。`,
  noSuchGrade: (typed: string) => `「${typed}」という難易度はありません。難易度は1～5です。`,
  noSuchGoal: (typed: string) =>
    `「${typed}」という目標はありません。clear、ランク（例 cards:7）、5～1,290の得点（例 score:900）のどれかを指定してください。`,
  noneWinnable: "その目標を達成できる配札が見つかりませんでした。もう少しやさしい目標でお試しください。",
  otherIsKept: (other: NamedDeal) => `中断中のゲーム（${dealName(other)}）は保存されています。`,
  resumeIt: "再開",

  newGame: "新規ゲーム",
  rules: "ルール",
  dealNumber: "配札番号",
  dealNumberDetail: (most: number) => `1～${format.number(most)}。空欄ならランダムです`,
  random: "ランダム",
  winnableOnly: "クリア可能な配札のみ",
  winnableOnlyDetail: "ランダムに配るときに有効です",
  paste: "デッキを貼り付け",
  deck: "デッキ",
  deckDetail: "ピラミッドの頂上から1段ずつ、続けて山札の順に52枚",
  deckExample: "Ah 10d K♠ 7c …",
  openFile: "テキストファイルを開く…",
  fileTooLarge: (name: string) => `${name}はデッキとしては大きすぎます。`,
  notBoth: "配札番号かデッキの、どちらか一方を指定してください。",
  willKeep: (other: NamedDeal) => `プレイ中の「${dealName(other)}」は、メニューの「フリープレイ」に残ります。`,
  deal: "配る",
  dealing: "配っています…",

  playAgain: "もう一度",
  gameOver: "ゲームオーバー",
  reviewPitch: "振り返りで、クリアできたかどうかと、どこで勝ちを逃したかがわかります。",
  shared: (site: string, game: NamedDeal & { assisted?: boolean }, moves: number, par: number | undefined) =>
    `${site}、${dealName(game)}\n🔺 ${nMoves(moves)}${par ? `、パー${par}` : ""}${assistedMark(game.assisted)}`,

  unfinished: {
    title: "中断中のゲーム",
    daily: (date: string) => `${format.longDate(date)}のデイリー`,
    progress: (moves: number, left: number, savedAt?: number) =>
      facts(nMoves(moves), `残り${nCards(left)}`, !!savedAt && format.moment(savedAt)),
    discard: "破棄",
    discardThis: (name: string) => `${name}を破棄`,
    discardTitle: "このゲームを破棄しますか？",
    discardText: (name: string) => `「${name}」で進めた手は完全に消えます。`,
  },
};

export const stats = {
  title: "成績",
  ruleSet: "全ゲーム（ルール別）",
  againstPar: "パーとの比較",
  kinds: { dailies: "デイリー", free: "フリー" },
  measuredWins: "勝利",
  overPar: "パーとの平均差",
  averageSkill: "平均スキル",
  noResults: "コーチを使わずにクリアすると、ここに成績が出ます。",
  trend: "スキルの推移",
  trendPicture: (skills: number[]) => `最近のゲームのスキル（古い順）：${skills.join("、")}`,
  change(points: number, games: number): string {
    if (!points) return `直近${games}ゲームは横ばいです。`;
    return `直近${games}ゲームは、その前の${games}ゲームより${Math.abs(points)}点${points > 0 ? "上がりました" : "下がりました"}。`;
  },
  grade: (grade: number) => grades[grade - 1] ?? "",
  gradeColumns: ["難易度", "勝利", "パーとの差"],
  wonOf: (won: number, played: number) => `${format.number(played)}戦${format.number(won)}勝`,
  played: "プレイ",
  won: "勝利",
  winRate: "勝率",
  fewestMoves: "最少手数",
  bestTime: "最短時間",
  chart: "手数別の勝利数",
  noWins: "クリアすると、ここにグラフが出ます。",
  assisted: (wins: number) => `アシストありの${format.number(wins)}勝は、ベスト記録の対象外です。`,
  scope: "デイリーのパーとの比較はアカウント共通です。スキルとそのほかの数字は、この端末だけの記録です。",
  export: "エクスポート",
  reset: "成績をリセット",
  resetTitle: "成績をリセットしますか？",
  resetText: "4つのルールすべての成績を消去します。デイリーの結果と連勝記録は残ります。",
  resetYes: "リセット",
};

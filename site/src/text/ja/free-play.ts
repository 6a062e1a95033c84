import type { NamedDeal } from "../types";
import { assistedMark, goals, ruleSets } from "./challenges";
import { grades } from "./daily";
import { facts, format, nCards, nMoves } from "./format";

export const dealName = ({ deal, rules, goal, grade }: NamedDeal) =>
  facts(
    deal ? `配札${deal}` : "自作デッキ",
    ruleSets[rules].name,
    goal && goals.name(goal),
    !!grade && grades[grade - 1],
  );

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
  playRandom: "ランダムな配札で遊ぶ",
  choose: "ルールと配札を選ぶ",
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

import { type Card, cardsOf, cardValue, type Move } from "../../engine/cards";
import { cards } from "./cards";
import { againstPar, facts, format, nCards, nMoves } from "./format";

export const board = {
  card: (card: Card, where?: "covered" | "stock" | "waste") =>
    where
      ? `${cards.name(card)}、${{ covered: "ほかのカードの下", stock: "山札の一番上", waste: "捨て札の一番上" }[where]}`
      : cards.name(card),
  row: (row: number) => `${row}段目`,
  position: (row: number, place: number, over: Card[]) =>
    `${row}段目、${row}枚中${place}枚目。${over.length ? `${cards.names(over)}の下にあります。` : ""}`,
  stock: {
    draw: (left: number) => `めくる、山札は残り${nCards(left)}`,
    reset: () => "もう1周、山札リセット",
    spent: () => "山札リセット、今はできません",
  },
  stockSign: { reset: "もう1周", spent: "なし" },
};

/** Such as "Q（12）" or "4". */
const withWorth = (value: number) => (value === 1 || value > 10 ? `${cards.one(value)}（${value}）` : cards.one(value));

const turnsMade: Record<Move, string> = {
  D: "1枚めくりました。",
  R: "山札をリセットしました。",
  U: "1手戻しました。",
  S: "最初からやり直しました。",
};

export const table = {
  passesLeft: "残り周回",
  noPar: "なし",
  parIs: (par: number) => `パーは${par}。この配札をクリアできる最少の手数です。`,
  undo: "戻す",
  hint: "ヒント",
  outlook: "勝てる？",
  restart: "やり直し",
  newGame: "新規ゲーム",
  result: "結果",
  giveUp: "降参",
  sound: "サウンド",
  skip: "スキップ",

  seenCards: (seen: Card[], unseen: number) =>
    seen.length
      ? `山札と捨て札で見たカードは、順に${cards.names(seen)}です。まだ見ていないカードは${nCards(unseen)}です。`
      : "山札のカードはまだ見ていません。",

  covered: (card: Card) => `${cards.name(card)}には、まだカードが重なっています。`,
  noMatches: "手詰まりです。",
  fellShort: "ピラミッドは消えましたが、目標に届きませんでした。",
  why: "なぜ？",
  showMe: "やってみる",
  whatNow: "どうする？",

  tips: {
    first: "合計13のペアを取ります。Kは1枚で取れます。",
    unwinnable: "この配札は、どう進めてもクリアできません。",
    king: "Kは1枚で13です。タップしましょう。",
    pair: "合計13のペアがあります。Aは1、Jは11、Qは12です。",
    draw: "ペアがなければ山札をタップ。長押しでペアが出るまでめくります。",
    reset: "山札が空です。タップするともう1周できます。",
    partner: (card: Card) => `${withWorth(cardValue(card))}の相手は${withWorth(13 - cardValue(card))}です。`,
  },

  spoken: {
    move: (move: Move) => turnsMade[move] ?? `${cards.names(cardsOf(move))}を取りました。`,
    opened: (opened: Card[]) => `${cards.names(opened)}が開きました。`,
    waste: (top?: Card) => (top ? `捨て札の一番上は${cards.name(top)}です。` : "捨て札は空です。"),
    stock: (top?: Card) => (top ? `山札の一番上は${cards.name(top)}です。` : "山札は空です。"),
    cardsLeft: (left: number) => `残り${nCards(left)}です。`,
  },

  cleared: "ピラミッドをクリア！",
  clearedScore: (moves: number, par: number | undefined, ms: number) =>
    facts(nMoves(moves), !!par && againstPar(moves, par), format.duration(ms)),
  seeResult: "結果を見る",
  nextDeal: "次の配札",
  playFree: "フリープレイで遊ぶ",
  cannotDeal: "このゲームは配れません",
};

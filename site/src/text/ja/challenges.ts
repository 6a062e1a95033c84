import { cardValue } from "../../engine/cards";
import { goalSize, rankHunted } from "../../engine/goal";
import type { Rules } from "../../engine/rules";
import { rich } from "../formats";
import type { Named, Score, Terms } from "../types";
import { cards } from "./cards";
import { facts, format, nCards, nMoves } from "./format";

const { moment, number } = format;

export const ruleSets: Record<Rules, { name: string; summary: string }> = {
  classic: { name: "標準", summary: "山札を何周でもめくれます。" },
  "parent-pair": { name: "親子ペア", summary: "自分だけが上に重なっているカードともペアにできます。" },
  "one-pass": { name: "1周勝負", summary: "山札をめくれるのは1周だけです。" },
  "three-pass": { name: "3周勝負", summary: "山札の一番上のカードも使えます。" },
};

const nPoints = (n: number) => `${number(n)}点`;
const hunted = (goal: string) => cardValue(rankHunted(goal) ?? "?");

export const assistedMark = (isAssisted: boolean | undefined) => (isAssisted ? "（アシストあり）" : "");

/** It ends in a count, so で or です can follow it. */
export function shortfall({ cardsLeft, goal, lacking = 0 }: Score): string {
  if (!goal) return `残り${nCards(cardsLeft)}`;
  const value = hunted(goal);
  return value ? `${cards.one(value)}があと${nCards(lacking)}` : `あと${nPoints(lacking)}`;
}

export const goals = {
  goal: "目標",
  kinds: { clear: "全消し", cards: "4枚集め", score: "得点" },
  rankToHunt: "4枚集めるカード",
  rank: (value: number) => cards.one(value),
  pointsToEarn: "目標の得点",
  pointsDetail: "ペアやKは5点、1段消すごとに25～500点。最高は1,290点です。",
  badPoints: "得点は5～1,290の整数にしてください。",
  name: (goal: string) => (hunted(goal) ? `${cards.one(hunted(goal))}を${goalSize(goal)}枚` : nPoints(goalSize(goal))),
  counter: (goal: string) => (hunted(goal) ? `${cards.one(hunted(goal))}集め` : "得点"),
  progress: (done: number, size: number) => `${done}/${size}`,
  toGo: (goal: string, lacking: number) =>
    `${shortfall({ outcome: "resigned", moves: 0, cardsLeft: 0, goal, lacking })}です。`,
  reached: "目標達成",
  brief({ rules, goal }: Terms): string {
    const twists = {
      classic: "",
      "parent-pair": "自分だけが覆う札とも組めます。",
      "one-pass": "山札は1周だけです。",
      "three-pass": "山札は3周、一番上も使えます。",
    };
    if (!goal) return `ピラミッドを全部消しましょう。${twists[rules]}`;
    if (hunted(goal))
      return `場所を問わず、${cards.one(hunted(goal))}を${goalSize(goal)}枚取りましょう。${twists[rules]}`;
    return `目標${nPoints(goalSize(goal))}。ペア5点、段消しで加点。${twists[rules]}`;
  },
};

function title({ kind, name, date, deal }: Omit<Named, "rules">): string {
  if (kind === "bonus") return facts("ボーナス", format.shortDate(date));
  return name || facts(kind === "event" ? "大会" : "チャレンジ", !!deal && `配札${deal}`);
}

const terms = ({ rules, goal }: Terms) => facts(ruleSets[rules].name, goal && goals.name(goal));

export const challenges = {
  title,
  terms,
  heading: (challenge: Named) => facts(title(challenge), terms(challenge)),
  about: (challenge: Terms & { par: number; closesAt: string }, isClosed: boolean) =>
    facts(terms(challenge), `パー${challenge.par}`, isClosed ? "終了" : `${moment(challenge.closesAt)}まで`),
  play: "プレイ",
  open: "ゲームを開く",
  copyLink: "リンクをコピー",
  playBonus: "ボーナスをプレイ",

  mine: "チャレンジ",
  none: "フリープレイを終えて「友だちにチャレンジを送る」を選びましょう。送ったものや遊んだものがここに並びます。",
  opens: (at: string) => `${moment(at)}に開始`,
  toPlay: (close: string) => `未プレイ（${moment(close)}まで）`,
  missed: "未プレイのまま終了",
  yours: (score: string, rank?: number) => facts(`自分：${score}`, !!rank && `${number(rank)}位`),
  answeredBy(names: string[], others: number): string {
    if (!names.length) return "ほかの人はまだプレイしていません";
    const rest = others > names.length ? [`ほか${number(others - names.length)}人`] : [];
    return `${format.list([...names.map((name) => `${name}さん`), ...rest])}がプレイ`;
  },

  challengeFriend: "友だちにチャレンジを送る",
  pitch: (close: string) =>
    `このリンクを知っている人は、${moment(close)}まで同じ配札で遊べて、そのあとあなたのプレイを見られます。`,
  saysAssisted: "あなたのゲームには「アシストあり」と表示されます。",
  link: "リンク",
  findAgain: "誰がプレイしたかは、メニューの「友だち」で確認できます。",
  dare: (score: Score, isAssisted: boolean) =>
    score.outcome === "won"
      ? `このピラミッドを${nMoves(score.moves)}でクリアしました${assistedMark(isAssisted)}。この記録を超えられますか？`
      : `このピラミッド、${shortfall(score)}で力尽きました。あなたはクリアできますか？`,
  from<T>(name: T, score?: Score & { assisted?: boolean }): (T | string)[] {
    if (score?.outcome !== "won") return rich`${name}さんからのチャレンジです。クリアできますか？`;
    const record = nMoves(score.moves) + assistedMark(score.assisted);
    return rich<T | string>`${name}さんからのチャレンジです。${record}の記録を超えられますか？`;
  },
  playElsewhere: "ほかの端末やアプリでプレイ中の方",
  hasClosed: "このチャレンジは終了しました。順位はつきませんが、プレイはできます。",

  notOpen: "このチャレンジはまだ始まっていません。",
  noSuchTitle: "チャレンジが見つかりません",
  noSuch: "リンクが途中で切れているかもしれません。リーグの大会は、そのリーグの参加者だけに表示されます。",
  notAtHand: "このチャレンジを読み込めません",
  preceded: "このチャレンジにはすでに結果があるため、最初の結果が有効です。",
  refused: (why: string) => `チャレンジの結果は受け付けられませんでした。${why}`,
};

import type { BadEntry } from "../../engine/types";
import type { Score } from "../types";
import { shortfall } from "./challenges";
import { grades } from "./daily";
import { format, nMoves } from "./format";

export const events = {
  pitch: "ルールと目標を決めて、参加者向けの大会を開けます。専用の順位表もつきます。",
  none: "オーナーが予定している大会はありません。",
  schedule: "大会を作成",
  name: "大会名",
  secret: "非公開",
  dealDetail: "空欄なら、開始まで誰にも見えない、クリア可能な配札になります",
  opens: "開始",
  opensDetail: "空欄ならすぐに始まります",
  closes: "締め切り",
  submit: "作成",
  closesTooSoon: "締め切りは、開始より後の、未来の日時にしてください。",
  tooLong: (days: number) => `大会の期間は最長${days}日です。`,
  refused: "この大会は作成できません。開始は1年以内にしてください。",
  madeAlready: "この大会は最初に送信した内容で作成済みです。変更するには、中止してから作り直してください。",
  cancelThis: (name: string) => `${name}を中止`,
  cancel: {
    title: "この大会を中止しますか？",
    warning: "すべての参加者に対して、結果とともに終了します。",
    yes: "中止する",
    no: "やめる",
  },
};

export const logs = {
  title: "ゲームのログ",
  pitch: "ログは、ゲームの手順をテキストにしたものです。友だちに送ったり、あとで見返したりできます。",
  copy: "ログをコピー",
  log: "再生するログ",
  logDetail: "配札へのリンクがないログは、今テーブルにある配札で再生します",
  watch: "再生",
  pasted: "貼り付けたゲーム",
  locked: "順位のつくゲームです。結果が確定するとログを再生できます。",
  noDeal: "テーブルに再生用のカードがありません。先にその配札を開いてください。",
  empty: "手順が含まれていません。",
  unreadable: ({ text, line, column }: BadEntry) =>
    `${line}行${column}列の「${text}」は手として読み取れません。Kh、6h+7s、D（めくる）、R（山札リセット）、U（戻す）、S（やり直し）のように書いてください。`,
  tooLong: "ログとしては長すぎます。",
  breaksRules: (at: number, why: string) => `${format.number(at)}手目は、この配札ではできない手です。${why}`,
};

export const options = {
  title: "設定",
  language: "言語",
  browserLanguage: "ブラウザと同じ",
  modelMade: "翻訳は言語モデルによるものです。",
  languageMissing: "その言語を読み込めませんでした。オンラインのときにもう一度お試しください。",
  theme: "テーマ",
  themes: { classic: "クラシック", reef: "サンゴ礁" },
  scheme: "外観",
  schemes: { auto: "自動", light: "ライト", dark: "ダーク" },
  hand: "山札をめくる手",
  hands: { left: "左手", right: "右手" },
  switches: {
    fanWaste: { label: "捨て札を広げる", detail: "上の3枚を表示します" },
    oneTap: { label: "ワンタップでペア", detail: "相手が1枚だけのカードはすぐに取ります" },
    hideClock: { label: "時計を隠す", detail: "時間は順位に影響しません" },
    peekingHints: { label: "山札を透視するヒント", detail: "人には見抜けない最短手順を示します" },
    simpleFaces: { label: "シンプルな絵柄", detail: "絵や細かい模様を省き、大きなマーク1つにします" },
    fourColours: { label: "4色デッキ", detail: "ダイヤを青、クラブを緑にします" },
    sound: { label: "サウンド", detail: "カードやクリアの音。再生中の音楽は止まりません" },
    vibration: { label: "振動", detail: "ペア、段の完了、クリアのときに軽く振動します" },
    shortcuts: { label: "ショートカットキー", detail: "Dでめくる、Uで戻す、Hでヒント" },
  },
};

export const share = {
  share: "共有",
  copy: "コピー",
  copied: "コピー済み",
  copyThis: "このテキストをコピー",
  download: "ダウンロード",
  lookFor: (filename: string) => `ダウンロードの中から${filename}を探してください。`,
  noFile:
    "見つからない場合は、チャットアプリ内などのブラウザがダウンロードを止めています。代わりにファイルの内容をコピーしてください。",
};

export const chart = {
  bar: (label: string, count: number, isMine: boolean) =>
    `${label}：${format.number(count)}${isMine ? "（自分を含む）" : ""}`,
  whole: (title: string, bars: string[]) => `${title}。${bars.join("、")}`,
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

export const prompts = {
  giveUpTitle: "降参しますか？",
  giveUp: (score: Score) => `結果は「${shortfall(score)}」で確定し、あとから変更できません。`,
  keepStreak: (deadline: number) => `降参しても、${format.moment(deadline)}までにクリアすれば連勝に数えられます。`,
  keepPlaying: "続ける",

  restartTitle: "やり直しますか？",
  restart: "同じカードを配り直し、手数と時間を0に戻します。",
  restartDailyTitle: "デイリーをやり直しますか？",
  restartDaily: (moves: number) => `カードを最初の配置に戻します。これまでの${nMoves(moves)}に、1手が加算されます。`,
};

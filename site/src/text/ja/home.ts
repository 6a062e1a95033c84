import { facts, format } from "./format";

const { moment, number, shortDate } = format;

export const groups = {
  today: { title: "今日", detail: "デイリー、ボーナス、過去の日" },
  freePlay: "好きな配札とルールで",
  friends: { title: "友だち", detail: "リーグとチャレンジ" },
  stats: "上達の記録",
  options: "アカウント、プライバシー、見た目",
  help: "ルール、コツ、よくある質問",
  tools: "ツール",
  link: { label: "友だちのリンクを開く", verb: "開く", placeholder: "リンクか招待コード" },
  readMore: "さらに読む",
  rulesPage: "詳しいルール（英語）",
  strategyPage: "攻略ガイド（英語）",
};

export const today = {
  toPlay: "今日のゲーム",
  news: "前回からの動き",
  done: "完了",
  par: (par: number) => `パー${par}：クリアできる最少の手数`,
  yesterday: (score: string) => `昨日：${score}`,
  unfinished: "昨日のデイリーが途中です",
  passedBy: (names: string[], more: number) =>
    `${format.list(more ? [...names, `ほか${number(more)}人`] : names)}に抜かれました`,
  rank: (rank: number, players: number) => `${number(players)}人中${number(rank)}位`,
  place: (league: string, rank: number, players: number) => `${league}：${number(players)}人中${number(rank)}位`,
  canSave: (days: number) => `${number(days)}連勝はまだ守れます`,
  saveBy: (date: string, deadline: number) => `${shortDate(date)}のデイリーを${moment(deadline)}までにクリア`,
  thenMore: (more: number) => `その後さらに${number(more)}日分`,
  ended: (days: number) => `${number(days)}連勝が途切れました`,
  startAnother: "今日クリアして、また始めましょう",
  winForStreak: "クリアすれば連勝に数えられます",
  event: (league: string) => `${league}で大会を開催中`,
  answered: "チャレンジに挑戦者が現れました",
  facts,
};

export const invitation = {
  beat: (name: string, moves: number) => `${name || "友だち"}の${moves}手を超えよう`,
  match: (name: string, moves: number) => `${name || "友だち"}の${moves}手に並ぼう`,
  outdo: (name: string) => `${name || "友だち"}が逃したクリアを目指そう`,
  pitch: "カードは同じです。合計13のペアを取り除き、できるだけ少ない手数でクリアしましょう。",
  watch: "プレイを見る",
  friend: "友だち",
  ahead: "あなたの勝ちです",
  behind: "あと一歩でした",
  level: "引き分けです",
  keepPlaying: "リーグで対戦を続ける",
  leagueName: "毎日のライバル",
  yourName: "友だちに表示される名前",
  addName: "名前を入れる",
  seenAs: (name: string) => `友だちには${name}と表示されます`,
  sendBack: "このリンクを送り返しましょう。友だちが参加すると、毎日お互いの結果が見られます。",
  more: "その他",
  copy: "結果をコピー",
};

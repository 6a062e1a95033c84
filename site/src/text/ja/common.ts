import { format } from "./format";

export const common = {
  cancel: "キャンセル",
  close: "閉じる",
  dismiss: "通知を閉じる",
  done: "完了",
  loading: "読み込み中…",
  tryAgain: "再試行",
  fillIn: "この欄を入力してください。",
  blank: "–",
  you: "自分",
  anonymous: "匿名",
  streak: "連勝",
  assisted: "アシストあり",
  extraGame: "再挑戦",
  moves: "手数",
  par: "パー",
  cardsLeft: "残り枚数",
  time: "時間",
  rank: "順位",
  player: "プレイヤー",
  score: "スコア",
  currentStreak: "現在の連勝",
  bestStreak: "最多連勝",
};

export const frame = {
  games: "ゲーム",
  daily: "デイリー",
  table: "テーブル",
  controls: "ゲームの操作",
};

export const menu = {
  title: "メニュー",
  today: "今日のデイリー",
  freePlay: "フリープレイ",
  review: "このゲームの振り返り",
  calendar: "カレンダー",
  leaderboard: "ランキング",
  gameLog: "ログのコピー・再生",
  stats: "成績",
  account: "アカウント",
  options: "設定",
  help: "ヘルプ",
  privacy: "プライバシー",
  streak: (days: number) => `連勝記録 ${format.number(days)}日`,
  home: (site: string) => `${site} に戻る`,
  feed: "デイリーのフィード",
  api: "開発者向けAPI",
};

export const privacy = {
  title: "プライバシー",
  warning: "結果は仮の名前で公開されます。",
  warningWithName: "結果はあなたの名前で公開されます。",
  change: "変更",
  explained: "デイリーとボーナスの結果は公開されます。名前とスコア、締め切り後は手順も、誰でも見られます。",
  madeUp: "名前を決めるまでは仮の名前が使われます。",
  named: {
    label: "名前を公開",
    detail: "オフにすると、順位はそのままで「匿名」になります。リーグ内では名前が表示されます",
  },
  policy: "保存される情報と保存期間",
  terms: "利用規約",
  contact: "運営者へのお問い合わせ",
  report: "この名前を報告",
  reportQuestion: "この名前を報告しますか？",
  reportWarning: "サイトの運営者が確認し、必要に応じて非表示にします。",
  reportYes: "報告",
  reported: "報告しました。ご協力ありがとうございます。",
};

export const system = {
  storage: {
    refused: "このブラウザではゲームを保存できません。このまま遊べますが、ページを離れると進行状況は消えます。",
    wiped: "ブラウザがセーブデータを消去しました。このまま遊べます。復元キーがあれば連勝記録も戻せます。",
    damaged: "セーブデータの一部が壊れていて読み込めませんでした。ほかのデータは無事で、このまま遊べます。",
  },
  coachFailed: "コーチを起動できません。接続を確認して、もう一度お試しください。",
  engineStalled: "読み込みがまだ終わっていません。接続を確認してください。タップした操作は残っています。",
  partMissing: "ゲームの一部を読み込めませんでした。盤面は保存されています。",
  reload: "再読み込み",
  newVersion: "新しいバージョンがあります。プレイ中のゲームは引き継がれます。",
  update: "更新",
  installPitch: "連勝中ですね！ホーム画面に追加すれば、ワンタップで遊べます。",
  install: "インストール",
};

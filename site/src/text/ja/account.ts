import { rich } from "../formats";
import type { Game, NamedDeal } from "../types";
import { format } from "./format";
import { dealName } from "./free-play";

const { moment, number } = format;

export const account = {
  title: "アカウント",
  guest: "ゲスト",
  saved: "ゲームはアカウントに保存されています。",
  hereOnly: "ゲームはこのブラウザだけに保存されています。",
  wasSignedOut: <T>(name: T) => rich`この端末は「${name}」からログアウトされました。`,
  rename: "名前を変更",
  renameNote: "ランキングと参加中のリーグに表示されます。",
  ways: "どの端末でも続きから",
  data: "あなたのデータ",
  signIn: { title: "ログイン", detail: "ほかの端末でプレイ中の方" },
  switchAccount: { title: "別のアカウントにログイン", detail: "切り替え、または2つを統合" },
  download: { title: "データをダウンロード", detail: "あなたについて保存されている全情報" },

  welcomeBack: <T>(name: T) =>
    rich`${name}さん、おかえりなさい。ブラウザのセーブデータが消えていましたが、結果と連勝記録を復元しました。`,
  expelled: "この端末はログアウトされました。アカウントが削除されていなければ、ログインすると連勝記録が戻ります。",

  deletion: {
    title: "アカウントを削除",
    detail: "元には戻せません",
    question: "アカウントを削除しますか？",
    warning:
      "名前、連勝記録、履歴、保存したゲーム、リーグの参加情報が、アカウントとこの端末から完全に消えます。ほかの端末はログアウトされます。順位のついた結果は、名前なしでランキングに残ります。",
    yes: "完全に削除",
    no: "削除しない",
    done: "アカウントを削除しました。新しいプレイヤーとして引き続き遊べます。",
  },

  devices: {
    title: "端末",
    detail: "一覧の確認とログアウト",
    note: "ログアウトはすぐに反映されます。パスキーか復元キーがあれば、その端末で再びログインできます。",
    browserOn: (browser: string, system: string) => `${system}の${browser}`,
    unknown: "その他のプログラム",
    thisDevice: "この端末",
    since: (at: string) => `${moment(at)}から`,
    signOut: "ログアウト",
    signOutThis: "この端末からログアウト",
    signOutThat: (label: string) => `${label}からログアウト`,
    thatQuestion: "その端末からログアウトしますか？",
    thatWarning: (label: string) =>
      `再びログインするまで、${label}では履歴、保存したゲーム、リーグを利用できなくなります。`,
    thisQuestion: "この端末からログアウトしますか？",
    thisWarning:
      "履歴、連勝記録、保存したゲームはこの端末から消え、アカウントに残ります。この端末の成績はそのまま残ります。",
    lastWayIn: "ほかに端末がなく、パスキーも復元キーもありません。連勝記録は二度と取り戻せなくなります。",
    uploadsStay: "ログアウト前に送信できなかった結果は、この端末に残ります。",
    done: "ログアウトしました。",
  },

  link: {
    title: "端末を連携",
    detail: "QRコードか連携コードで",
    how: "もう一方の端末でこれを読み取るか、「設定」の「アカウント」から「ログイン」を選んでコードを入力してください。",
    qr: "連携リンクのQRコード",
    terms: <T>(left: T) =>
      rich`使えるのは1回だけで、有効期限まであと${left}です。知っている人は誰でも、あなたとしてログインできます。`,
    copyCode: "コードをコピー",
    copyLink: "リンクをコピー",
    linked: (label: string) => `${label}を連携しました`,
    linkedDetail: "その端末にも連勝記録とゲームが引き継がれます。",
    expired: "このコードは期限切れです。",
    renew: "コードを再発行",
  },

  passkeys: {
    title: "パスキー",
    detail: "画面ロックでログイン",
    pitch: "パスキーなら、指紋、顔、画面ロックでログインできます。メールアドレスもパスワードもいりません。",
    none: "パスキーはまだありません。",
    added: (at: string) => `${moment(at)}に追加`,
    add: "パスキーを追加",
    remove: "削除",
    removeThis: (label: string) => `${label}を削除`,
    removeQuestion: "このパスキーを削除しますか？",
    removeWarning: (label: string) =>
      `${label}で追加したパスキーではログインできなくなります。ログイン済みの端末はそのまま使えます。`,
    unsupported: "このブラウザではパスキーを作成できません。連携コードか復元キーをお使いください。",
    off: "このサイトではパスキーが無効になっています。連携コードか復元キーをお使いください。",
    notAdded: "パスキーを追加できませんでした。もう一度お試しください。",
    refusals: {
      NotAllowedError: "パスキーは使われませんでした。キャンセルされたか、この端末にこのゲームのパスキーがありません。",
      InvalidStateError: "この端末には、このアカウントのパスキーがすでにあります。",
      SecurityError: "このアドレスではパスキーを使えません。いつものアドレスで開くか、コードをお使いください。",
    },
    failed: "この端末ではパスキーを使えませんでした。連携コードや復元キーも使えます。",
  },

  key: {
    title: "復元キー",
    detail: (hasKey: boolean) => (hasKey ? "作成済み" : "端末をなくしたときの備えに"),
    pitch: "復元キーがあれば、端末やデータをなくしても、連勝記録、履歴、リーグを取り戻せます。",
    hasOne: "復元キーは作成済みです。再表示はできないため、なくしたり人に見られたりしたときは再発行してください。",
    make: "復元キーを作成",
    replace: "キーを再発行",
    replaceQuestion: "キーを再発行しますか？",
    replaceWarning: "新しいキーを保存すると、古いキーは使えなくなります。ログイン済みの端末はそのまま使えます。",
    replaceYes: "再発行",
    onlyTime: "表示されるのは今回だけです。",
    keepSafe: "この端末以外の安全な場所に保管してください。",
    whoever: "知っている人は誰でも、あなたとしてログインできます。",
    unconfirmed:
      "保存したことがサーバーに届いていないため、このキーにはまだ切り替わっていません。もう一度お試しください。",
    copy: "キーをコピー",
    save: "ファイルに保存",
    file: (key: string, site: string, address: string) =>
      `${site}の復元キー\n\n${key}\n\n${address} を開き、「設定」の「アカウント」から「ログイン」を選んでください。\n`,
    saved: "保存しました",
    offer: (streak: number) =>
      `ただいま${number(streak)}連勝中です。復元キーがあれば、ブラウザのデータが消えても記録を守れます。`,
    get: "キーを作成",
  },
};

export const signIn = {
  title: "ログイン",
  pitch: "連勝記録、ゲーム、リーグをこの端末に引き継ぎます。この端末にもゲームがある場合は、先に確認します。",
  byPasskey: "パスキーでログイン",
  or: "または",
  code: "連携コードまたは復元キー",
  whereFrom: "連携コードは、もう一方の端末で「アカウント」から「端末を連携」を選ぶと表示されます。",
  wrongCode: "コードが間違っているか、使用済み、または期限切れです。",
  wrongKey: "復元キーが間違っているか、再発行されています。",
  wrongPasskey: "このパスキーは登録されていません。削除された可能性があります。",
  expired: "ログインが時間切れになりました。最初からやり直してください。",

  linkTitle: "この端末を連携",
  linkTerms: "リンクは10分間、1回だけ使えます。もう一方の端末で再発行できます。",
  otherWay: "別の方法でログイン",

  done: <T>(name: T) => rich`「${name}」でログインしました。`,
  already: <T>(name: T) => rich`すでに「${name}」でログインしています。`,
  underWay: <T>(name: T) => rich`「${name}」でログインしました。ゲームはサーバーにつながり次第、引き継がれます。`,
  leaguesLeft:
    "結果は引き継ぎましたが、この端末のリーグの一部は上限のため移せませんでした。どれかのリーグを退会して、空きを作ってください。",

  consent: {
    title: "この端末のゲーム",
    who: <T>(name: T) => rich`「${name}」でログインしようとしています。ご本人の場合のみ続けてください。`,
    moving: (n: number) => `デイリーの結果${number(n)}件をアカウントに移します`,
    movingDetail: (waiting: number) =>
      `順位と連勝記録は引き継がれます。${waiting ? `送信待ちの${number(waiting)}件も含みます。` : ""}`,
    shared: (n: number) => `${number(n)}件の結果が除外されます`,
    sharedDetail: "両方でプレイした場合は、先にサーバーに届いた結果を採用します。クリアは連勝に数えます。",
    unfinished: (n: number) => `中断中のゲーム${number(n)}件は残ります`,
    others: "ボーナスとチャレンジの結果も移ります",
    othersDetail: "同じものをアカウントでもプレイ済みの場合は、最初の結果を採用します。",
    unfinishedDetail: "同じ配札の別のセーブデータがアカウントにある場合は、どちらかを選べます。",
    ownAccount: <T>(name: T) => rich`「${name}」は独立したアカウントです`,
    ownAccountDetail:
      "結果、保存したゲーム、リーグを移すと、そのアカウントはパスキー、復元キー、ほかの端末のログインとともに削除されます。別々のままにすると、この端末はそのアカウントからログアウトし、結果はそちらに残ります。",
    stranded: <T>(name: T) => rich`「${name}」はこの端末でしか使えません`,
    strandedDetail:
      "結果、保存したゲーム、リーグは、移せば残ります。別々のままにする場合、先に復元キーを作成しないと、連勝記録は二度と戻りません。",
    getKey: "復元キーを作成",
    strandQuestion: "この端末のゲームを完全に手放しますか？",
    strandWarning: "この端末のゲームと連勝記録には、パスキーも復元キーもほかの端末もないため、二度と戻せなくなります。",
    strandYes: "手放す",
    dates: "両方でプレイしたゲーム",
    dateColumns: ["ゲーム", "採用", "除外"],
    apart: "別々のままにする",
    move: "ゲームを移してログイン",
  },
};

function gameName(game: Game): string {
  if (game === "free") return "フリープレイ";
  if (game === "challenge") return "チャレンジ";
  return game === "today" ? "今日のデイリー" : `${format.shortDate(game.date)}のデイリー`;
}

export const saves = {
  title: "セーブデータの選択",
  two: (game: Game) => `${gameName(game)}のセーブデータが2つあります。`,
  choose: "選択",
  differ: (game: Game) => `${gameName(game)}のセーブデータが端末ごとに違います。残すほうで、もう一方を上書きします。`,
  changed: "ほかの端末でたった今保存されたため、アカウント側のゲームは先ほどより新しくなっています。",
  resultStands: "結果は確定済みで、どちらを残しても変わりません。",
  mine: { title: "この端末", keep: "この端末側を残す" },
  theirs: { title: "アカウント", keep: "アカウント側を残す" },
  later: "あとで決める",
  savedAt: (at: number) => `${moment(at)}に保存`,
  inProgress: (game: NamedDeal) => `アカウントに中断中のゲームがあります（${dealName(game)}）。`,
};

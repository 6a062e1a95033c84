import { rich } from "../formats";
import { facts, format } from "./format";

const { moment, number, shortDate } = format;

const members = (n: number) => `参加者${number(n)}人`;

export const leagues = {
  title: "リーグ",
  pitch: "仲間とデイリーで競いましょう。リーグは非公開で、リンクを知っている人だけが見られます。",
  line: (count: number, isOwner: boolean) => facts(members(count), isOwner && "あなたがオーナー"),
  name: "リーグ名",
  start: { label: "リーグを作成", verb: "作成", placeholder: "リーグ名" },
  join: "リーグに参加",
  deadInvite: "招待が間違っているか、再発行されています。参加者から新しいリンクをもらってください。",
  gone: "このリーグは解散したか、あなたはもう参加していません。",

  invited: <T>(league: T) => rich`非公開リーグ「${league}」に招待されています。`,
  invitedDetail: (count: number) => `${members(count)}に、あなたの名前とデイリーの結果が表示されます。`,
  yourName: "あなたの名前",
  namePlaceholder: "空欄ならおまかせ",
  accept: "リーグに参加",

  show: "表示",
  tabs: { day: "日", week: "週", month: "月", events: "大会", members: "参加者" },
  earlier: "前へ",
  later: "次へ",
  today: "今日",
  week: (first: string, last: string) => `${shortDate(first)}～${shortDate(last)}`,

  points: "ポイント",
  watch: "再生",
  watchThis: (name: string) => `${name}さんのプレイを見る`,
  noResult: "集計対象の結果なし",
  notYet: "未プレイ",
  par: (n: number, par: number) => `デイリー #${n}のパーは${par}です。`,
  watchLater: (close: string) => `締め切り（${moment(close)}）を過ぎると、お互いのプレイを見られます。`,
  days: (played: number, won: number) => facts(`プレイ${number(played)}日`, won > 0 && `クリア${number(won)}日`),
  nobodyPlayed: { week: "この週は誰もプレイしていません。", month: "この月は誰もプレイしていません。" },
  scoring:
    "パーでクリアすると40ポイント、1手増えるごとに1ポイント減ります（最低10）。降参は5ポイントです。締め切りまでに送信された、アシストなしの結果だけが対象です。",

  members,
  owner: "オーナー",
  invite: "友だちを招待",
  inviteLink: "招待リンク",
  invitation: (name: string, site: string) => `${site}のリーグ「${name}」で一緒に遊びませんか？`,
  renew: {
    label: "リンクを再発行",
    title: "招待リンクを再発行しますか？",
    warning: "古いリンクは使えなくなります。今の参加者はリーグに残ります。",
    yes: "再発行",
  },
  readKey: {
    title: "閲覧キー",
    pitch:
      "閲覧キーがあれば、サークルのページやボットにAPI経由でこのリーグの順位表を表示できます。参加枠は使わず、内容の変更もできません。",
    leagueId: "リーグID",
    make: "閲覧キーを作成",
    replace: "閲覧キーを再発行",
    turnOff: "無効にする",
    replaces: "閲覧キーは作成済みです。再発行すると、古いキーはすぐに使えなくなります。",
    onlyTime: "表示されるのは今回だけです。",
    copy: "キーをコピー",
  },
  leave: {
    label: "リーグを退会",
    title: "このリーグを退会しますか？",
    asMember: "順位表から外れます。招待リンクがあれば、また参加できます。",
    asOwner: <T>(heir: T) => rich`${heir}さんが新しいオーナーになります。`,
    asLast: "参加者はあなただけなので、リーグは解散します。",
    yes: "退会",
  },
  close: {
    label: "リーグを解散",
    title: "このリーグを解散しますか？",
    warning: "全員がリーグから外れ、元には戻せません。各自の結果と連勝記録は残ります。",
    yes: "解散",
  },
  remove: {
    label: (name: string) => `${name}さんを外す`,
    title: "この参加者を外しますか？",
    warning: <T>(name: T) =>
      rich`${name}さんは順位表から外れます。招待リンクは再発行され、古いリンクは使えなくなります。`,
    yes: "外す",
  },
};

import type { BadDeck, Illegal } from "../../engine/types";
import type { NameRefusal, Problem, WordedCode } from "../types";
import { cards } from "./cards";
import { format, nCards } from "./format";

const { number } = format;

const serverTrouble = "サーバーに問題が起きています。少し待ってからお試しください。";

function sentenceFor(sentences: Record<string, string>, code: string | undefined): string | undefined {
  return sentences[code ?? ""];
}

function badName(reason: string | undefined, limit: number): string {
  const reasons: Record<NameRefusal, string> = {
    empty: "名前を入力してください。",
    too_long: `名前は${number(limit)}文字までです。`,
    bad_character: "安全に表示できない文字が含まれています。その文字を除いてお試しください。",
    offensive: "ほかのプレイヤーが不快に感じるおそれがあります。別の名前にしてください。",
    reserved: "その名前はゲーム側で使用しています。別の名前にしてください。",
  };
  return sentenceFor(reasons, reason) ?? "その名前は使えません。別の名前にしてください。";
}

function illegalUpload(at: number, reason: string | undefined): string {
  return reason === "covered"
    ? `${number(at)}手目で、まだ下になっているカードを取っています。`
    : `${number(at)}手目がルールに反しています。`;
}

const absences: Record<string, string> = {
  cancelled: "この大会はリーグのオーナーによって中止されました。",
  not_member: "あなたは現在このリーグの参加者ではありません。",
};

function problem({ code, reason, limit = 0, illegalAt = 0 }: Problem, waitMs: number): string {
  const minutes = Math.max(1, Math.ceil(waitMs / 60_000));
  const sentences: Record<WordedCode, string> = {
    bad_date: "サーバーがその日付を認識できません。",
    bad_deck: "サーバーがデッキを読み取れませんでした。",
    bad_log: "サーバーがゲームの手順を読み取れませんでした。",
    bad_name: badName(reason, limit),
    unauthorized: "この端末はログアウトしています。",
    not_closed: "締め切りまでは非公開です。",
    forbidden: "この操作ができるのはリーグのオーナーだけです。",
    not_found: absences[reason ?? ""] ?? "見つかりません。すでに削除された可能性もあります。",
    not_open: "まだ始まっていません。",
    already_submitted: "すでに結果があるため、最初の結果が有効です。",
    league_full: `このリーグは定員（${number(limit)}人）に達しています。`,
    too_many_leagues: `参加できるリーグは${number(limit)}個までです。先にどれかを退会してください。`,
    too_many_passkeys: `パスキーは${number(limit)}個までです。先にどれかを削除してください。`,
    too_large: "サーバーが受け付けられるサイズを超えています。",
    illegal_move: illegalUpload(illegalAt, reason),
    not_finished: "そのゲームはまだ終わっていません。",
    unwinnable: "クリアできないゲームは、チャレンジにできません。",
    too_hard: "複雑すぎてパーを確定できません。別の配札をお試しください。",
    rate_limited: `試行回数が多すぎます。${number(minutes)}分後にもう一度お試しください。`,
    unavailable: serverTrouble,
  };
  return sentenceFor(sentences, code) ?? "サーバーに受け付けられませんでした。再読み込みして、もう一度お試しください。";
}

function illegalMove({ reason, card = "", by = [], sum = 0 }: Illegal): string {
  switch (reason) {
    case "wrong_sum":
      return `合計が13ではなく${sum}です。`;
    case "not_a_king":
      return `${cards.name(card)}はキングではないので、ペアの相手が必要です。`;
    case "covered":
      return `${cards.name(card)}は、まだ${cards.names(by)}の下にあります。`;
    case "not_in_play":
      return by.length
        ? `${cards.name(card)}は捨て札の中で、${cards.names(by)}の下にあります。`
        : `${cards.name(card)}はまだ山札の中です。`;
    case "already_removed":
      return `${cards.name(card)}はもう取ってあります。`;
    case "stock_empty":
      return "山札は空です。";
    case "stock_not_empty":
      return "山札にまだカードが残っています。";
    case "waste_empty":
      return "山札も捨て札も空です。";
    case "no_pass_left":
      return "山札の周回数を使い切りました。";
    case "nothing_to_undo":
      return "戻せる手がありません。";
    case "game_over":
      return "ゲームは終了しています。";
    default:
      return "その手は無効です。";
  }
}

function badDeck(refusal: BadDeck): string {
  switch (refusal.reason) {
    case "not_a_card":
      return `${refusal.at}枚目（${refusal.line}行${refusal.column}列）の「${refusal.text}」はカードではありません。Ahのように、ランク（A、2～10、J、Q、K）とマーク（c、d、h、s）を半角で書いてください。`;
    case "wrong_cards": {
      const { count, missing, repeated } = refusal;
      const lacks = missing.length ? `不足：${missing.join(" ")}。` : "";
      const doubles = repeated.length ? `重複：${repeated.join(" ")}。` : "";
      return `デッキには重複のない52枚が必要です（現在${nCards(count)}）。${lacks}${doubles}`;
    }
    case "too_long":
      return "デッキとしては長すぎます。";
    case "empty":
      return "カードが含まれていません。デッキには52枚必要です。";
  }
}

export const errors = {
  unreachable: "サーバーに接続できません。",
  serverTrouble,
  problem,
  illegalMove,
  logIsFull: "手数が上限に達しました。降参するか、新規ゲームを始めてください。",
  badDeck,
};

import { cardsOf, type Move } from "../../engine/cards";
import { faultOf } from "../../engine/reasons";
import type { FairHint, Loss, Mistake, Moment } from "../../engine/types";
import { cards } from "./cards";
import { againstPar, format, nCards, nMoves } from "./format";
import { proof, reason } from "./reasons";

const nth = (at: number) => `${nMoves(at)}目`;

function instruction(move: Move, name = cards.move): string {
  if (move === "D") return "山札をめくります。";
  if (move === "R") return "山札をリセットします。";
  return `${name(move)}を取ります。`;
}

/** A move as something to do. */
const action = (move: Move) =>
  ({ D: "山札をめくる", R: "山札をリセットする" })[move] ?? `${cards.shortMove(move)}を取る`;

export const coach = {
  locked: "順位のつくゲームです。コーチは結果が確定すると使えます。",
  unchecked: "順位のつく配札かどうか、サーバーに確認できません。オンラインになってからもう一度お試しください。",
  thinking: "考え中…",
  tooHard: "この局面は複雑で読み切れません。何手か進めてから聞いてください。",
  winnable: "はい、まだ勝てます。",
  hint: (move: Move, movesToWin: number) => `${instruction(move)}あと${nMoves(movesToWin)}でクリアできます。`,
  fairHint: ({ move, reason: why }: FairHint) => `${instruction(move, cards.shortMove)}${why ? reason(why) : ""}`,
  lost: "このゲームはもう勝てません。",
  lostBy: (undos: number) => `このままでは勝てません。${nMoves(undos)}戻せば挽回できます。`,
  goBack: "戻る",

  took: (moves: number) => `山札を見ないコーチは${nMoves(moves)}でクリア`,
  failedToo: "山札を見ないコーチはクリアならず",
  noGame: "この配札は複雑すぎてコーチもお手上げです",
  ownGame: "コーチのプレイ",
  ownGameNote: "コーチは山札にどのカードがあるかは知っていましたが、順番は知らず、1手も戻していません。",

  solution: {
    show: "解答を見る",
    title: "解答",
    fromHere: (moves: number) => `ここから${nMoves(moves)}で勝てます。`,
    fromDeal: (moves: number) => `最初から${nMoves(moves)}で勝てます。`,
    examined: (positions: number) => `${format.number(positions)}局面を調べました`,
    solver: { title: "ソルバー", detail: "ほかのアプリや本物のトランプのゲームを解きます" },
  },
};

export const deadEnd = {
  title: "手詰まり",
  whyTitle: "勝てない理由",
  stuck: "もう取れるカードがありません。戻して別の手を試しましょう。戻すたびに1手と数えます。",
  looking: "もう取れるカードがありません。",
  hopeless: "この配札は、どう進めてもクリアできません。",
  lostAt: ({ at, move }: Loss) => `敗因は${nth(at)}の「${cards.shortMove(move)}」です。`,
  lostWithHindsight: ({ at, move }: Loss) => `結果論ですが、敗因は${nth(at)}の「${cards.shortMove(move)}」です。`,
  proof,
  goBack: ({ price }: Loss) => `その直前に戻る（+${nMoves(price)}）`,
  byUndos: ({ price }: Loss) => `「戻す」${format.number(price)}回分です。`,
  byRestart: "最初からやり直して、そこまでの手順を再現します。1手ずつ戻すより少ない手数で済みます。",
  isBack: ({ move }: Loss) => `戻りました。前回はここでの「${cards.shortMove(move)}」が敗因でした。`,
  backToBoard: "盤面に戻る",
};

export const review = {
  title: "振り返り",
  working: "ゲームを分析中…",
  skill: "スキル",
  skillNote: "スキルは、その時点までに見たカードだけをもとに1手ずつ評価します。",
  costs: { slips: "ミス", detours: "戻し" },
  luck: (cost: number): string => (cost > 0 ? "不運" : cost < 0 ? "幸運" : "運"),
  gap: "パーを超えた手数の内訳",
  noSkill: "選択の場面が少なく、スキルは評価できません。",
  moments: "勝負どころ",
  noMoments: "見たカードから判断する限り、ミスはありませんでした。",
  momentCost({ reason: { code, count }, risk, regret }: Moment): string {
    if (code === "bad_luck") return "不運";
    if (code === "loses") return "敗因";
    if (risk) return `リスク+${format.percent(Math.max(1, 100 * risk))}`;
    return code === "detour" ? `+${nMoves(count)}` : `+${nMoves(Math.max(1, Math.round(regret)))}ほど`;
  },
  remark({ move, better, reason: why }: Mistake | Moment): string {
    if (!why || why.code === "detour")
      return `「${cards.shortMove(move)}」からの手は戻されました。戻した手も手数に数えます。`;
    if (why.code === "bad_luck")
      return `${action(move)}のはよい手でしたが、まだ見ていないカードの並びに恵まれませんでした。`;
    const verdicts = {
      tooSoon: `${action(move)}のは早すぎました。`,
      betterLeft: `${cards.shortMove(move)}は残すほうがよい手でした。`,
      wrongPartner: `${action(move)}より、${action(better)}ほうがよい手でした。`,
    };
    return `${verdicts[faultOf(move, better, why)]}\n${reason(why)}`;
  },
  hindsight: "結果論で見ると",
  hindsightNote: "山札がすべて見えるプレイヤーとの比較なので、避けようのなかった手も含まれます。",
  retry: "ここから再挑戦",
  unwinnable: "この配札は、どう進めてもクリアできないものでした。",
  lostAt: (at: number) => `敗因は${nth(at)}です。それまでは勝てる局面でした。`,
  lostWithHindsight: (at: number) => `結果論ですが、敗因は${nth(at)}です。`,
  stillWinnable: "負けにつながる手はありません。まだ勝てます。",
  perfect: "パーフェクト！むだな手は1つもありませんでした。",
  won: (moves: number, par: number) =>
    `${nMoves(moves)}でクリアしました${par ? `（${againstPar(moves, par)}）` : ""}。`,
  incomplete: "複雑で読み切れない局面もありました。",
  move: nth,
  cost: ({ lost, cost }: Mistake) => (lost ? "敗因" : `+${nMoves(cost)}`),
};

export const replay = {
  picture: (moves: number, left: number) => `${moves ? `${nMoves(moves)}進めた` : "開始時の"}盤面、残り${nCards(left)}`,
  move: (at: number, of: number, move: Move) =>
    `${format.number(at)}/${nth(of)}：${cards.move(move)}${cardsOf(move).length ? "を取る" : ""}`,
  end: (moves: number) => `${nMoves(moves)}で終了`,
  slider: "進めた手数",
  toStart: "最初へ",
  previous: "前の手",
  play: "再生",
  pause: "一時停止",
  next: "次の手",
  toEnd: "最後へ",
};

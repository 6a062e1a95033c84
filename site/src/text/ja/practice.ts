import { type Card, cardsOf, type Move } from "../../engine/cards";
import { cards } from "./cards";
import { format } from "./format";

const { many, short, shortMove } = cards;

const pairOf = (pair: Move) => cardsOf(pair).map(short).join("\u00a0+\u00a0");

export const practice = {
  title: "練習",
  pitch: "罠を見抜く力をつける",
  drills: "練習5問",
  lessons: "レッスン",
  lesson: "レッスン",
  today: (done: number, goal: number) => (done < goal ? `今日 ${done}/${goal}問` : `今日 ${format.number(done)}問`),
  level: (level: number) => `レベル${level}`,
  mastered: "習得済み",
  howLevelsWork:
    "2問正解するとピラミッドが大きくなり、間違えると1つ戻ります。レベル5で4問続けて正解すると、そのパターンは習得済みになります。",
  howLossesReturn:
    "標準ルールで敗因になった一手は、翌日に問題として出題されます。デイリーやチャレンジの一手は、その締め切り後になります。",

  pyramid: "ピラミッド",
  spares: (values: number[]) => `山札と捨て札にある${format.list(values.map(many))}`,
  noSpares: "なし",

  question: "安全？それとも罠？",
  task: (pair: Move) => `${shortMove(pair)}を取っても、ピラミッドのどのカードにも組める相手が残りますか？`,
  safe: "安全",
  trap: "罠",
  verdicts: {
    safe: { right: "正解、安全です", wrong: "残念、安全です" },
    trap: { right: "正解、罠です", wrong: "残念、罠です" },
  },
  findIt: "組める相手がいなくなるカードをタップしてください。",
  reveal: "答えを見る",
  found: (card: Card) => `${short(card)}が取り残されます`,
  notFound: (card: Card) => `${short(card)}ではありません`,
  shown: "罠はここです",
  safeBecause: (pairs: Move[]) => `この順でペアにできます：${pairs.map(pairOf).join("、")}。`,
  safeByOne: (pair: Move) => `${pairOf(pair)}はまだペアにできます。`,
  ownMended: (date: string) => `${format.shortDate(date)}の敗因の一手です。今度は見抜けました。`,
  ownAgain: (date: string) => `${format.shortDate(date)}の敗因の一手です。明日また出題します。`,
  next: "次へ",
  done: "終了",

  walkIn: (pair: Move) => `${shortMove(pair)}をタップして、どうなるか見てみましょう。`,
  sprung: "これは罠でした",
  takeBack: "1手戻す",
  yourTurn: "あなたの番です",
  goRound: "どのカードにも相手が残るように、別のペアから始めましょう。",
  good: "いいですね",
  goOn: "次のペアを取りましょう。",
  notThatPair: "そのペアではありません",
  take: (pair: Move) => `${shortMove(pair)}を取りましょう。`,
  learnt: "そのとおりです",
  tryIt: "問題で試す",
  skip: "レッスンを飛ばす",
  patterns: {
    partners_behind: {
      name: "相手が下にいる",
      rule: "自分の下に埋まっているカードとは組めません。別の相手を残しておきましょう。",
    },
    partners_in_front: {
      name: "相手が上にいる",
      rule: "自分に重なっているカードとは組めません。別の相手を残しておきましょう。",
    },
    partners_in_line: {
      name: "相手が上下にいる",
      rule: "上の相手とも下の相手とも組めません。残りの相手を数えましょう。",
    },
    deadlock: {
      name: "すくみ",
      rule: "2つのペアが互いをふさぐことがあります。山札のカードは、それをほどく場所で使いましょう。",
    },
  },

  difficulty: "難易度",
  anyGrade: "おまかせ",
  learn: (name: string) => `レッスン：${name}`,
};

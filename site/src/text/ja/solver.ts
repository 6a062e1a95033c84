import type { SolverWords } from "../en/solver";
import { cards } from "./cards";
import { format, nCards, nMoves } from "./format";

const { one } = cards;

const amount = (n: number, value: number) => (value ? `${one(value)}を${nCards(n)}` : `${format.number(n)}点`);

export const solver: SolverWords = {
  title: "ピラミッド ソルバー",
  about: [
    [
      "どんなピラミッドソリティアも解けます",
      "ピラミッドの28枚を頂上から1段ずつ入力してください。マークは関係ありません。手順を1つずつ、勝てない場合はその理由を表示します。ブラウザの中で動くので、オフラインでも使えます。",
    ],
    [
      "山札をまだ見ていないとき",
      "山札は入力せず、カードが出るたびに教えてください。何周でもめくれるルールなら、勝てるゲームには必ず勝てます。1周や3周では運も関わります。山札も入力すると、勝ち筋がある限り最短の手順がわかります。",
    ],
    [
      "Microsoft Solitaire Collectionとそのチャレンジ",
      "山札の一番上も使える「3周」を選んでください。目標は、ピラミッドのクリア、同じ数字のカード集め、得点から選べます。このサイトはMicrosoftとは関係ありません。",
    ],
    [
      "ゲームの途中から",
      "ピラミッドの上で「途中から」を選び、取ったカードの場所に印をつけて、捨て札と山札を入力します。手順と違う手を指したときは、この盤面で同じ手を指すと、そこから解き直します。",
    ],
    [
      "キーボードで",
      "A、2〜10、J、Q、Kを入力します。取ったカードはハイフンです。矢印キーで場所を選び、Backspaceで消し、Enterで解きます。その後は左右の矢印キーで手順を進めたり戻したりできます。",
    ],
  ],
  link: { title: "このゲームのリンク", detail: "カードと、ここまでの手順が入っています" },
  badLink: "リンクが壊れているか、途中で切れています。",

  parts: { pyramid: "ピラミッド", waste: "捨て札", stock: "山札", gone: "取った札" },
  inPyramid: (row, place) => `${row}段目の${place}枚目`,
  inPile: (pile, place) => `${pile}の${place}枚目`,
  cardAt: (rank, place) => `${rank}：${place}`,
  inRow: (rank, row) => `${rank}（${row}段目）`,
  faultAt: (place, cause) => `${place}：${cause}`,
  covered: "ほかのカードの下",
  unseenCard: "まだ見ていないカード",
  pad: "数字",

  rules: {
    "three-pass": {
      name: "3周",
      summary: "Microsoft Solitaire Collectionと同じです。山札の一番上は表向きで、ペアに使えます。",
    },
    classic: { name: "何周でも", summary: "山札を1枚ずつ、何周でもめくれます。" },
    "one-pass": { name: "1周", summary: "山札を1枚ずつ、1周だけめくれます。" },
    "parent-pair": { name: "親子ペア", summary: "何周でもめくれ、自分だけが重なっているカードともペアにできます。" },
  },
  terms: {
    title: "ルールと目標",
    rank: "数字",
    count: "枚数",
    most: "できるだけ多く",
    mostOf: (value) => (value ? `${one(value)}をできるだけ多く` : "最高得点"),
    counted: "すでに取ったカードも含め、この配札の最初から数えます。",
    theirs: "Microsoft版と同じ",
    notTheirs: "このサイトはMicrosoftとは関係ありません。",
  },
  stages: {
    dealt: { short: "最初から", name: "最初から", summary: "ピラミッドだけで解けます。山札は任意です。" },
    known: { short: "途中から", name: "途中から", summary: "空いた場所に印をつけ、捨て札と山札をすべて入力します。" },
    unseen: {
      short: "途中から",
      name: "途中から（山札は未確認）",
      summary: "空いた場所に印をつけ、捨て札と取ったカードをすべて入力します。",
    },
  },
  stage: {
    title: "どこまで進みましたか？",
    legend: "解き始める位置",
    pass: "山札の何周目か",
    inPass: (stage, pass) => `${stage}・${pass}周目`,
    tip: "アプリでは、山札を最後までめくってから元に戻すと、たいてい全部のカードを確認できます。",
  },

  entry: {
    prompts: {
      pyramid: "ピラミッドを頂上から1段ずつ入力してください。",
      ready: "カードをタップすると直せます。山札を足すか、このまま解いてください。",
      piles: "次に捨て札と山札を入力してください。",
      optional: "任意：山札を上から、わかるところまで。",
      stock: "山札を上から順に。",
      waste: "捨て札を一番下から順に。",
      gone: "取ったカードをすべて。順番は自由です。",
      full: "カードをタップすると直せます。よければ解いてください。",
    },
    empty: "未入力",
    gone: "空き",
    erase: "1枚消す",
    paste: "貼り付け",
    clear: "全消去",
    solve: "解く",
    unfinished: (missing) => `ピラミッドがあと${nCards(missing)}足りません。`,
    clearQuestion: { title: "すべて消しますか？", warning: "入力したカードがすべて消えます。", yes: "全消去" },
    noPilesQuestion: {
      title: "捨て札も山札もなし？",
      warning: "どちらも未入力なので、空として解くことになります。",
      yes: "どちらも空です",
      no: "入力する",
    },
  },
  paste: { detail: "ピラミッドの28枚を頂上から、続けて山札をわかるところまで", fill: "読み込む" },
  refusals: {
    notACard: (typed) => `「${typed}」はカードではありません。`,
    mixedSuits: (typed) => `「${typed}」にマークがあります。全部につけるか、全部省いてください。`,
    badPart: (typed) => `「${typed}」は使えません。局面にはpyramid、waste、stock、gone、passを1回ずつ書けます。`,
    badPass: (typed) => `このルールに「${typed}」周目はありません。`,
    pyramidSize: (count) => `ピラミッドは28か所ですが、${count}か所あります。`,
    misplaced: "「-」はピラミッドだけ、「?」は山札だけに書けます。",
    afterUnseen: "「?」の後に、わかっているカードは書けません。",
    twice: (typed) => `「${typed}」が2枚あります。`,
    usedUp: (value) => `${one(value)}は4枚だけです。入力したカードを確認してください。`,
    covered: "上にカードが残っているので、ここは空きにできません。",
    tooMany: "山札と捨て札の枚数が多すぎます。取ったカードに抜けはありませんか？",
    tooFew: "ピラミッドの空きに対して、山札と捨て札が少なすぎます。",
    goneUnknown: "山札に「?」があるときは、「gone:」の後に取ったカードをすべて書いてください。",
    unpaired: (more, fewer) =>
      `カードはペアで取るのに、${one(more)}が${one(fewer)}より多く減っています。抜けか間違いがあります。`,
    tooLong: "デッキとしては長すぎます。",
  },

  tools: { edit: "カード修正", startOver: "最初へ", byHand: "別の手を指した", list: "全手順" },
  startOverQuestion: {
    title: "最初に戻りますか？",
    warning: "入力したカードから、ここまでにわかった山札も使って解き直します。",
    yes: "最初に戻る",
  },
  back: "戻る",
  ways: {
    next: "次へ",
    stop: "止める",
    resume: "ここから解く",
    settle: "最大を目指す",
    edit: "カードを修正",
    newGame: "別のゲームを解く",
  },
  stepNumber: (step, total) => (total ? `手順 ${step}/${total}` : `手順 ${step}`),
  step: {
    pair: (first, second) => `${first}と${second}を取る`,
    king: "キングを取る",
    draw: (times) => `${times}回めくる`,
    until: (rank) => `捨て札の一番上が${rank}になります`,
    reset: "捨て札を山札に戻す",
    look: "カードを教えてください",
    askStock: "山札の一番上は何ですか？",
    askWaste: "何が出ましたか？",
  },
  seenAll: (value) => `${one(value)}は4枚とも入力済みです。「カード修正」で確認してください。`,
  outlook: {
    shortest: "最短の勝ち筋",
    certain: "勝てます",
    possible: "勝てる可能性あり",
    most: (n, value) => `最大：${amount(n, value)}`,
    atBest: (n, value) => `運がよければ：${amount(n, value)}`,
  },
  lost: { deal: "この配札は勝てません", fromHere: "ここからは勝てません", seeking: "取れる最大を探しています…" },
  end: {
    moves: (moves) => `${nMoves(moves)}でした。`,
    most: "これが最大です",
    had: (n, value) => `${amount(n, value)}取りました。`,
  },
  pauses: {
    checking: { title: "お待ちください…", detail: "順位のつく配札でないか確認しています。" },
    searching: { title: "解いています…", detail: "難しい配札は少し時間がかかります。" },
    stopped: { title: "止めました", detail: "カードはそのまま残っています。" },
    failed: { title: "探索できませんでした", detail: "接続を確認して、もう一度お試しください。" },
    tooHard: { title: "複雑で読み切れません", detail: "盤面で何手か進めると、もう一度解きます。" },
    locked: { title: "順位のつく配札です", detail: "結果が確定するか、締め切りを過ぎると解けます。" },
    byHand: { title: "何を指しましたか？", detail: "この盤面で同じ手を指してください。" },
  },
  list: { copy: "手順をコピー", none: "手順はまだありません。", soFar: "この先は、出るカードによって変わります。" },
};

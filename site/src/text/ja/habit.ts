import { format } from "./format";

export const medals = {
  names: { perfect: "パーフェクトメダル", gold: "金メダル", silver: "銀メダル", bronze: "銅メダル" },
  terms: { perfect: "パー達成", gold: "パー+5まで", silver: "パー+15まで", bronze: "クリア" },
};

const tiers = ["砂岩", "赤銅", "ラピス", "太陽"];

export const badges = {
  name: (tier: number) => (tier ? `${tiers[tier - 1]}のバッジ` : "バッジ未獲得"),
  toNext: (points: number, tier: number) => `${tiers[tier]}のバッジまであと${format.number(points)}点`,
  complete: "最高のバッジです",
  points: "メダルは上から4、3、2、1点です。過去の日の分も数えます。",
};

export const reminder = {
  title: "リマインダー",
  pitch: "お使いのカレンダーに毎日の予定を追加します。ゲームから通知などを送ることはありません。",
  time: "時刻",
  add: "カレンダーに追加",
  blocked:
    "カレンダーが開かない場合は、このブラウザがダウンロードを止めています。別のブラウザでこのアドレスを開いてください。",
};

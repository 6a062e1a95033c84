import { cardValue } from "../../engine/cards";
import type { Proof, Reason, ReasonCode } from "../../engine/types";
import { cards } from "./cards";
import { nCards } from "./format";

const { short, shorts, one } = cards;

export function proof(why: Proof, goal?: string): string {
  switch (why.code) {
    case "out_of_passes":
      return "残りの周回では、必要なカードを山札から出せません。";
    case "pyramid_gone":
      return "ピラミッドの最後の1枚を取るとゲームは終わります。目標達成の前に取ってしまいました。";
    case "too_few_points":
      return "まだ取れるカードを合わせても、得点が足りません。";
    case "too_few_cards":
      return "集めるカードのうち、まだ取れる枚数が足りません。";
    case "too_few_partners":
      return "集めるカードにはそれぞれ相手が必要ですが、使える相手が足りません。";
    default: {
      const words = why.code === "deadlock" ? deadlock(why) : stuck(why);
      return goal ? `${words}そのため、目標には届きません。` : words;
    }
  }
}

function deadlock(why: Proof): string {
  return `山札には${shorts(why.cards)}の相手が足りず、一部はこの中でペアにする必要があります。しかし互いに重なっていて、どの順番でもすべては取れません。`;
}

function stuck({ code, stuck: waiting, blocked, reachable, needed }: Proof): string {
  const partner = one(13 - cardValue(waiting[0] ?? ""));
  const where =
    code === "partners_behind"
      ? "その下に埋まっています"
      : code === "partners_in_front"
        ? "その上に重なっています"
        : "その上か下に重なっています";
  const partners = `${partner}（${shorts(blocked)}）は、${where}。`;
  if (reachable) {
    const without = needed.length ? `${shorts(needed)}がないと` : "";
    return `${shorts(waiting)}には${partner}が${nCards(waiting.length)}必要ですが、${without}${nCards(reachable)}しか使えません。ほかの${partners}`;
  }
  return needed.length
    ? `${shorts(waiting)}には${shorts(needed)}が必要でした。残る${partners}`
    : `${shorts(waiting)}には組める相手がいません。残る${partners}`;
}

export function reason(why: Reason): string {
  if (why.proof) return proof(why.proof);
  const [a, b, c] = why.cards.map(short);
  const [all, value] = [shorts(why.cards), cardValue(why.cards[0] ?? "")];
  const sentences: Record<Exclude<ReasonCode, "loses">, string> = {
    only_move: "今は取れるカードがありません。",
    free_king: "いずれ取るカードで、残しても邪魔なだけです。",
    two_at_once: "1手でピラミッドが2枚減ります。",
    uncovers: `${shorts(why.cards.slice(1))}が開きます。`,
    takes_card: `今使える${b}の、よい使いどころです。`,
    clears_piles: "山札のほかのカードを出しやすくなります。",
    takes_goal_card: `${a}は集めているカードの1枚です。`,
    earns_points: `${why.count}点入ります。`,
    nothing_worth_taking: "今取れるカードは残すのが得策です。",

    missed_pair: why.count
      ? `次の${one(value)}を待たず、${a}で${b}をすぐ取れます。`
      : `${a}で${b}を取れます。山札にほかの${one(value)}はありません。`,
    missed_chain: `先にほかを取れば、めくる前に${a}で${b}を取れます。`,
    missed_discard: `${all}はすぐ取れて、残すとあとで邪魔になります。`,
    needless_discard: `${all}を取ってもクリアには近づきません。`,
    needless_draw: "山札を使わずにクリアできます。",
    better_partner: `${a}は${b}に使うと、${c}への道が開けます。`,
    pair_in_pyramid: `${a}は${b}と組めば、1手でピラミッドが2枚減ります。`,
    keep_card: `${a}は${b}のために残すのが得策です。`,
    keep_for_pile: `${a}は邪魔な${b}を取るのに使うのが得策です。`,
    keep_for_unseen: `${a}はこれから出る${one(13 - value)}のために残すのが得策です。`,
    missed_for_goal: `${all}をすぐ取るのが、目標への近道です。`,
    off_goal: `${all}を取らないほうが早く目標に届きます。`,
    wrong_order: "このペアはあとでも取れますが、もう一方は今だけです。",
    detour: "ここからの手は戻されました。戻した手も手数に数えます。",
    bad_luck: "よい手でしたが、まだ見ていないカードの並びに恵まれませんでした。",
  };
  return why.code === "loses" ? "" : sentences[why.code];
}

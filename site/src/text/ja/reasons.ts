import { cardValue } from "../../engine/cards";
import { byPairs, placesOf } from "../../engine/reasons";
import type { Proof, Reason, WordedReason } from "../../engine/types";
import { cards } from "./cards";
import { nCards } from "./format";

const { short, shorts, one } = cards;

export function proof(why: Proof, goal?: string, isAhead = false): string {
  switch (why.code) {
    case "out_of_passes":
      return `${shortfall(why)}残りの周回では、必要なカードを山札から出せません。`;
    case "pyramid_gone":
      return `${shorts(why.cards)}はピラミッドの最後の1枚なので、取ると目標達成の前にゲームが終わります。`;
    case "too_few_points":
      return `${shortfall(why)}まだ取れるカードを合わせても、得点が足りません。`;
    case "too_few_cards":
      return shortfall(why);
    case "too_few_partners":
      return `ピラミッドには${shorts(why.cards)}の相手が足りず、山札と捨て札のカード同士はペアにできません。`;
    default: {
      const words = why.code === "deadlock" ? deadlock(why) : stuck(why, isAhead);
      return goal ? `${words}そのため、目標には届きません。` : words;
    }
  }
}

function shortfall(why: Proof): string {
  if (why.cards.length > 1) return `${shorts(why.cards)}のうち、まだ取れる枚数が足りません。`;
  return why.cards.length ? `${shorts(why.cards)}はもう取れません。` : "";
}

function deadlock(why: Proof): string {
  return `山札には${shorts(byPairs(why))}の相手が足りず、一部はこの中でペアにする必要があります。しかし互いに重なっていて、どの順番でもすべては取れません。`;
}

const places = { inFront: "その上に重なって", between: "その間に挟まって", behind: "その下に埋まって" };

function stuck(why: Proof, isAhead: boolean): string {
  const { stuck: waiting, reachable, needed } = why;
  const partner = one(13 - cardValue(waiting[0] ?? ""));
  const clauses = placesOf(why).map(([place, all]) => [shorts(all), places[place]]);
  const partners =
    clauses.length > 1
      ? `${partner}のうち、${clauses.map((clause) => clause.join("は")).join("いて、")}います。`
      : `${partner}（${clauses.flat().join("）は、")}います。`;
  if (reachable) {
    const without = needed.length ? `${shorts(needed)}がないと` : "";
    return `${shorts(waiting)}には${partner}が${nCards(waiting.length)}必要ですが、${without}${nCards(reachable)}しか使えません。ほかの${partners}`;
  }
  return needed.length
    ? `${shorts(waiting)}には${shorts(needed)}が必要${isAhead ? "です" : "でした"}。残る${partners}`
    : `${shorts(waiting)}には組める相手がいません。残る${partners}`;
}

export function reason(why: Reason): string {
  if (why.proof) return proof(why.proof);
  const [a, b, c] = why.cards.map(short);
  const [all, value] = [shorts(why.cards), cardValue(why.cards[why.code === "takes_card" ? 1 : 0] ?? "")];
  const rest = (from: number) => shorts(why.cards.slice(from));
  if (why.against?.proof) return `${all}を取ると負けます。${proof(why.against.proof, undefined, true)}`;
  if (why.against) return `${all}は残します。${reason(why.against)}`;
  const atHand = (a = "", b = "") =>
    why.count
      ? `次の${one(value)}を待たず、${a}で${b}をすぐ取れます。`
      : `${a}で${b}を取れます。山札にほかの${one(value)}はありません。`;
  const inTheWay = `${all}を残すと捨て札をふさぎ、めくる回数が増えます。`;
  const sentences: Record<WordedReason, string> = {
    only_move: a ? `${a}の相手は開いておらず、ほかに13になる組もありません。` : "合計13になる組がありません。",
    free_king: "相手が要らず、いずれ取るカードです。",
    two_at_once: "1手でピラミッドが2枚減ります。",
    uncovers: `${rest(1)}が開きます。`,
    takes_card: atHand(b, a),
    clears_piles: inTheWay,
    takes_goal_card: `${a}は集めているカードの1枚です。`,
    earns_points: `${why.count}点入ります。`,

    missed_pair: atHand(a, b),
    missed_chain: `先に${rest(2)}を取れば、めくる前に${a}で${b}を取れます。`,
    missed_discard: inTheWay,
    needless_discard: `なくすのはピラミッドだけなので、${all}を取ると1手の損です。`,
    needless_draw: `${all}から取れば、もうめくらずにクリアできます。`,
    better_partner: `${a}は${b}に使うと、${c}への道が開けます。`,
    pair_in_pyramid: `${a}は${b}と組めば、1手でピラミッドが2枚減ります。`,
    keep_card: `${a}は${c}より${b}に必要です。${b}は次の${one(value)}を長く待つことになります。`,
    keep_for_pile: `${a}で${b}を取れば、捨て札がふさがりません。`,
    keep_for_unseen: `${rest(1)}がこれから出ます。${a}がないと捨て札をふさぎます。`,
    missed_for_goal: `${all}をすぐ取るのが、目標への近道です。`,
    off_goal: `${all}を取らないほうが早く目標に届きます。`,
    wrong_order: `${all}はあとでも取れます。今取ると、ほかのペアの順番が崩れます。`,
  };
  return sentences[why.code as WordedReason];
}

// The coach's proofs and reasons. docs/inside/coach.md says what each code means.
import { type Card, cardValue } from "../../engine/cards";
import type { Proof, Reason, ReasonCode } from "../../engine/types";
import { cards } from "./cards";

const { short, shorts, one, many } = cards;

const count = (n: number) => (n === 1 ? "one" : one(n));

export function proof(why: Proof, goal?: string): string {
  switch (why.code) {
    case "out_of_passes":
      return "The stock cannot bring up the cards that are needed in the passes that are left.";
    case "pyramid_gone":
      return "The pyramid’s last card ends the game, and it came off before the goal was reached.";
    case "too_few_points":
      return "What can still come off does not earn enough points.";
    case "too_few_cards":
      return "Too few of the cards that you are hunting can still come off.";
    case "too_few_partners":
      return "Each card that you are hunting needs a partner, and too few can still be freed.";
    default: {
      const words = why.code === "deadlock" ? deadlock(why) : stuck(why);
      return goal ? `${words} That puts the goal out of reach.` : words;
    }
  }
}

function deadlock(why: Proof): string {
  return `The stock has too few partners for ${shorts(why.cards)}, so some of them must pair with each other. But they cover one another, and no order frees them all.`;
}

function stuck({ code, stuck: waiting, blocked, reachable, needed }: Proof): string {
  const value = 13 - cardValue(waiting[0] as Card);
  const [them, s] = [waiting.length > 1 ? "them" : "it", blocked.length > 1 ? "" : "s"];
  const [behind, over] = [`lie${s} behind ${them}`, `cover${s} ${them}`];
  const where =
    code === "partners_behind" ? behind : code === "partners_in_front" ? over : `either ${over} or ${behind}`;
  const partners = `${s ? one(value) : many(value)}, ${shorts(blocked)}, ${where}`;
  if (reachable) {
    const without = needed.length ? ` without ${shorts(needed)}` : "";
    return `${shorts(waiting)} need ${count(waiting.length)} ${many(value)}, and can reach only ${count(reachable)}${without}: the other ${partners}.`;
  }
  return needed.length
    ? `${shorts(waiting)} needed ${shorts(needed)}: the only other ${partners}.`
    : `${shorts(waiting)} can never be paired: the only ${partners}.`;
}

export function reason(why: Reason): string {
  if (why.proof) return proof(why.proof);
  const [a, b, c] = why.cards.map(short);
  const [all, value] = [shorts(why.cards), cardValue(why.cards[0] ?? "")];
  const sentences: Record<Exclude<ReasonCode, "loses">, string> = {
    only_move: "Nothing in play can come off.",
    free_king: "It has to go anyway, and can only be in the way.",
    two_at_once: "That clears two pyramid cards for one move.",
    uncovers: `That uncovers ${shorts(why.cards.slice(1))}.`,
    takes_card: `${b} is in play now, and this is a good use for it.`,
    clears_piles: "That clears the way to other stock cards.",
    takes_goal_card: `${a} is one of the cards that you are hunting.`,
    earns_points: `That earns ${why.count} points.`,
    nothing_worth_taking: "What could come off now is better left.",

    missed_pair: why.count
      ? `${a} can take ${b} at once, with no wait for another ${one(value)}.`
      : `${a} can take ${b}, and the stock holds no other ${one(value)}.`,
    missed_chain: `With other cards off first, ${a} can take ${b} before any draw.`,
    missed_discard: `${all} can come off at once, and would be in the way later.`,
    needless_discard: `Taking ${all} off brings the win no nearer.`,
    needless_draw: "The game can be finished without the stock.",
    better_partner: `${a} is better spent on ${b}, which opens the way to ${c}.`,
    pair_in_pyramid: `${a} is better paired with ${b}: two pyramid cards for one move.`,
    keep_card: `${a} is better kept for ${b}.`,
    keep_for_pile: `${a} is better used to take ${b} out of the way.`,
    keep_for_unseen: `${a} is better kept for one of the ${many(13 - value)} still to be drawn.`,
    missed_for_goal: `${all} can come off at once, on the quickest way to the goal.`,
    off_goal: `The goal comes sooner without taking ${all}.`,
    wrong_order: "This pair can wait, and the other move cannot.",
    detour: "What you played from here was taken back, and moves that are undone still count.",
    bad_luck: "It was sound, and lost only through the order of cards that you had not seen.",
  };
  return why.code === "loses" ? "" : sentences[why.code];
}

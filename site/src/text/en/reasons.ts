// The coach's proofs and reasons. engine/solver/why says what each code means.
import { type Card, cardValue } from "../../engine/cards";
import { byPairs, placesOf } from "../../engine/reasons";
import type { Proof, Reason, WordedReason } from "../../engine/types";
import { cards } from "./cards";

const { short, shorts, one, many } = cards;

const count = (n: number) => (n === 1 ? "one" : one(n));

/** `isAhead` is for a losing move that is still on offer. */
export function proof(why: Proof, goal?: string, isAhead = false): string {
  switch (why.code) {
    case "out_of_passes":
      return `${shortfall(why)} The stock cannot bring up the cards that are needed in the passes that are left.`.trim();
    case "pyramid_gone":
      return `${shorts(why.cards)} is the pyramid’s last card, so taking it ends the game before the goal is reached.`;
    case "too_few_points":
      return `${shortfall(why)} What can still come off does not earn enough points.`.trim();
    case "too_few_cards":
      return shortfall(why);
    case "too_few_partners":
      return `The pyramid has too few partners for ${shorts(why.cards)}, and the stock and the waste cannot pair with each other.`;
    default: {
      const words = why.code === "deadlock" ? deadlock(why) : stuck(why, isAhead);
      return goal ? `${words} That puts the goal out of reach.` : words;
    }
  }
}

function shortfall(why: Proof): string {
  if (why.cards.length > 1) return `The goal needs more of ${shorts(why.cards)} than can still come off.`;
  return why.cards.length ? `${shorts(why.cards)} can never come off.` : "";
}

function deadlock(why: Proof): string {
  return `The stock has too few partners for ${shorts(byPairs(why))}, so some of them must pair with each other. But they cover one another, and no order frees them all.`;
}

const places = { inFront: "cover#", between: "lie# between", behind: "lie# behind" };

function stuck(why: Proof, isAhead: boolean): string {
  const { stuck: waiting, blocked, reachable, needed } = why;
  const value = 13 - cardValue(waiting[0] as Card);
  const [them, needs] = waiting.length > 1 ? ["them", "need"] : ["it", "needs"];
  const clauses = placesOf(why).map(([place, all]) => [
    shorts(all),
    `${places[place].replace("#", all.length > 1 ? "" : "s")} ${them}`,
  ]);
  const partners = (which: string) =>
    clauses.length > 1
      ? `of ${which} ${many(value)}, ${clauses.map((clause) => clause.join(" ")).join(", and ")}`
      : `${which} ${blocked.length > 1 ? many(value) : one(value)}, ${clauses.flat().join(", ")}`;
  if (reachable) {
    const without = needed.length ? ` without ${shorts(needed)}` : "";
    return `${shorts(waiting)} need ${count(waiting.length)} ${many(value)}, and can reach only ${count(reachable)}${without}: ${partners("the other")}.`;
  }
  return needed.length
    ? `${shorts(waiting)} ${isAhead ? needs : "needed"} ${shorts(needed)}: ${partners("the only other")}.`
    : `${shorts(waiting)} can never be paired: ${partners("the only")}.`;
}

export function reason(why: Reason): string {
  if (why.proof) return proof(why.proof);
  const [a, b, c] = why.cards.map(short);
  const [all, value] = [shorts(why.cards), cardValue(why.cards[why.code === "takes_card" ? 1 : 0] ?? "")];
  const rest = (from: number) => shorts(why.cards.slice(from));
  if (why.against?.proof) return `Taking ${all} would lose. ${proof(why.against.proof, undefined, true)}`;
  if (why.against) return `Leave ${all}. ${reason(why.against)}`;
  const atHand = (a = "", b = "") =>
    why.count
      ? `${a} can take ${b} now, with no wait for another ${one(value)}.`
      : `${a} can take ${b} now, and the stock holds no other ${one(value)}.`;
  const inTheWay = `If left, ${all} would block the waste and cost draws.`;
  const sentences: Record<WordedReason, string> = {
    only_move: a ? `${a} has no open partner, and no other two cards make 13.` : "No two open cards make 13.",
    free_king: "It needs no partner, and has to go sooner or later.",
    two_at_once: "Both are in the pyramid: two cards for one move.",
    uncovers: `That uncovers ${rest(1)}.`,
    takes_card: atHand(b, a),
    clears_piles: inTheWay,
    takes_goal_card: `${a} is one of the cards that you are hunting.`,
    earns_points: `That earns ${why.count} points.`,

    missed_pair: atHand(a, b),
    missed_chain: `With ${rest(2)} off first, ${a} can take ${b} before any draw.`,
    missed_discard: inTheWay,
    needless_discard: `Only the pyramid has to go, so taking ${all} wastes a move.`,
    needless_draw: `Starting with ${all}, the game can be finished with no more draws.`,
    better_partner: `${a} is better spent on ${b}, which opens the way to ${c}.`,
    pair_in_pyramid: `${a} is better paired with ${b}: two pyramid cards for one move.`,
    keep_card: `${b} needs ${a} more than ${c} does: it would wait longer for another ${one(value)}.`,
    keep_for_pile: `${a} can take ${b}, which would otherwise block the waste.`,
    keep_for_unseen: `${rest(1)} ${c ? "are" : "is"} still to come, and without ${a} would block the waste.`,
    missed_for_goal: `${all} can come off at once, on the quickest way to the goal.`,
    off_goal: `The goal comes sooner without taking ${all}.`,
    wrong_order: `${all} can come off later, and now would spoil the order of the other pairs.`,
  };
  return sentences[why.code as WordedReason];
}

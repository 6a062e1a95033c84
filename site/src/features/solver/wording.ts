// Puts steps, places and refusals into words. The suits are made up, so a card is told by its rank and its place.
import { rowOf, rowStart } from "../../board/scene";
import { type Card, cardValue, pyramidSize } from "../../engine/cards";
import { rankHunted } from "../../engine/goal";
import type { BadPosition, Laid, Proof } from "../../engine/types";
import { words } from "../../text/solver";
import { text } from "../../text/text";
import type { Place, Sheet } from "./sheet";
import { placesOf, type Step } from "./step";
import type { Walk } from "./walk";

/** A proof about more cards is easier to read without their rows. The board lights them. */
const mostPlaced = 5;

export const isForMost = (goal: string | undefined) => !!goal?.endsWith(":max");

/** The value of the rank that a goal hunts, or 0. */
export const huntedValue = (goal: string | undefined) => cardValue(rankHunted(goal) ?? "?");

export function termsOf({ rules, goal }: Sheet): string {
  const aim = goal && (isForMost(goal) ? words.terms.mostOf(huntedValue(goal)) : text.goals.name(goal));
  return [words.rules[rules].name, aim].filter(Boolean).join(" · ");
}

export function placeName({ part, index }: Place): string {
  const row = rowOf(index);
  return part === "pyramid"
    ? words.inPyramid(row + 1, index - rowStart(row) + 1)
    : words.inPile(words.parts[part], index + 1);
}

function whereIs(card: Card, { deck, view }: Laid): string {
  const index = deck.split(" ").indexOf(card);
  if (index < pyramidSize) return placeName({ part: "pyramid", index });
  return words.parts[view.stock.includes(card) ? "stock" : "waste"];
}

export interface Told {
  title: string;
  /** Where its cards are, or the card that a run of draws ends on. */
  detail: string;
}

export function tell(walk: Walk, index: number): Told {
  const [step, laid] = [walk.steps[index] as Step, walk.before(index)];
  const cards = placesOf(step).map((place) => laid.deck.split(" ")[place] as Card);
  const [first = "", second] = cards.map(text.cards.rank);
  const places = cards.map((card) => words.cardAt(text.cards.rank(card), whereIs(card, laid)));
  if (cards.length)
    return { title: second ? words.step.pair(first, second) : words.step.king, detail: places.join(" · ") };
  if (step.move !== "D") return { title: step.move ? words.step.reset : words.step.look, detail: "" };
  const { view, unseen } = walk.after(index);
  const top = view.waste.at(-1) as Card;
  return {
    title: words.step.draw(step.times),
    detail: unseen.includes(top) ? "" : words.step.until(text.cards.rank(top)),
  };
}

export function proofOf(why: Proof, laid: Laid, goal: string | undefined): string {
  const cards = new Map(laid.deck.split(" ").map((card, index) => [text.cards.short(card), index]));
  const [proof, shortCard] = [text.deadEnd.proof(why, goal), /(10|\w)[♣♦♥♠]/g];
  const isFew = [...proof.matchAll(shortCard)].length <= mostPlaced;
  return proof.replace(shortCard, (short, rank) => {
    const index = cards.get(short) ?? pyramidSize;
    return isFew && index < pyramidSize ? words.inRow(rank, rowOf(index) + 1).replaceAll(" ", "\u00a0") : rank;
  });
}

export function placeAtFault({ part, at }: BadPosition): Place | undefined {
  return at && part && part !== "pass" ? { part, index: at - 1 } : undefined;
}

export function refusalText(bad: BadPosition): string {
  const [say, value, place] = [words.refusals, cardValue(bad.text), placeAtFault(bad)];
  const causes: Record<BadPosition["reason"], () => string> = {
    not_a_card: () => say.notACard(bad.text),
    mixed_suits: () => say.mixedSuits(bad.text),
    bad_part: () => say.badPart(bad.text),
    bad_pass: () => say.badPass(bad.text),
    pyramid_size: () => say.pyramidSize(bad.count),
    misplaced: () => say.misplaced,
    after_unseen: () => say.afterUnseen,
    repeated: () => (bad.text.length > 1 ? say.twice(bad.text) : say.usedUp(value)),
    covered: () => say.covered,
    too_many_cards: () => say.tooMany,
    too_few_cards: () => say.tooFew,
    gone_unknown: () => say.goneUnknown,
    unpaired: () => say.unpaired(value, 13 - value),
    too_long: () => say.tooLong,
  };
  return place ? words.faultAt(placeName(place), causes[bad.reason]()) : causes[bad.reason]();
}

// A step is what the player is told to do at one time. It names cards by their places in the deck, and so it still
// means the same after a card that was entered wrongly has been mended.
import { type Card, cardsOf, type Move, movesOf } from "../../engine/cards";

export interface Step {
  /** "D", "R", a king's place, or a pair's as in "21-27". It is "" if the step only asks for a card. */
  move: string;
  /** More than 1 only for draws. */
  times: number;
  /** The rank of the unseen card that it turned up. */
  named?: string;
  /** The player chose it, and not the solver. */
  isOwn?: boolean;
}

export function stepsOf(log: string, deck: Card[]): Step[] {
  const steps: Step[] = [];
  for (const move of movesOf(log)) {
    const last = steps.at(-1);
    const places = cardsOf(move).map((card) => deck.indexOf(card));
    if (move === "D" && last?.move === "D") last.times++;
    else steps.push({ move: places.join("-") || move, times: 1 });
  }
  return steps;
}

export function placesOf({ move }: Step): number[] {
  return move.match(/\d+/g)?.map(Number) ?? [];
}

export function moveOf(step: Step, deck: Card[]): Move {
  const cards = placesOf(step).map((place) => deck[place]);
  return cards.join("+") || step.move;
}

export function logOf(steps: Step[], deck: Card[]): string {
  return steps.flatMap((step) => (step.move ? Array(step.times).fill(moveOf(step, deck)) : [])).join(" ");
}

export function namedIn(steps: Step[]): string[] {
  return steps.flatMap(({ named }) => named ?? []);
}

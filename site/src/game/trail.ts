// How a game went, in ten steps that name no card. docs/playing/site.md describes the picture.
import { movesOf } from "../engine/cards";
import { goalSize } from "../engine/goal";
import type { Choice } from "../engine/types";
import type { Score } from "../store/result";

/** A step is stored as a letter: clean, slipped, undone, risked, or never reached. */
const squares: Record<string, string> = { c: "🟩", s: "🟨", u: "🟦", r: "🟥", n: "⬜" };
const steps = 10;

/** The moves are shared evenly among the steps that the game reached. Without `choices`, only undos show. */
export function trailOf(log: string, { goal, lacking, cardsLeft }: Score, choices: Choice[] = []): string {
  const moves = movesOf(log);
  const reached = Math.max(
    Math.floor(steps * (1 - (lacking ?? cardsLeft) / goalSize(goal))),
    Math.min(moves.length, 1),
  );
  return Array.from({ length: steps }, (_, step) => {
    if (step >= reached) return "n";
    const isInStep = (index: number) => Math.floor((index * reached) / moves.length) === step;
    const made = choices.filter(({ at }) => isInStep(at - 1));
    if (made.some(({ risk }) => risk > 0)) return "r";
    if (moves.some((move, index) => isInStep(index) && (move === "U" || move === "S"))) return "u";
    return made.some(({ regret }) => regret > 0) ? "s" : "c";
  }).join("");
}

/** A pyramid, climbed from its bottom row. */
export function trailPicture(trail: string): string {
  const rows = [trail.slice(9), trail.slice(7, 9), trail.slice(4, 7), trail.slice(0, 4)];
  return rows.map((row) => [...row].map((letter) => squares[letter]).join("")).join("\n");
}

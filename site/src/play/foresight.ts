// Puts each move on offer to the engine while the player thinks, so that a tap finds its answer ready.
import { logWith, type Move } from "../engine/cards";
import { replay } from "../engine/engine";
import type { Failure, Game, Replay, View } from "../engine/types";
import { nextTask } from "../ui/schedule";

let foreseen: (Game & { outcomes: Map<Move, Replay | Failure> }) | undefined;

function outcomesFor({ deck, rules, log }: Game): Map<Move, Replay | Failure> {
  if (foreseen?.log !== log || foreseen.deck !== deck || foreseen.rules !== rules)
    foreseen = { deck, rules, log, outcomes: new Map() };
  return foreseen.outcomes;
}

/** What the engine makes of one more move. */
export function outcomeOf(game: Game, move: Move): Replay | Failure {
  const outcomes = outcomesFor(game);
  const outcome = outcomes.get(move) ?? replay({ ...game, log: logWith(game.log, move) });
  outcomes.set(move, outcome);
  return outcome;
}

/** Takes a move at a time, and stops if the game goes on meanwhile. */
export async function foresee(game: Game, view: View): Promise<void> {
  const outcomes = outcomesFor(game);
  for (const move of view.canUndo ? [...view.legal, "U"] : view.legal) {
    await nextTask();
    if (foreseen?.outcomes !== outcomes) return;
    outcomeOf(game, move);
  }
}

import { cardsOf, type Move } from "../../engine/cards";
import type { Mistake } from "../../engine/types";
import { cards } from "./cards";
import { againstPar, format, nCards, nMoves } from "./format";

function instruction(move: Move): string {
  if (move === "D") return "Draw a card";
  if (move === "R") return "Reset the stock";
  return `${cardsOf(move).length === 1 ? "Remove" : "Pair"} ${cards.move(move)}`;
}

export const coach = {
  locked: "This is an open daily. The coach unlocks once your result is in.",
  thinking: "Thinking…",
  failed: "The coach could not run. Check your connection and try again.",
  tooHard: "This position is too tangled to work out here. Ask again after a few more moves.",
  winnable: "Yes, this game can still be won.",
  hint: (move: Move, movesToWin: number) => `${instruction(move)}. You can win in ${nMoves(movesToWin)}.`,
  lost: "This game can no longer be won.",
  lostBy: (undos: number) =>
    format.plural(undos, {
      one: "This game can no longer be won. # undo would save it.",
      other: "This game can no longer be won. # undos would save it.",
    }),
  goBack: "Go back",
};

export const review = {
  title: "Review",
  working: "Going through your game…",
  retry: "Try again from here",
  unwinnable: "This deal could not be won, however it was played.",
  lostAt: (at: number) => `Move ${format.number(at)} lost the game. Until then it could be won.`,
  stillWinnable: "No move has lost this game: it can still be won.",
  perfect: "A perfect game: no move was wasted.",
  won: (moves: number, par: number) =>
    par ? `Won in ${nMoves(moves)}, ${againstPar(moves, par)}.` : `Won in ${nMoves(moves)}.`,
  incomplete: "Parts of it were too tangled to work out here.",
  move: (at: number) => `Move ${format.number(at)}`,
  cost: ({ lost, cost }: Mistake) => (lost ? "Lost the game" : `+${nMoves(cost)}`),
  mistake({ move, better, lost, undone }: Mistake): string {
    if (undone) return `${cards.move(move)} began a detour that was taken back.`;
    return lost
      ? `${cards.move(move)}. To stay in the game: ${cards.move(better)}.`
      : `${cards.move(move)}. Better: ${cards.move(better)}.`;
  },
};

export const replay = {
  picture: (moves: number, left: number) => `The board after ${nMoves(moves)}, with ${nCards(left)} left`,
  move: (at: number, of: number, move: Move) =>
    `Move ${format.number(at)} of ${format.number(of)}: ${cardsOf(move).length ? "Remove " : ""}${cards.move(move)}`,
  end: (moves: number) => `The end, after ${nMoves(moves)}`,
  slider: "Moves made",
  toStart: "To the start",
  previous: "Previous move",
  play: "Play",
  pause: "Pause",
  next: "Next move",
  toEnd: "To the end",
};

import { cardsOf, type Move } from "../../engine/cards";
import { faultOf } from "../../engine/reasons";
import type { FairHint, Loss, Mistake, Moment } from "../../engine/types";
import { cards } from "./cards";
import { againstPar, format, nCards, nMoves } from "./format";
import { proof, reason } from "./reasons";

function instruction(move: Move, name = cards.move): string {
  if (move === "D") return "Draw a card";
  if (move === "R") return "Reset the stock";
  return `${cardsOf(move).length === 1 ? "Remove" : "Pair"} ${name(move)}`;
}

/** A move as something to do. */
const action = (move: Move) => ({ D: "draw", R: "reset the stock" })[move] ?? `take ${cards.shortMove(move)}`;

export const coach = {
  locked: "This game is ranked. The coach unlocks once your result is in.",
  unchecked: "This deck may be a ranked one, and the server has not answered. Try again when you are online.",
  thinking: "Thinking…",
  tooHard: "This position is too tangled to work out here. Ask again after a few more moves.",
  winnable: "Yes, this game can still be won.",
  hint: (move: Move, movesToWin: number) => `${instruction(move)}. You can win in ${nMoves(movesToWin)}.`,
  fairHint: ({ move, reason: why }: FairHint) => `${instruction(move, cards.shortMove)}. ${why ? reason(why) : ""}`,
  lost: "This game can no longer be won.",
  lostBy: (undos: number) =>
    format.plural(undos, {
      one: "This game can no longer be won. # undo would save it.",
      other: "This game can no longer be won. # undos would save it.",
    }),
  goBack: "Go back",

  took: (moves: number) => `Without seeing the stock, the coach took ${format.number(moves)}`,
  failedToo: "Without seeing the stock, the coach lost",
  noGame: "This deal is too tangled for the coach",
  ownGame: "The coach’s game",
  ownGameNote: "The coach knew which cards were in the stock, but not their order, and took nothing back.",

  solution: {
    show: "Show the solution",
    title: "The solution",
    fromHere: (moves: number) => `From where you are, it takes ${nMoves(moves)}.`,
    fromDeal: (moves: number) => `From the deal, it takes ${nMoves(moves)}.`,
    examined: (positions: number) => `${format.number(positions)} positions examined`,
    solver: { title: "Solver", detail: "For a game in another app, or with real cards" },
  },
};

export const deadEnd = {
  title: "No matches",
  whyTitle: "Why it is lost",
  stuck: "No more cards can come off from here. Undo to try another way; each undo counts as a move.",
  looking: "No more cards can come off from here.",
  hopeless: "This deal cannot be won, however it is played.",
  lostAt: ({ at, move }: Loss) => `Move ${format.number(at)} lost the game: ${cards.shortMove(move)}.`,
  /** With limited passes, the verdict depends on cards that may not have been seen. */
  lostWithHindsight: ({ at, move }: Loss) =>
    `With hindsight, move ${format.number(at)} lost the game: ${cards.shortMove(move)}.`,
  proof,
  goBack: ({ price }: Loss) => `Go back to just before it (+${nMoves(price)})`,
  byUndos: ({ price }: Loss) => format.plural(price, { one: "That is # undo.", other: "That is # undos." }),
  byRestart: "That is a restart with your earlier moves replayed, which costs less than undoing.",
  isBack: ({ move }: Loss) => `You are back. Last time, “${cards.shortMove(move)}” lost the game from here.`,
  backToBoard: "Return to the board",
};

export const review = {
  title: "Review",
  working: "Going through your game…",
  skill: "Skill",
  skillNote: "Skill judges each choice only by the cards that you had seen.",
  costs: { slips: "Slips", detours: "Undone" },
  luck: (cost: number): string => (cost > 0 ? "Bad luck" : cost < 0 ? "Good luck" : "Luck"),
  gap: "Where the moves over par went",
  noSkill: "This game had too few choices to judge your skill.",
  moments: "Moments that mattered",
  noMoments: "By what you had seen, no choice was a mistake.",
  momentCost({ reason: { code, count }, risk, regret }: Moment): string {
    if (code === "bad_luck") return "Bad luck";
    if (code === "loses") return "Lost the game";
    if (risk) return `${format.percent(Math.max(1, 100 * risk))} riskier`;
    return code === "detour" ? `+${nMoves(count)}` : `About +${nMoves(Math.max(1, Math.round(regret)))}`;
  },
  remark({ move, better, reason: why }: Mistake | Moment): string {
    if (!why || why.code === "detour")
      return `From “${cards.shortMove(move)}” on, your moves were taken back, and they still count.`;
    if (why.code === "bad_luck")
      return `It was sound to ${action(move)}, which lost only through the order of cards that you had not seen.`;
    const verdicts = {
      tooSoon: `It was too soon to ${action(move)}.`,
      betterLeft: `It was better to leave ${cards.shortMove(move)}.`,
      wrongPartner: `It was better to ${action(better)} than to ${action(move)}.`,
    };
    return `${verdicts[faultOf(move, better, why)]}\n${reason(why)}`;
  },
  hindsight: "With hindsight",
  hindsightNote: "These are measured against a player who can see the whole stock, so some could not be helped.",
  retry: "Try again from here",
  unwinnable: "This deal could not be won, however it was played.",
  lostAt: (at: number) => `Move ${format.number(at)} lost the game. Until then it could be won.`,
  lostWithHindsight: (at: number) => `With hindsight, move ${format.number(at)} lost the game.`,
  stillWinnable: "No move has lost this game: it can still be won.",
  perfect: "A perfect game: no move was wasted.",
  won: (moves: number, par: number) =>
    par ? `Won in ${nMoves(moves)}, ${againstPar(moves, par)}.` : `Won in ${nMoves(moves)}.`,
  incomplete: "Parts of it were too tangled to work out here.",
  move: (at: number) => `Move ${format.number(at)}`,
  cost: ({ lost, cost }: Mistake) => (lost ? "Lost the game" : `+${nMoves(cost)}`),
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

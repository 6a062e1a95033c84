// What each move on the table is answered with.
import { floatWords, sparkle, sweepRow } from "../../board/effects";
import { rowOf } from "../../board/scene";
import { cardsOf, type Move, movesOf } from "../../engine/cards";
import { goalSize, rankHunted } from "../../engine/goal";
import type { Moved, Session } from "../../game/session";
import { painted } from "../../lib/schedule";
import type { Needs } from "../../shell/needs";
import { text } from "../../text/text";
import type { Cue } from "../../ui/sound";

const turns: Record<Move, Cue> = { D: "draw", R: "reset", U: "undo", S: "deal" };
/** Pairs that follow one another climb the scale, this far at most. */
const highestStep = 7;

export function markMoves({ sessions, sounds, table }: Needs<"sessions" | "sounds" | "table">): void {
  async function mark(session: Session, { move, before, gained }: Moved): Promise<void> {
    const turn = turns[move];
    if (turn) return sounds.play(turn);
    const [{ save, view, isWon }, cards, { board }] = [session, cardsOf(move), table];
    const deck = save.deck.split(" ");
    const rowsIn = (pyramid: string[]) => new Set(pyramid.map((card) => rowOf(deck.indexOf(card))));
    const left = rowsIn(view.pyramid);
    const rows = [...rowsIn(before.pyramid)].filter((row) => !left.has(row));
    const gain = gainOf(session, gained);

    const step = Math.min(runOf(save.log) - 1, highestStep);
    sounds.play(cards.length > 1 ? "pair" : "king", step);
    // The win has a moment of its own.
    if (isWon) return;
    if (gain) sounds.play("points", Math.min(step, 3));
    for (const row of rows) sounds.play("row", 6 - row);

    await painted();
    if (sessions.current !== session) return;
    const { pyramid, waste, stock } = board.layout;
    const spots = cards.map((card) => pyramid[deck.indexOf(card)] ?? (before.waste.includes(card) ? waste : stock));
    for (const spot of spots) sparkle(board, spot);
    for (const row of rows) sweepRow(board, row);
    if (gain && spots[0]) floatWords(board, spots[0], gain);
  }

  sessions.changed.subscribe((change) => {
    const session = sessions.current;
    if (change.kind === "dealt" && !session?.save.log) sounds.play("deal");
    if (change.kind === "moved" && session) void mark(session, change);
  });
}

/** How many moves in a row, at the end of a log, have taken cards off. */
function runOf(log: string): number {
  const moves = movesOf(log);
  return moves.length - 1 - moves.findLastIndex((move) => !cardsOf(move).length);
}

/** What a move has earned towards a goal. Points mean nothing in any other game, so there they are not shown. */
function gainOf({ save: { goal }, progress }: Session, gained: number): string | undefined {
  if (!goal || !progress || gained <= 0) return undefined;
  const size = goalSize(goal);
  return rankHunted(goal) ? text.goals.progress(size - progress.lacking, size) : `+${text.format.number(gained)}`;
}

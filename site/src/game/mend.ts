import { logUpTo, movesOf } from "../engine/cards";
import type { Engine } from "../engine/engine";
import type { Game, Replay } from "../engine/types";

/** Replays a saved game. A log that the engine refuses has been damaged, and is cut back to its last good move. */
export function mend(engine: Engine, game: Game): Replay & { log: string } {
  const outcome = engine.replay(game);
  if ("view" in outcome && !outcome.illegal) return { ...outcome, log: game.log };
  const good = "view" in outcome ? outcome.view.moves : readableMoves(engine, game);
  // It always gets shorter, even where damage has run two entries together.
  return mend(engine, { ...game, log: logUpTo(game.log, Math.min(good, movesOf(game.log).length - 1)) });
}

function readableMoves(engine: Engine, game: Game): number {
  const moves = movesOf(game.log);
  // At the start of a line, "#" would pass for a comment.
  const unreadable = [...new Set(moves)].find((move) => "error" in engine.replay({ ...game, log: `D ${move}` }));
  return unreadable ? moves.indexOf(unreadable) : 0;
}

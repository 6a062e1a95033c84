// Hints and "can I still win?", answered on the table.
import { Superseded } from "../../engine/solver";
import type { Game, Hint } from "../../engine/types";
import { messageOf } from "../../lib/errors";
import { text } from "../../text/text";
import type { Context } from "../context";
import { mayUseCoach } from "./permission";

export async function askCoach(context: Context, question: "hint" | "winnable"): Promise<void> {
  const { sessions, table } = context;
  const session = sessions.current;
  if (!session || session.isWon) return;
  const game = session.save;
  const isOnTable = () => sessions.current === session && session.save.log === game.log;
  if (!(await mayUseCoach(context, game))) return table.say(text.coach.locked, "warning");
  table.say(text.coach.thinking, "coach");
  try {
    const answer = await (question === "hint" ? findHint(context, game) : findOutlook(context, game));
    if (!isOnTable()) return;
    session.markAssisted();
    answer();
  } catch (error) {
    if (!(error instanceof Superseded) && isOnTable()) table.say(messageOf(error), "warning");
  }
}

/** Each of these searches, and gives a way to show what it found. */
async function findOutlook(context: Context, game: Game): Promise<() => void> {
  const { outcome } = await context.solver.search("winnable", game);
  if (outcome === "unwinnable") return findHint(context, game);
  return () => context.table.say(outcome === "winnable" ? text.coach.winnable : text.coach.tooHard, "coach");
}

async function findHint(context: Context, game: Game): Promise<() => void> {
  const hint = await context.solver.search("hint", game);
  if (hint.outcome === "unknown") return () => context.table.say(text.coach.tooHard, "coach");
  return () => (hint.outcome === "winnable" ? showMove(context, hint) : showWayBack(context, hint));
}

function showMove({ table }: Context, { move, movesToWin }: Hint): void {
  table.mark(move);
  table.say(text.coach.hint(move, movesToWin), "coach");
}

function showWayBack({ table }: Context, { undos, undosUnknown }: Hint): void {
  const run = () => {
    for (let i = 0; i < undos; i++) table.attempt("U");
  };
  if (undosUnknown) table.say(text.coach.lost, "coach");
  else if (!undos) table.say(text.table.tips.unwinnable, "coach");
  else table.say(text.coach.lostBy(undos), "coach", { label: text.coach.goBack, run });
}

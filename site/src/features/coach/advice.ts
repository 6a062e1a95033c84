// Hints and "can I still win?", answered on the table.
import { cardsOf } from "../../engine/cards";
import { cardsIn } from "../../engine/reasons";
import { Superseded } from "../../engine/solver";
import type { Game } from "../../engine/types";
import { messageOf } from "../../lib/errors";
import type { Needs } from "../../shell/needs";
import { text } from "../../text/text";
import { goBack } from "./dead-end";
import { coachRefusal } from "./permission";

type Context = Needs<
  | "analyses"
  | "challenges"
  | "dialogs"
  | "engine"
  | "guard"
  | "results"
  | "sessions"
  | "settings"
  | "show"
  | "solver"
  | "table"
>;

export async function askCoach(context: Context, question: "hint" | "winnable"): Promise<void> {
  const { sessions, table } = context;
  const session = sessions.current;
  if (!session || session.isWon) return;
  const game = session.save;
  const isOnTable = () => sessions.current === session && session.save.log === game.log;
  const refusal = await coachRefusal(context, game);
  if (refusal) return table.say(refusal, "warning");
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
  if (outcome === "unwinnable") return findWayBack(context, game);
  return () => context.table.say(outcome === "winnable" ? text.coach.winnable : text.coach.tooHard, "coach");
}

async function findHint(context: Context, game: Game): Promise<() => void> {
  const { solver, settings, table } = context;
  const hint = await solver.search(settings.get().peekingHints ? "hint" : "fairHint", game);
  if (hint.outcome === "unwinnable") return findWayBack(context, game);
  if (hint.outcome === "unknown") return () => table.say(text.coach.tooHard, "coach");
  return () => {
    table.mark(hint.move);
    // The move's own cards are marked, and to light one of the stock would show where it lies.
    const unlit = [...cardsOf(hint.move), ...(context.sessions.current?.view.stock ?? [])];
    const reason = "reason" in hint ? hint.reason : undefined;
    const named = cardsIn(reason).filter((card) => !unlit.includes(card));
    table.light(named, reason?.proof || reason?.against?.proof ? undefined : "reason");
    table.say("movesToWin" in hint ? text.coach.hint(hint.move, hint.movesToWin) : text.coach.fairHint(hint), "coach");
  };
}

async function findWayBack(context: Context, game: Game): Promise<() => void> {
  const { solver, table, show } = context;
  const loss = await solver.search("loss", game);
  const why = { label: text.table.why, run: () => show("whyLost") };
  const back = { label: text.coach.goBack, run: () => goBack(context, loss) };
  return () => {
    table.light(loss.why?.cards ?? []);
    if (!loss.why) table.say(text.coach.lost, "coach");
    else if (!loss.at) table.say(text.table.tips.unwinnable, "coach", why);
    else table.say(loss.restart ? text.coach.lost : text.coach.lostBy(loss.price), "coach", why, back);
  };
}

import { celebrate } from "../../board/celebrate";
import { medalOf } from "../../game/medals";
import type { Session } from "../../game/session";
import { h } from "../../lib/dom";
import { delay } from "../../lib/schedule";
import { anyOf } from "../../lib/signal";
import type { Needs } from "../../shell/needs";
import { isSameScore, type Medal, medalFor } from "../../store/result";
import { text } from "../../text/text";
import { icon } from "../../ui/icons";
import { medalArt } from "../../ui/medal-art";

type Context = Needs<"analyses" | "dialogs" | "pars" | "results" | "sessions" | "sounds" | "table">;

/** With reduced motion there is nothing to watch while the coach judges the last move, so the result waits this long for it. */
const patienceMs = 400;

/** Celebrates the win on the table. Resolves when it has been seen, or the player has turned to something else. */
export async function celebrateWin(context: Context): Promise<void> {
  const { analyses, dialogs, sessions, sounds, table } = context;
  const session = sessions.current;
  if (!session?.isWon || dialogs.isOpen) return;
  const medal = medalEarned(context, session);
  const size = medal ?? sizeOf(context, session);
  sounds.play(size);
  const prize = medal ? [medalArt(medal), h("b", {}, text.medals.names[medal])] : icon("trophy");
  const celebration = celebrate(table.board, session.save.deck, size, prize);
  const unsubscribe = anyOf(dialogs.changed, sessions.changed).subscribe(() => {
    if (dialogs.isOpen || sessions.current !== session || !session.isWon) celebration.end();
  });
  const reviewed = analyses.of("review", session.save).answer.catch(() => {});
  await Promise.all([celebration.ended, Promise.race([reviewed, delay(patienceMs)])]);
  unsubscribe();
}

/** Only a challenge gives a medal: to its result, or to a win after giving up. */
function medalEarned({ results }: Context, { challenge, score }: Session): Medal | undefined {
  const result = challenge && results.on(challenge.id);
  return result && (result.outcome !== "won" || isSameScore(result, score)) ? medalOf(result) : undefined;
}

/** Any other win is as big as the medal that its moves would have earned. */
function sizeOf({ pars }: Context, session: Session): Medal {
  const par = pars.movesOf(session);
  return par && !session.save.assisted ? medalFor(session.view.moves - par) : "bronze";
}

// The questions that the table asks before giving up, and before a restart.

import type { Needs } from "../../shell/needs";
import { text } from "../../text/text";
import { sentences } from "../../ui/blocks";
import { privacyWarning } from "./speech";

type Context = Needs<"dialogs" | "player" | "results" | "sessions" | "show" | "table">;

export async function confirmGiveUp(context: Context): Promise<void> {
  const { sessions, dialogs, results, show } = context;
  const session = sessions.current;
  if (!session?.challenge) return;
  const deadline = results.deadline(session.challenge.id, session.save);
  const isSure = await dialogs.confirm({
    title: text.prompts.giveUpTitle,
    warning: sentences(
      text.prompts.giveUp(session.score),
      !!deadline && text.prompts.keepStreak(deadline),
      privacyWarning(context, session),
    ),
    yes: text.table.giveUp,
    no: text.prompts.keepPlaying,
    isAboutGame: true,
  });
  if (!isSure) return;
  session.resign();
  await show("outcome");
}

export async function confirmRestart({ sessions, dialogs, table }: Context): Promise<void> {
  const session = sessions.current;
  if (!session?.save.log) return;
  const { save, view } = session;
  const ask = (title: string, warning: string) =>
    dialogs.confirm({ title, warning, yes: text.table.restart, isAboutGame: true });
  if (!session.isAtStake) {
    if (session.isWon || (await ask(text.prompts.restartTitle, text.prompts.restart))) sessions.startAgain(save);
    return;
  }
  // At the deal there is nothing to ask about: the engine's refusal says so.
  if (
    !view.canUndo ||
    (await ask(
      session.daily ? text.prompts.restartDailyTitle : text.prompts.restartTitle,
      text.prompts.restartDaily(view.moves),
    ))
  )
    table.attempt("S");
}

// The questions that the table asks: at a dead end, before giving up, and before a restart.
import { fill, h } from "../../lib/dom";
import { text } from "../../text/text";
import { sentences } from "../../ui/blocks";
import { actions, button } from "../../ui/buttons";
import { redraw } from "../../ui/loader";
import type { Context } from "../context";

export function showNoMatches({ sessions, dialogs, pars, table, show }: Context, how?: "unasked"): void {
  const session = sessions.current;
  if (session?.view.status !== "blocked" || dialogs.isOpen) return;
  const dialog = dialogs.open(text.prompts.noMatches, [], { look: "small", isAboutGame: true, isUnasked: !!how });
  const [why, ways] = [h("p"), actions()];
  const newGame = dialog.closeThen(() => show("newGame", session.save));
  const undo = dialog.closeThen(() => table.attempt("U"));
  const giveUp = dialog.closeThen(() => show(session.isAtStake ? "giveUp" : "gameOver"));
  fill(dialog.body, why, ways);
  dialog.follow([pars.found], () => {
    const isHopeless = pars.of(session) === "unwinnable";
    fill(why, isHopeless ? text.prompts.stuckForGood : text.prompts.stuck);
    redraw(ways, [
      isHopeless && button(text.table.newGame, newGame, "primary"),
      session.view.canUndo && button(text.table.undo, undo, isHopeless ? "" : "primary"),
      button(text.prompts.backToBoard, dialog.close),
      button(text.table.giveUp, giveUp),
    ]);
  });
  // Another tab may find the way out.
  dialog.follow([sessions.changed], () => session.view.status === "blocked" || dialog.close());
}

export async function confirmGiveUp({ sessions, dialogs, results, show }: Context): Promise<void> {
  const session = sessions.current;
  if (!session?.daily) return;
  const deadline = results.deadline(session.daily.date, session.save);
  const isSure = await dialogs.confirm({
    title: text.prompts.giveUpTitle,
    warning: sentences(text.prompts.giveUp(session.view.cardsLeft), !!deadline && text.prompts.keepStreak(deadline)),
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
  if (!view.canUndo || (await ask(text.prompts.restartDailyTitle, text.prompts.restartDaily(view.moves))))
    table.attempt("S");
}

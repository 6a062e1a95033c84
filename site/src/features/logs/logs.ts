// A game as text: copying one, and watching one that is pasted.
import { ReplayViewer } from "../../board/replay";
import { logUpTo } from "../../engine/cards";
import { readPasted } from "../../engine/pasted";
import type { Game } from "../../engine/types";
import { isCoachLocked } from "../../game/coach-lock";
import { type Child, h } from "../../lib/dom";
import { copyLogButton } from "../../parts/copy-log";
import { dealIn } from "../../parts/deals";
import type { Needs } from "../../shell/needs";
import { text } from "../../text/text";
import { note } from "../../ui/blocks";
import { actions, submitButton } from "../../ui/buttons";
import { field, form } from "../../ui/forms";
import { Loader } from "../../ui/loader";
import { Tasks } from "../../ui/tasks";

type Context = Needs<"challenges" | "dialogs" | "engine" | "results" | "saves" | "sessions" | "settings" | "solver">;

export function showGameLog(context: Context): void {
  const { sessions, dialogs } = context;
  const words = text.logs;
  const [save, tasks] = [sessions.current?.save, new Tasks()];
  const typing = { autocapitalize: "off", spellcheck: "false", "aria-describedby": tasks.error.id };
  const box = h("textarea", { rows: 4, placeholder: "Kh D 6h+7s …", ...typing });
  const watch = tasks.of(async () => {
    const { game, fault } = await readGame(context, box.value);
    showReplay(context, words.pasted, game, fault);
  });
  dialogs.open(words.title, [
    h("p", {}, words.pitch),
    !!save?.log && actions(copyLogButton(context, save)),
    form(
      "stack",
      watch,
      field(words.log, box, words.logDetail),
      tasks.error,
      actions(submitButton(words.watch, "primary")),
    ),
  ]);
}

/** The deal is the one whose address is in the text, or else the one on the table. */
async function readGame(context: Context, typed: string): Promise<{ game: Game; fault?: string }> {
  const { engine, sessions } = context;
  await engine.load();
  const { query, ...pasted } = readPasted(engine, typed);
  const deal = query ? await dealIn(context, new URLSearchParams(query)) : sessions.current?.save;
  if (!deal) throw new Error(text.logs.noDeal);
  // A replay would turn the stock over, for no moves.
  if (isCoachLocked(context, deal.deck)) throw new Error(text.logs.locked);
  if ("refusal" in pasted) {
    const { refusal } = pasted;
    throw new Error(refusal.reason === "too_long" ? text.logs.tooLong : text.logs.unreadable(refusal));
  }
  const { log } = pasted;
  if (!log) throw new Error(text.logs.empty);
  const outcome = engine.replay({ ...deal, log });
  const illegal = "view" in outcome ? outcome.illegal : undefined;
  if (!illegal) return { game: { ...deal, log } };
  const fault = text.logs.breaksRules(illegal.at, text.errors.illegalMove(illegal));
  if (illegal.at === 1) throw new Error(fault);
  return { game: { ...deal, log: logUpTo(log, illegal.at - 1) }, fault };
}

export function showReplay(context: Context, title: Child, game: Game, fault?: string): void {
  const { engine, dialogs, sessions } = context;
  const loader = new Loader(async () => {
    await engine.load();
    sessions.noteWatched(game);
    return [fault && note(fault), new ReplayViewer(engine, game).element, actions(copyLogButton(context, game))];
  });
  dialogs.open(title, loader.element, { look: "wide" });
}

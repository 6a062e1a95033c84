import { isCoachLocked } from "../../game/coach-lock";
import type { Session } from "../../game/session";
import { fill, h, setAttribute } from "../../lib/dom";
import type { Needs } from "../../shell/needs";
import { text } from "../../text/text";
import { setUsable } from "../../ui/buttons";
import { type IconName, icon } from "../../ui/icons";
import { clickOnLift } from "../../ui/touch";
import { type Part, type TableState, unlessSame } from "./state";
import type { Table } from "./table";

type Context = Needs<"engine" | "challenges" | "results" | "show">;

function tool(onclick: () => unknown, shortcut?: string) {
  const element = h("button", { type: "button", class: "tool", "aria-keyshortcuts": shortcut, onclick });
  const dress = unlessSame(([name, label]: [IconName, string]) => fill(element, icon(name), h("span", {}, label)));
  const show = (name: IconName, label: string, isUsable: boolean, isHidden = false) => {
    dress([name, label]);
    setUsable(element, isUsable);
    setAttribute(element, "hidden", isHidden);
  };
  return { element, show };
}

/** The last tool ends the game, or leads on from its end. */
function lastTool(session: Session | undefined) {
  if (!session?.challenge) return { name: "plus", label: text.table.newGame, screen: "newGame" } as const;
  if (session.isAtStake) return { name: "flag", label: text.table.giveUp, screen: "giveUp" } as const;
  return { name: "trophy", label: text.table.result, screen: "outcome" } as const;
}

export function toolbar(context: Context, table: Table): Part {
  const undo = tool(() => table.attempt("U"), "U");
  const hint = tool(() => table.askCoach("hint"), "H");
  const winnable = tool(() => table.askCoach("winnable"), "W");
  const restart = tool(() => table.whenReady(() => context.show("restart")));
  const last = tool(() => table.whenReady(() => context.show(lastTool(table.state.session).screen)));

  const draw = ({ session }: TableState) => {
    const isPlaying = !!session && !session.isWon;
    const isLocked = !!session && isCoachLocked(context, session.save.deck);
    const { name, label } = lastTool(session);
    undo.show("undo", text.table.undo, !!session?.view.canUndo);
    hint.show("hint", text.table.hint, isPlaying, isLocked);
    winnable.show("compass", text.table.outlook, isPlaying, isLocked);
    restart.show("restart", text.table.restart, !!session?.save.log);
    last.show(name, label, true);
  };

  const tools = [undo, hint, winnable, restart, last].map(({ element }) => element);
  const element = h("div", { id: "toolbar", role: "group", "aria-label": text.frame.controls }, tools);
  clickOnLift(element);
  return { element, draw };
}

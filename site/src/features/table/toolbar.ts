import { isCoachLocked } from "../../game/coach-lock";
import type { Session } from "../../game/session";
import { fill, h } from "../../lib/dom";
import { afterPaint } from "../../lib/schedule";
import type { Needs } from "../../shell/needs";
import { text } from "../../text/text";
import { setUsable } from "../../ui/buttons";
import { type IconName, icon } from "../../ui/icons";
import { clickOnLift } from "../../ui/touch";
import type { Table } from "./table";

type Context = Needs<"challenges" | "results" | "sessions" | "show" | "today">;

function tool(onclick: () => unknown, shortcut?: string) {
  const element = h("button", { type: "button", class: "tool", "aria-keyshortcuts": shortcut, onclick });
  let look = "";
  const show = (name: IconName, label: string, isUsable: boolean) => {
    if (look !== name + label) fill(element, icon(name), h("span", {}, label));
    look = name + label;
    setUsable(element, isUsable);
  };
  return { element, show };
}

/** The last tool ends the game, or leads on from its end. */
function lastTool(session: Session | undefined) {
  if (!session?.challenge) return { name: "plus", label: text.table.newGame, screen: "newGame" } as const;
  if (session.isAtStake) return { name: "flag", label: text.table.giveUp, screen: "giveUp" } as const;
  return { name: "trophy", label: text.table.result, screen: "outcome" } as const;
}

export function toolbar(page: Context, table: Table): HTMLElement {
  const { sessions, results, challenges, today } = page;
  const undo = tool(() => table.attempt("U"), "U");
  const hint = tool(() => table.askCoach("hint"), "H");
  const winnable = tool(() => table.askCoach("winnable"), "W");
  const restart = tool(() => table.whenReady(() => page.show("restart")));
  const last = tool(() => table.whenReady(() => page.show(lastTool(sessions.current).screen)));

  const draw = () => {
    const session = sessions.current;
    const isPlaying = !!session && !session.isWon;
    const { name, label } = lastTool(session);
    undo.show("undo", text.table.undo, !!session?.view.canUndo);
    hint.show("hint", text.table.hint, isPlaying);
    winnable.show("compass", text.table.outlook, isPlaying);
    restart.show("restart", text.table.restart, !!session?.save.log);
    last.show(name, label, true);
  };
  const drawWithLock = () => {
    const isLocked = !!sessions.current && isCoachLocked(page, sessions.current.save.deck);
    for (const { element } of [hint, winnable]) element.hidden = isLocked;
    draw();
  };
  const drawSoon = afterPaint(draw);
  sessions.changed.subscribe(({ kind }) => (kind === "moved" ? drawSoon() : drawWithLock()));
  for (const source of [results.changed, challenges.arrived, today.turned]) source.subscribe(drawWithLock);
  drawWithLock();

  const tools = [undo, hint, winnable, restart, last].map(({ element }) => element);
  const element = h("div", { id: "toolbar", role: "group", "aria-label": text.frame.controls }, tools);
  clickOnLift(element);
  return element;
}

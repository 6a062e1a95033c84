import { isCoachLocked } from "../coach/lock";
import { dailyHistory, hasResult } from "../daily/history";
import { byId, fill, h, setAttribute } from "../ui/dom";
import { type IconName, icon } from "../ui/icons";
import { withScreens } from "../ui/lazy";
import { afterPaint } from "../ui/schedule";
import { clickOnLift } from "../ui/touch";
import { current, sessionChanged } from "./session";
import { attempt, whenReady } from "./table";

export function askCoach(question: "hint" | "winnable"): void {
  whenReady(() => withScreens((screens) => screens.coach(question)));
}

function tool(onclick: () => unknown, shortcut?: string) {
  const element = h("button", { type: "button", class: "tool", "aria-keyshortcuts": shortcut, onclick });
  let look = "";
  /** An unusable tool stays focusable, so that the keyboard keeps its place. */
  const show = (name: IconName, label: string, usable: boolean) => {
    if (look !== name + label) fill(element, icon(name), h("span", {}, label));
    look = name + label;
    setAttribute(element, "aria-disabled", !usable && "true");
  };
  return { element, show };
}

/** The last tool ends the game, or leads on from its end. */
function ending(): { name: IconName; label: string; screen: "showNewGame" | "showOutcome" | "confirmGiveUp" } {
  const daily = current()?.daily;
  if (!daily) return { name: "plus", label: "New game", screen: "showNewGame" };
  if (hasResult(daily.date) || current()?.view.status === "won")
    return { name: "trophy", label: "Result", screen: "showOutcome" };
  return { name: "flag", label: "Give up", screen: "confirmGiveUp" };
}

export function startToolbar(): void {
  const undo = tool(() => attempt("U"), "U");
  const hint = tool(() => askCoach("hint"), "H");
  const winnable = tool(() => askCoach("winnable"), "W");
  const restart = tool(() => whenReady(() => withScreens((screens) => screens.confirmRestart())));
  const end = tool(() => whenReady(() => withScreens((screens) => screens[ending().screen]())));
  fill(
    byId("toolbar"),
    [undo, hint, winnable, restart, end].map(({ element }) => element),
  );
  clickOnLift(byId("toolbar"));

  let locked = false;
  const update = () => {
    const session = current();
    const playing = !!session && session.view.status !== "won";
    undo.show("undo", "Undo", !!session?.view.canUndo);
    hint.show(locked ? "lock" : "hint", "Hint", playing);
    winnable.show(locked ? "lock" : "compass", "Can I still win?", playing);
    restart.show("restart", "Restart", !!session?.save.log);
    end.show(ending().name, ending().label, true);
  };
  const updateLock = () => {
    const save = current()?.save;
    locked = !!save && isCoachLocked(save.deck);
    update();
  };
  sessionChanged.subscribe(({ kind }) => (kind === "moved" ? afterPaint(update) : updateLock()));
  dailyHistory.subscribe(updateLock);
  update();
}

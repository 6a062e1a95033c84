import type { Board } from "../../board/board";
import { arrowOf } from "../../board/focus";
import type { Needs } from "../../shell/needs";
import { switchSound } from "./sound-switch";
import type { Table } from "./table";

/** The letter of a key. On a layout with no Latin letters, it is the one in the same place on a QWERTY keyboard. */
function letterOf({ key, code }: KeyboardEvent): string {
  const isForeign = /^\P{ASCII}+$/u.test(key) && /^Key[A-Z]$/.test(code);
  return (isForeign ? code.slice(3) : key).toLowerCase();
}

const isOnStock = ({ target }: KeyboardEvent) => (target as Element).matches?.("main .stock");

export function followKeys(
  context: Needs<"dialogs" | "settings" | "show" | "sounds">,
  table: Table,
  board: Board,
): void {
  const { dialogs, settings, show } = context;
  const letters: Record<string, () => unknown> = {
    d: () => table.tapStock(),
    u: () => table.attempt("U"),
    h: () => table.askCoach("hint"),
    w: () => table.askCoach("winnable"),
    m: () => switchSound(context),
    n: () => show("newGame"),
    "?": () => show("help"),
  };

  function actionFor(event: KeyboardEvent): (() => unknown) | undefined {
    const arrow = arrowOf(event);
    if (arrow) return () => board.moveFocus(...arrow);
    if (event.altKey || event.repeat) return;
    if (event.ctrlKey || event.metaKey) return letterOf(event) === "z" && !event.shiftKey ? letters.u : undefined;
    if (event.key === "Escape") return () => (table.state.isCelebrating ? show("outcome") : table.select(undefined));
    // A button is pressed only when Space is let go, which is too late for a hold.
    if (isOnStock(event) && (event.key === " " || event.key === "Enter")) return letters.d;
    return settings.get().shortcuts ? letters[letterOf(event)] : undefined;
  }

  /** The last key to go down, if it tapped the stock. Its repeats show that it is still held. */
  let stockKey: string | undefined;
  document.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === stockKey) table.holdStock();
    // Holding Enter down would spend moves, or answer the dialog that it has opened.
    if (event.repeat && (event.key === "Enter" || event.key === stockKey)) return event.preventDefault();
    const action = dialogs.isOpen ? undefined : actionFor(event);
    if (!event.repeat) stockKey = action === letters.d ? event.key : undefined;
    action?.();
    if (action) event.preventDefault();
  });
  document.addEventListener("keyup", (event) => isOnStock(event) && event.preventDefault());
}

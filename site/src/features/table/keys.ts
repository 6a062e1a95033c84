import type { Board } from "../../board/board";
import type { Needs } from "../../shell/needs";
import type { Table } from "./table";

const arrows: Record<string, [right: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The letter of a key. On a layout with no Latin letters, it is the one in the same place on a QWERTY keyboard. */
function letterOf({ key, code }: KeyboardEvent): string {
  const isForeign = /^\P{ASCII}+$/u.test(key) && /^Key[A-Z]$/.test(code);
  return (isForeign ? code.slice(3) : key).toLowerCase();
}

export function followKeys(
  { dialogs, settings, show }: Needs<"dialogs" | "settings" | "show">,
  table: Table,
  board: Board,
): void {
  const letters: Record<string, () => unknown> = {
    d: () => table.tapStock(),
    u: () => table.attempt("U"),
    h: () => table.askCoach("hint"),
    w: () => table.askCoach("winnable"),
    n: () => show("newGame"),
    "?": () => show("help"),
  };

  function actionFor(event: KeyboardEvent): (() => unknown) | undefined {
    const arrow = arrows[event.key];
    if (arrow && !event.altKey && !event.metaKey) return () => board.moveFocus(...arrow);
    if (event.altKey || event.repeat) return;
    if (event.ctrlKey || event.metaKey) return letterOf(event) === "z" && !event.shiftKey ? letters.u : undefined;
    if (event.key === "Escape") return () => table.select(undefined);
    return settings.get().shortcuts ? letters[letterOf(event)] : undefined;
  }

  document.addEventListener("keydown", (event) => {
    // Holding a key down would spend moves, or answer the dialog that it has opened.
    if (event.repeat && event.key === "Enter") return event.preventDefault();
    if (dialogs.isOpen) return;
    const action = actionFor(event);
    action?.();
    if (action) event.preventDefault();
  });
}

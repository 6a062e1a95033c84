import { moveFocus } from "../board/focus";
import { settings } from "../store/settings";
import { isDialogOpen } from "../ui/dialog";
import { withScreens } from "../ui/lazy";
import { attempt, board, select, tapStock } from "./table";
import { askCoach } from "./toolbar";

const letters: Record<string, () => unknown> = {
  d: tapStock,
  u: () => attempt("U"),
  h: () => askCoach("hint"),
  w: () => askCoach("winnable"),
  n: () => withScreens((screens) => screens.showNewGame()),
  "?": () => withScreens((screens) => screens.showHelp()),
};

function actionFor({ key, ctrlKey, metaKey, altKey, shiftKey, repeat }: KeyboardEvent): (() => unknown) | undefined {
  if (altKey || repeat) return;
  if (ctrlKey || metaKey) return key.toLowerCase() === "z" && !shiftKey ? letters.u : undefined;
  if (key === "Escape") return () => select(undefined);
  return settings().shortcuts ? letters[key.toLowerCase()] : undefined;
}

export function followKeys(): void {
  document.addEventListener("keydown", (event) => {
    if (isDialogOpen()) return;
    // Holding a key down would spend moves.
    if (event.repeat && event.key === "Enter") return event.preventDefault();
    const action = actionFor(event);
    action?.();
    if (action || (!event.altKey && !event.metaKey && moveFocus(board, event.key))) event.preventDefault();
  });
}

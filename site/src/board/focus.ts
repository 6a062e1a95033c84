// Arrow keys go through every card in view; Tab goes through those in play.
import type { Board } from "./board";

const directions: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Moves the focus for an arrow key, and says whether it was one. */
export function moveFocus(board: Board, key: string): boolean {
  const direction = directions[key];
  if (!direction) return false;
  const buttons = [...board.element.querySelectorAll<HTMLElement>("button:enabled")];
  const from = buttons.find((button) => button === document.activeElement);
  if (!from) focusBoard(board);
  else (nearest(from, buttons, direction) ?? wrapAround(from, buttons, direction))?.focus();
  return true;
}

function nearest(from: HTMLElement, buttons: HTMLElement[], [right, down]: [number, number]): HTMLElement | undefined {
  const origin = centre(from);
  const ahead = buttons.flatMap((button) => {
    const { x, y } = centre(button);
    const along = (x - origin.x) * right + (y - origin.y) * down;
    const across = Math.abs((x - origin.x) * down + (y - origin.y) * right);
    const inLine = down !== 0 || across < 4;
    return along > 4 && inLine ? [{ button, cost: 3 * along + across }] : [];
  });
  return ahead.sort((a, b) => a.cost - b.cost)[0]?.button;
}

/** Past the end of a row, left and right go on in reading order. */
function wrapAround(from: HTMLElement, buttons: HTMLElement[], [right]: [number, number]): HTMLElement | undefined {
  const inOrder = buttons
    .map((button) => ({ button, ...centre(button) }))
    .sort((a, b) => (Math.abs(a.y - b.y) < 4 ? a.x - b.x : a.y - b.y))
    .map(({ button }) => button);
  return inOrder.at((inOrder.indexOf(from) + right) % inOrder.length);
}

function centre(element: Element): { x: number; y: number } {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Focuses the card in play that is next after `near`, in dealing order. */
export function focusBoard(board: Board, near?: Element): void {
  const live = [...board.element.querySelectorAll<HTMLElement>("[data-live]")];
  const next = near && live.find((card) => near.compareDocumentPosition(card) & Node.DOCUMENT_POSITION_FOLLOWING);
  (next ?? (near ? live.at(-1) : live[0]) ?? board.stock).focus({ preventScroll: true });
}

import { type Child, fill } from "../lib/dom";
import { messageOf } from "../lib/errors";
import { text } from "../text/text";
import { emptyState, stack } from "./blocks";
import { actions, button } from "./buttons";

/** Replaces a part of a dialog. If that takes the focus away, the dialog's title gets it. */
export function redraw(element: HTMLElement, content: Child): void {
  const hadFocus = element.contains(document.activeElement);
  fill(element, content);
  if (hadFocus && !element.contains(document.activeElement))
    element.closest("dialog")?.querySelector("h2")?.focus({ preventScroll: true });
}

/** A failure that a second try cannot mend. */
export function failure(error: unknown): HTMLElement {
  return emptyState(messageOf(error), { role: "alert" });
}

/** The one way to fill a dialog with what must be waited for. The latest load wins, and a failure offers another. */
export class Loader {
  readonly element = stack();
  private latest = 0;

  /** `waiting` is what it says meanwhile, which may be nothing. */
  constructor(
    private readonly draw: () => Promise<Child>,
    private readonly waiting: Child = text.common.loading,
  ) {
    void this.restart();
  }

  /** Loads again, and leaves the last content in view meanwhile. */
  readonly refresh = async (): Promise<void> => {
    const mine = ++this.latest;
    // The loader's maker gets to finish first, so `draw` may use whatever it makes.
    const content = await Promise.resolve()
      .then(this.draw)
      .catch((error) => [failure(error), actions(button(text.common.tryAgain, this.restart))]);
    if (mine === this.latest) redraw(this.element, content);
  };

  /** Loads something else, so the last content goes at once. */
  readonly restart = (): Promise<void> => {
    this.show(!!this.waiting && emptyState(this.waiting, { role: "status" }));
    return this.refresh();
  };

  /** Shows other content, and drops any load that is under way. */
  show(content: Child): void {
    this.latest++;
    redraw(this.element, content);
  }
}

import { type Child, fill } from "../lib/dom";
import { text } from "../text/text";
import { button } from "../ui/buttons";
import type { Dialog, Dialogs } from "../ui/dialogs";

/** A result has at most five controls, and this one leads to all the rest. */
export function moreButton(dialogs: Dialogs, content: (dialog: Dialog) => Child): HTMLElement {
  const open = () => {
    const dialog = dialogs.open(text.invitation.more, [], { look: "hub", isAboutGame: true });
    fill(dialog.body, content(dialog));
  };
  const element = button(text.invitation.more, open, "quiet");
  element.classList.add("more");
  return element;
}

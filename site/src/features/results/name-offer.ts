// A shared link shows the name as it is when the link is opened, so the name can be given after sharing.
import { fill } from "../../lib/dom";
import type { Needs } from "../../shell/needs";
import { text } from "../../text/text";
import { itemButton } from "../../ui/lists";
import { hasMadeUpName, nameForm } from "../../ui/name-form";

/** Puts a line in a list, until it has been followed. results.css has it take the place of the comparison before it. */
export function offerName({ dialogs, guard, player }: Needs<"dialogs" | "guard" | "player">, list: HTMLElement): void {
  if (!hasMadeUpName(player) || list.firstChild) return;
  const words = text.invitation;
  const ask = () => {
    const dialog = dialogs.open(words.addName, [], { look: "small" });
    fill(dialog.body, nameForm(player, dialog, dialog.close, words.yourName));
    dialog.body.querySelector("input")?.select();
    dialog.onClose(() => {
      fill(list);
      list.closest("dialog")?.querySelector<HTMLElement>(".dialog-foot button")?.focus();
    });
  };
  list.classList.add("name-offer");
  fill(list, itemButton("people", { title: words.addName, detail: words.seenAs(player.identity?.name ?? "") }, ask));
  guard.arrived(list);
}

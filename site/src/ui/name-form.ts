import type { Player } from "../api/player";
import { type Child, h, setAttribute, setText } from "../lib/dom";
import { isEmbedded } from "../lib/site";
import { text } from "../text/text";
import type { Dialog } from "./dialogs";
import { lineForm, nameBox } from "./forms";

/** Chooses or changes the display name, in a dialog. The server judges it. */
export function nameForm(player: Player, dialog: Dialog, onRenamed: () => unknown): Child {
  if (isEmbedded()) return undefined;
  const done = h("p", { class: "muted", role: "status" });
  const { element, input } = lineForm({
    label: text.leaderboard.displayName,
    verb: text.leaderboard.saveName,
    box: nameBox,
    async submit(name) {
      setText(done, "");
      await player.rename(name);
      setText(done, text.leaderboard.nameSaved);
      onRenamed();
    },
  });
  // The default value shows only until the player types, so a name that arrives late overwrites nothing.
  dialog.follow([player.changed], () => setAttribute(input, "value", player.identity?.name));
  element.append(done);
  return element;
}

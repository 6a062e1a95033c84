import type { Player } from "../api/player";
import { type Child, h, setAttribute, setText } from "../lib/dom";
import { isEmbedded } from "../lib/site";
import { text } from "../text/text";
import type { Dialog } from "./dialogs";
import { lineForm, nameBox } from "./forms";
import { isMadeUp } from "./names";

/** Chooses or changes the display name, in a dialog. The server judges it. */
export function nameForm(
  player: Player,
  dialog: Dialog,
  onRenamed: () => unknown,
  label = text.leaderboard.displayName,
): Child {
  if (isEmbedded()) return undefined;
  const done = h("p", { class: "muted", role: "status" });
  const { element, input } = lineForm({
    label,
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

/** A friend would not know a player by the name that the server made up, so one who sends a link is asked for theirs. */
export function hasMadeUpName(player: Player): boolean {
  return !isEmbedded() && !player.isAnonymous && isMadeUp(player.identity?.name ?? "");
}

import type { ReplyOf } from "../../api/types";
import { h } from "../../lib/dom";
import type { Needs } from "../../shell/needs";
import { text } from "../../text/text";
import { actions, button } from "../../ui/buttons";
import { field, linkBox } from "../../ui/forms";
import { redraw } from "../../ui/loader";
import { copyButton } from "../../ui/share";
import { Tasks } from "../../ui/tasks";
import { askLeague, type League } from "./requests";

export function showReadKey({ player, dialogs }: Needs<"dialogs" | "player">, league: League): void {
  const words = text.leagues.readKey;
  const tasks = new Tasks();
  const make = tasks.of(async () => {
    const { readKey } = await askLeague<ReplyOf<"renewReadKey">>(player, league.id, "POST", "/read-key");
    league.hasReadKey = true;
    const copy = actions(copyButton(dialogs, words.copy, () => readKey));
    redraw(dialog.body, [field(words.title, linkBox(readKey), words.onlyTime), copy]);
  });
  const content = [
    h("p", {}, words.pitch),
    league.hasReadKey && h("p", {}, words.replaces),
    tasks.error,
    actions(button(league.hasReadKey ? words.replace : words.make, make, "primary")),
  ];
  const dialog = dialogs.open(words.title, content, { look: "small", isHeld: true });
}

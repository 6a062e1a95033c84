import type { ReplyOf } from "../../api/types";
import { h } from "../../lib/dom";
import type { Needs } from "../../shell/needs";
import { text } from "../../text/text";
import { actions, button } from "../../ui/buttons";
import { field, linkBox } from "../../ui/forms";
import { copyButton } from "../../ui/share";
import { Tasks } from "../../ui/tasks";
import { askLeague, type League } from "./requests";

export function showReadKey({ player, dialogs }: Needs<"dialogs" | "player">, league: League): void {
  const words = text.leagues.readKey;
  const tasks = new Tasks();
  const leagueId = () => field(words.leagueId, linkBox(league.id));
  const make = tasks.of(async () => {
    const { readKey } = await askLeague<ReplyOf<"renewReadKey">>(player, league.id, "POST", "/read-key");
    league.hasReadKey = true;
    dialog.close();
    const ways = actions(
      copyButton(dialogs, words.copy, () => readKey),
      button(text.common.done, () => shown.close(), "primary"),
    );
    const parts = [field(words.title, linkBox(readKey), words.onlyTime), leagueId(), ways];
    const shown = dialogs.open(words.title, parts, { look: "small", isHeld: true, isUnasked: true });
  });
  const turnOff = tasks.of(async () => {
    await askLeague(player, league.id, "DELETE", "/read-key");
    league.hasReadKey = false;
    dialog.close();
  });
  const content = [
    h("p", {}, words.pitch),
    leagueId(),
    league.hasReadKey && h("p", {}, words.replaces),
    tasks.error,
    actions(
      league.hasReadKey && button(words.turnOff, turnOff),
      button(league.hasReadKey ? words.replace : words.make, make, "primary"),
    ),
  ];
  const dialog = dialogs.open(words.title, content, { look: "small" });
}

import type { Schemas } from "../../api/types";
import { type Child, h } from "../../lib/dom";
import { isEmbedded } from "../../lib/site";
import type { Needs } from "../../shell/needs";
import { text } from "../../text/text";
import { actions, button, labelled } from "../../ui/buttons";
import { redraw } from "../../ui/loader";
import { Tasks } from "../../ui/tasks";

/** Nothing is offered for the player's own name, or one that is already hidden. */
export function reportButton(
  { api, player, dialogs }: Needs<"api" | "dialogs" | "player">,
  { id, name }: Schemas["Player"],
): Child {
  if (!name || id === player.identity?.id || isEmbedded()) return undefined;
  const [words, tasks] = [text.privacy, new Tasks()];
  const report = tasks.of(async () => {
    if (!(await dialogs.confirm({ title: words.reportQuestion, warning: words.reportWarning, yes: words.reportYes })))
      return;
    await api.request("POST", `/players/${id}/reports`, { token: player.identity?.token });
    redraw(line, h("p", { class: "muted centred", role: "status" }, words.reported));
  });
  const line = actions(button(labelled("flag", words.report), report, "quiet"));
  return [line, tasks.error];
}

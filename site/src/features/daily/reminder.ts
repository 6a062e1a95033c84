import { addDays } from "../../lib/dates";
import { fill, h } from "../../lib/dom";
import { siteUrl } from "../../lib/site";
import type { Needs } from "../../shell/needs";
import { text } from "../../text/text";
import { stack } from "../../ui/blocks";
import { actions, submitButton } from "../../ui/buttons";
import { field, form, linkBox } from "../../ui/forms";
import { Tasks } from "../../ui/tasks";

/** The event is the server's file, so its address works in any browser or calendar, also if this one blocks it. */
export function showReminder({ api, dialogs, today }: Needs<"api" | "dialogs" | "today">): void {
  const [words, tasks, otherWay] = [text.reminder, new Tasks(), stack()];
  const time = h("input", { type: "time", value: "08:00", required: true, oninput: () => fill(otherWay) });
  const add = tasks.of(async () => {
    const address = siteUrl(`/api/v1/reminder.ics?from=${addDays(today.date, 1)}&time=${time.value.slice(0, 5)}`);
    // Were the server out of reach, following the address would replace the game with the browser's own error.
    await api.request("GET", "/health");
    location.assign(address);
    fill(otherWay, field(words.blocked, linkBox(address)));
  });
  const content = [
    h("p", {}, words.pitch),
    field(words.time, time),
    tasks.error,
    actions(submitButton(words.add, "primary")),
  ];
  dialogs.open(words.title, form("stack", add, content, otherWay), { look: "small" });
}

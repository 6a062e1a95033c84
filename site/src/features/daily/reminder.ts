import { addDays } from "../../lib/dates";
import { h } from "../../lib/dom";
import { siteUrl } from "../../lib/site";
import type { Needs } from "../../shell/needs";
import { text } from "../../text/text";
import { actions, submitButton } from "../../ui/buttons";
import { field, form } from "../../ui/forms";
import { download } from "../../ui/share";
import { reminderFile } from "./reminder-file";

export function showReminder({ dialogs, today }: Needs<"dialogs" | "today">): void {
  const words = text.reminder;
  const time = h("input", { type: "time", value: "08:00", required: true });
  const save = () => {
    const event = { title: words.event, url: siteUrl("/"), from: addDays(today.date, 1), time: time.value };
    download("pyramid-daily.ics", "text/calendar", reminderFile(event, today.now));
    dialog.close();
  };
  const content = [h("p", {}, words.pitch), field(words.time, time), actions(submitButton(words.add, "primary"))];
  const dialog = dialogs.open(words.title, form("stack", save, content), { look: "small" });
}

// One league: its tables, and its members.

import { type Period, span } from "../../lib/dates";
import { fill, h } from "../../lib/dom";
import { onShown } from "../../lib/page-events";
import { inviteButtons } from "../../parts/league-invite";
import type { Needs } from "../../shell/needs";
import { text } from "../../text/text";
import { actions } from "../../ui/buttons";
import type { Dialog } from "../../ui/dialogs";
import { choice } from "../../ui/forms";
import { Loader } from "../../ui/loader";
import { playerName } from "../../ui/names";
import { Stepper } from "../../ui/stepper";
import { eventsPage } from "./events";
import { membersPage } from "./members";
import { askLeague, type League } from "./requests";
import { dayTable, standingsTable } from "./tables";

type Context = Needs<"challenges" | "dialogs" | "engine" | "player" | "results" | "show" | "today" | "uploads">;

type Tab = Period | "events" | "members";

export function showLeague(context: Context, { id, name }: Pick<League, "id" | "name">, firstDate?: string): Dialog {
  const { player, dialogs, challenges, today } = context;
  let tab: Tab = "day";
  const title = h("span", {}, playerName(name));
  const page: Loader = new Loader(async () => {
    const [shown, { date }] = [tab, stepper];
    const league = await askLeague<League>(player, id, "GET");
    fill(title, playerName(league.name));
    if (shown === "members") return membersPage(context, league, { onChanged: page.refresh, onLeft: dialog.close });
    if (shown === "events") return eventsPage(context, league, page.refresh);
    const table = await (shown === "day"
      ? dayTable(context, league, date)
      : standingsTable(context, league, shown, date));
    return [table, league.memberCount < 2 && actions(inviteButtons(dialogs, league))];
  });
  const stepper = new Stepper({
    back: text.leagues.earlier,
    forward: text.leagues.later,
    range: () => [challenges.firstDate ?? "", today.date],
    titleOf: (period, date) => titleOf(period, date, today.date),
    onStep: page.restart,
  });
  stepper.show(tab, firstDate ?? today.date);

  function showTab(chosen: Tab): void {
    tab = chosen;
    stepper.element.hidden = tab === "members" || tab === "events";
    if (tab !== "members" && tab !== "events") stepper.show(tab, today.date);
    void page.restart();
  }

  const tabs = choice<Tab>({
    legend: text.leagues.show,
    look: "segments",
    values: ["day", "week", "month", "events", "members"],
    labelOf: (value) => text.leagues.tabs[value],
    chosen: tab,
    change: showTab,
  });
  const dialog = dialogs.open(title, [tabs, stepper.element, page.element], { look: "league" });
  dialog.onClose(today.turned.subscribe(() => showTab(tab)));
  dialog.onClose(onShown(page.refresh));
  return dialog;
}

function titleOf(period: Period, date: string, today: string): string {
  if (period === "day") return date === today ? text.leagues.today : text.format.longDate(date);
  return period === "month" ? text.format.month(date) : text.leagues.week(...span(period, date));
}

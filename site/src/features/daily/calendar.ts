import { dailyAddress } from "../../game/addresses";
import { addDays, dayOfMonth, daysSinceMonday, span } from "../../lib/dates";
import { type Child, fill, h } from "../../lib/dom";
import type { Day } from "../../store/daily";
import { text } from "../../text/text";
import { note } from "../../ui/blocks";
import { type IconName, icon } from "../../ui/icons";
import { redraw } from "../../ui/loader";
import { streakFigures } from "../../ui/score";
import { Stepper } from "../../ui/stepper";
import type { Context } from "../context";
import { nextDailyLine } from "../next-daily";

type Mark = keyof typeof text.calendar.marks;

const icons: Record<Mark, IconName | undefined> = {
  par: "star",
  won: "check",
  late: "clock",
  resigned: "flag",
  struck: "close",
  unplayed: undefined,
};

function markOf(day: Day | undefined): Mark {
  if (!day || day.refusal) return "unplayed";
  if (day.struck) return "struck";
  if (day.outcome === "resigned" && !day.solvedLater) return "resigned";
  if (!day.inStreak) return "late";
  return day.outcome === "won" && day.moves === day.par && !day.assisted ? "par" : "won";
}

/** The dates that can be opened. Tomorrow is among them once it has been begun, from a link. */
function rangeOf({ dailies, today, results, saves }: Context): [first: string, last: string] {
  const tomorrow = addDays(today.date, 1);
  return [dailies.firstDate ?? today.date, results.on(tomorrow) || saves.peek(tomorrow) ? tomorrow : today.date];
}

export function showCalendar(context: Context): void {
  const { dialogs, results, sessions, today } = context;
  const [summary, days] = [h("div"), h("div", { class: "days" })];
  const stepper = new Stepper({
    back: text.calendar.previous,
    forward: text.calendar.next,
    range: () => rangeOf(context),
    titleOf: (_, date) => text.format.month(date),
    onStep: () => redraw(days, monthCells(context, stepper.date)),
  });
  stepper.show("month", sessions.current?.daily?.date ?? today.date);
  const content = [summary, stepper.element, days, legend(), note(nextDailyLine(context), "centred")];
  dialogs.open(text.calendar.title, content).follow([results.changed, today.turned], () => {
    fill(summary, streakFigures(results.streaks()));
    stepper.show("month", stepper.date);
    redraw(days, monthCells(context, stepper.date));
  });
}

function monthCells(context: Context, month: string): Child {
  const [[start, end], [first, last]] = [span("month", month), rangeOf(context)];
  const run = (from: string, length: number) => Array.from({ length }, (_, i) => addDays(from, i));
  const [monday] = span("week", start);
  return [
    run(monday, 7).map((date) => h("small", { "aria-hidden": "true" }, text.format.weekdayInitial(date))),
    run(monday, daysSinceMonday(start)).map(() => h("span")),
    run(start, dayOfMonth(end)).map((date) =>
      date < first || date > last ? h("span", { class: "day" }, dayOfMonth(date)) : dayButton(context, date),
    ),
  ];
}

function dayButton({ results, today, go }: Context, date: string): HTMLElement {
  const mark = markOf(results.on(date));
  const attributes = {
    type: "button",
    class: `day ${mark}`,
    "aria-current": date === today.date && "date",
    "aria-label": text.calendar.day(date, mark),
    onclick: () => go.to(dailyAddress(date, today.date)),
  };
  return h("button", attributes, dayOfMonth(date), iconOf(mark));
}

function iconOf(mark: Mark): Child {
  const name = icons[mark];
  return name && icon(name);
}

function legend(): HTMLElement {
  const usual: Mark[] = ["par", "won", "late", "resigned", "unplayed"];
  const keys = usual.map((mark) =>
    h("li", {}, h("span", { class: `day ${mark}` }, iconOf(mark)), text.calendar.marks[mark]),
  );
  return h("ul", { class: "legend" }, keys);
}

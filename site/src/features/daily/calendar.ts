import { challengeAddress } from "../../game/addresses";
import { allMedals, medalOf } from "../../game/medals";
import { addDays, dayOfMonth, daysIntoWeek, span } from "../../lib/dates";
import { type Child, fill, h } from "../../lib/dom";
import { nextDailyLine } from "../../parts/next-daily";
import type { Needs } from "../../shell/needs";
import { bonusId, dailyId } from "../../store/challenge";
import type { OwnResult } from "../../store/result";
import { text } from "../../text/text";
import { note } from "../../ui/blocks";
import { actions, button, labelled } from "../../ui/buttons";
import { choice } from "../../ui/forms";
import { type IconName, icon } from "../../ui/icons";
import { redraw } from "../../ui/loader";
import { medalArt } from "../../ui/medal-art";
import { streakFigures } from "../../ui/score";
import { Stepper } from "../../ui/stepper";
import { monthBadge } from "./badge";

type Context = Needs<"challenges" | "dialogs" | "go" | "results" | "saves" | "sessions" | "show" | "today">;

type Mark = keyof typeof text.calendar.marks;

const icons: Partial<Record<Mark, IconName>> = {
  resigned: "flag",
  struck: "close",
};

type Series = keyof typeof text.calendar.series;

function markOf(day: OwnResult | undefined, series: Series): Mark {
  if (!day || day.refusal) return "unplayed";
  if (day.struck) return "struck";
  if (day.outcome === "resigned" && !day.solvedLater) return "resigned";
  if (series === "daily" && !day.inStreak) return "late";
  return day.outcome === "won" && day.moves === day.par && !day.assisted ? "par" : "won";
}

/** The dates that can be opened. Tomorrow is among them once it has been begun, from a link. */
function rangeOf({ challenges, today, results, saves }: Context): [first: string, last: string] {
  const tomorrow = addDays(today.date, 1);
  return [
    challenges.firstDate ?? today.date,
    results.on(dailyId(tomorrow)) || saves.peek(dailyId(tomorrow)) ? tomorrow : today.date,
  ];
}

export function showCalendar(context: Context): void {
  const { dialogs, results, sessions, today } = context;
  const [summary, badge, days] = [h("div"), h("div"), h("div", { class: "days" })];
  let series: Series = sessions.current?.challenge?.kind === "bonus" ? "bonus" : "daily";
  const drawMonth = () => {
    fill(badge, monthBadge(context, stepper.date));
    redraw(days, monthCells(context, stepper.date, series));
  };
  const stepper: Stepper = new Stepper({
    back: text.calendar.previous,
    forward: text.calendar.next,
    range: () => rangeOf(context),
    titleOf: (_, date) => text.format.month(date),
    onStep: drawMonth,
  });
  stepper.show("month", sessions.current?.daily?.date ?? today.date);
  const seriesChoice = choice<Series>({
    legend: text.calendar.show,
    look: "segments",
    values: ["daily", "bonus"],
    labelOf: (value) => text.calendar.series[value],
    chosen: series,
    change(value) {
      series = value;
      drawMonth();
    },
  });
  seriesChoice.classList.add("plain");
  const remind = actions(button(labelled("bell", text.reminder.title), () => context.show("reminder"), "quiet"));
  const content = [
    summary,
    stepper.element,
    badge,
    seriesChoice,
    days,
    legend(),
    note(text.badges.points, "centred"),
    note(nextDailyLine(context), "centred"),
    remind,
  ];
  dialogs.open(text.calendar.title, content).follow([results.changed, today.turned], () => {
    fill(summary, streakFigures(results.streaks()));
    stepper.show("month", stepper.date);
    drawMonth();
  });
}

function monthCells(context: Context, month: string, series: Series): Child {
  const [[start, end], [first, last]] = [span("month", month), rangeOf(context)];
  const run = (from: string, length: number) => Array.from({ length }, (_, i) => addDays(from, i));
  const blanks = daysIntoWeek(start, text.format.firstWeekday());
  return [
    run(addDays(start, -blanks), 7).map((date) =>
      h("small", { "aria-hidden": "true" }, text.format.weekdayInitial(date)),
    ),
    run(start, blanks).map(() => h("span")),
    run(start, dayOfMonth(end)).map((date) =>
      date < first || date > last ? h("span", { class: "day" }, dayOfMonth(date)) : dayButton(context, date, series),
    ),
  ];
}

function dayButton({ results, today, go }: Context, date: string, series: Series): HTMLElement {
  const id = series === "bonus" ? bonusId(date) : dailyId(date);
  const day = results.on(id);
  const [mark, medal] = [markOf(day, series), day && medalOf(day)];
  const attributes = {
    type: "button",
    class: `day ${mark}`,
    "aria-current": date === today.date && "date",
    "aria-label": text.calendar.day(date, mark),
    title: medal && text.medals.names[medal],
    onclick: () => go.to(challengeAddress(id, today.date)),
  };
  return h("button", attributes, dayOfMonth(date), medal ? medalArt(medal) : iconOf(mark));
}

function iconOf(mark: Mark): Child {
  const name = icons[mark];
  return name && icon(name);
}

function legend(): HTMLElement {
  const usual: Mark[] = ["won", "late", "resigned"];
  const medals = allMedals.map((medal) => h("li", {}, medalArt(medal), text.medals.terms[medal]));
  const keys = usual.map((mark) =>
    h("li", {}, h("span", { class: `day ${mark}` }, iconOf(mark)), text.calendar.marks[mark]),
  );
  return h("ul", { class: "legend" }, medals, keys);
}

// The dialog with all of Today.
import { medalOf } from "../../game/medals";
import { addDays } from "../../lib/dates";
import { type Child, h } from "../../lib/dom";
import { nextDailyLine } from "../../parts/next-daily";
import type { Needs } from "../../shell/needs";
import { dailyId } from "../../store/challenge";
import { text } from "../../text/text";
import { note, section, stack } from "../../ui/blocks";
import { icon } from "../../ui/icons";
import { itemButton, items } from "../../ui/lists";
import { redraw } from "../../ui/loader";
import { medalArt } from "../../ui/medal-art";
import { playerName } from "../../ui/names";
import { type AgendaNeeds, agenda, agendaSources } from "./agenda";
import type { TodayLine } from "./line";
import type { News } from "./news";

type Context = AgendaNeeds & Needs<"dialogs" | "guard" | "sessions" | "show">;

export function showToday(context: Context, news: News): void {
  const { dialogs, guard } = context;
  const content = stack();
  const dialog = dialogs.open(text.groups.today.title, content, { look: "hub" });
  let drawn: string | undefined;
  dialog.follow([news.changed, ...agendaSources(context)], () => {
    const [toPlay, lines] = [agenda(context), news.lines()];
    // Drawing the same again would lose the focus.
    const key = JSON.stringify([toPlay, lines, context.today.date]);
    if (key === drawn) return;
    if (drawn) guard.arrived(content);
    drawn = key;
    redraw(content, [
      week(context),
      section(text.today.toPlay, items(toPlay.map(line))),
      lines.length > 0 && section(text.today.news, items(lines.map(line))),
      leaderboardLine(context),
      note(nextDailyLine(context), "centred"),
    ]);
  });
  void news.refresh(0);
}

function line({ icon: name, title, detail, isDone, run }: TodayLine): HTMLElement {
  const state = isDone && h("span", { class: "unseen" }, ` (${text.today.done})`);
  const element = itemButton(isDone ? "check" : name, { title: [title, state], detail }, run);
  element.classList.toggle("done", !!isDone);
  return element;
}

/** The last seven dailies, which lead to the calendar. */
function week({ results, today, show }: Context): HTMLElement {
  const days = Array.from({ length: 7 }, (_, i) => {
    const date = addDays(today.date, i - 6);
    const result = results.has(dailyId(date)) && results.on(dailyId(date));
    const medal = result && medalOf(result);
    const mark = medal ? medalArt(medal) : h("i", {}, result && icon("flag"));
    return h("span", { class: date === today.date && "now" }, mark, text.format.weekdayInitial(date));
  });
  const streak = results.streaks().current;
  return h(
    "button",
    { type: "button", class: "week", onclick: () => show("calendar") },
    h("b", {}, text.menu.calendar, icon("forward")),
    streak > 0 && [" ", h("span", { class: "streak" }, icon("flame"), text.menu.streak(streak))],
    h("span", { class: "week-days", "aria-hidden": "true" }, days),
  );
}

/** That of the challenge on the table, or else today's. */
function leaderboardLine({ sessions, challenges, today, show }: Context): Child {
  const challenge = sessions.current?.challenge ?? challenges.known(dailyId(today.date));
  if (!challenge) return undefined;
  const { kind, number = 0, date } = challenge;
  const detail = kind === "daily" ? text.daily.caption(number, date) : playerName(text.challenges.title(challenge));
  return items(itemButton("trophy", { title: text.menu.leaderboard, detail }, () => show("leaderboard", challenge)));
}

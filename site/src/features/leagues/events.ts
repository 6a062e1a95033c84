// A league's events: challenges that its owner schedules, and that only its members see.
import type { Rules } from "../../engine/rules";
import { addDays, dayMs } from "../../lib/dates";
import { type Child, fill, h } from "../../lib/dom";
import { challengeList } from "../../parts/challenge-list";
import { readGoal, readNumber } from "../../parts/deals";
import type { Needs } from "../../shell/needs";
import { text } from "../../text/text";
import { actions, button, labelled, submitButton } from "../../ui/buttons";
import { field, form } from "../../ui/forms";
import { goalChoice, rulesChoice } from "../../ui/game-choices";
import { Tasks } from "../../ui/tasks";
import { isOwner, type League } from "./requests";

type Context = Needs<"challenges" | "dialogs" | "engine" | "player" | "results" | "show" | "today" | "uploads">;

const longestDays = 31;

export async function eventsPage(context: Context, league: League, onScheduled: () => unknown): Promise<Child> {
  const words = text.events;
  const ownsIt = isOwner(context.player, league);
  const schedule = () => showSchedule(context, league, onScheduled);
  return [
    ownsIt && actions(button(labelled("plus", words.schedule), schedule, "primary")),
    await challengeList(context, `/leagues/${league.id}/challenges`, ownsIt ? words.pitch : words.none),
  ];
}

function showSchedule({ player, engine, dialogs, today }: Context, league: League, onScheduled: () => unknown): void {
  const words = text.events;
  const tasks = new Tasks();
  const name = h("input", { type: "text", dir: "auto", autocomplete: "off" });
  const number = h("input", { type: "text", inputmode: "numeric", autocomplete: "off", placeholder: words.secret });
  const opens = h("input", { type: "datetime-local" });
  const closes = h("input", { type: "datetime-local", value: `${addDays(today.date, 7)}T22:00`, required: true });
  const goal = goalChoice("clear");
  let rules: Rules = "classic";

  const send = tasks.of(async () => {
    const [from, until] = [opens.value ? Date.parse(opens.value) : today.now, Date.parse(closes.value)];
    if (until <= Math.max(from, today.now)) throw new Error(words.closesTooSoon);
    if (until - Math.max(from, today.now) > longestDays * dayMs) throw new Error(words.tooLong(longestDays));
    const body = {
      league: league.id,
      name: name.value.trim() || undefined,
      ...(number.value.trim() ? { deal: readNumber(number.value.trim()).deal } : { random: true }),
      rules,
      goal: await readGoal(engine, goal.typed(), text.goals.badPoints),
      opensAt: from > today.now ? new Date(from) : undefined,
      closesAt: new Date(until),
    };
    await player.ask("POST", "/challenges", {
      body,
      wording: { not_found: text.leagues.gone, bad_request: words.refused },
    });
    dialog.closeThen(onScheduled)();
  });

  const dialog = dialogs.open(words.schedule, []);
  const fields = [
    field(words.name, name),
    field(text.freePlay.dealNumber, number, words.dealDetail),
    rulesChoice(rules, (chosen) => {
      rules = chosen;
    }),
    goal.element,
    field(words.opens, opens, words.opensDetail),
    field(words.closes, closes),
  ];
  const foot = h("div", { class: "dialog-foot" }, actions(submitButton(words.submit, "primary")));
  fill(dialog.body, form("stack", send, fields, tasks.error, foot));
}

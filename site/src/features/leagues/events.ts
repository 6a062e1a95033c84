// A league's events: challenges that its owner schedules, and that only its members see.
import type { Schemas } from "../../api/types";
import type { Rules } from "../../engine/rules";
import { challengePath } from "../../game/challenges";
import { addDays, dayMs } from "../../lib/dates";
import { type Child, fill, h } from "../../lib/dom";
import { uniqueId } from "../../lib/id";
import { challengeList } from "../../parts/challenge-list";
import { readGoal, readNumber } from "../../parts/deals";
import type { Needs } from "../../shell/needs";
import { text } from "../../text/text";
import { actions, button, labelled, submitButton } from "../../ui/buttons";
import type { Dialog } from "../../ui/dialogs";
import { field, form } from "../../ui/forms";
import { goalChoice, rulesChoice } from "../../ui/game-choices";
import { lineButton } from "../../ui/lists";
import { Tasks } from "../../ui/tasks";
import { isOwner, type League } from "./requests";

type Context = Needs<"challenges" | "dialogs" | "engine" | "player" | "results" | "show" | "today" | "uploads">;

const [usualDays, longestDays] = [7, 31];

export async function eventsPage(context: Context, league: League, onChanged: () => unknown): Promise<Child> {
  const { player, dialogs, challenges } = context;
  const words = text.events;
  const path = `/leagues/${league.id}/challenges`;
  if (!isOwner(player, league)) return challengeList(context, path, words.none);
  const tasks = new Tasks();
  const cancelButton = (event: Schemas["Challenge"]) => {
    const cancel = tasks.of(async () => {
      if (!(await dialogs.confirm(words.cancel))) return;
      await player.ask("DELETE", challengePath(event.id));
      onChanged();
    });
    const label = words.cancelThis(text.challenges.title(event));
    return !challenges.isClosed(event) && lineButton(text.common.cancel, label, cancel);
  };
  // However the form ends, an event may have been made.
  const schedule = () => showSchedule(context, league).onClose(onChanged);
  return [
    actions(button(labelled("plus", words.schedule), schedule, "primary")),
    tasks.error,
    await challengeList(context, path, words.pitch, cancelButton),
  ];
}

function showSchedule({ player, engine, dialogs, today }: Context, league: League): Dialog {
  const words = text.events;
  const tasks = new Tasks();
  const name = h("input", { type: "text", dir: "auto", autocomplete: "off" });
  const number = h("input", { type: "text", inputmode: "numeric", autocomplete: "off", placeholder: words.secret });
  const usualClose = (date: string) => `${addDays(date, usualDays)}T22:00`;
  const closes = h("input", { type: "datetime-local", value: usualClose(today.date), required: true });
  const opens = h("input", { type: "datetime-local" });
  // A close that the owner chose stays, unless the opening passes it.
  opens.onchange = () => {
    if (closes.value !== closes.defaultValue && closes.value > opens.value) return;
    closes.defaultValue = closes.value = usualClose(opens.value.slice(0, 10) || today.date);
  };
  // However often the form is sent, it makes one event.
  const headers = { "Idempotency-Key": uniqueId() };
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
    const wording = {
      not_found: text.leagues.gone,
      bad_request: words.refused,
      idempotency_key_reused: words.madeAlready,
    };
    await player.ask("POST", "/challenges", { body, headers, wording });
    dialog.close();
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
  return dialog;
}

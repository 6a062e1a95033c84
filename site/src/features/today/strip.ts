// Today at a glance. It lies under the cards, where the tips and the seen cards are once play has begun.
import { fill, h, setAttribute } from "../../lib/dom";
import { onShown } from "../../lib/page-events";
import { anyOf } from "../../lib/signal";
import type { Needs } from "../../shell/needs";
import { isForEveryone } from "../../store/challenge";
import { text } from "../../text/text";
import { icon } from "../../ui/icons";
import { type AgendaNeeds, agenda, agendaSources } from "./agenda";
import type { TodayLine } from "./line";
import type { News } from "./news";

type Context = AgendaNeeds & Needs<"player" | "sessions" | "show">;

const mostNews = 2;

export function startStrip(context: Context, news: News): void {
  const { player, results, sessions, show } = context;
  const strip = h("button", { type: "button", id: "today", hidden: true, onclick: () => show("today") });
  document.getElementById("seen")?.before(strip);

  function draw(): void {
    const lines = isTableIdle(context) && news.lines();
    // A newcomer gets the tips instead.
    setAttribute(strip, "hidden", !lines || (!lines.length && !Object.keys(results.all()).length));
    if (!lines) return;
    void news.refresh();
    const more = lines.length - mostNews;
    const title = h("small", {}, text.groups.today.title);
    const rest = more > 0 && h("span", { class: "badge" }, `+${more}`);
    fill(
      strip,
      h("span", { class: "agenda" }, title, agenda(context).map(tick), rest),
      lines.slice(0, mostNews).map(headline),
      icon("forward"),
    );
  }

  anyOf(sessions.changed, player.changed, news.changed, ...agendaSources(context)).subscribe(draw);
  onShown(draw);
  draw();
}

/** Before the first move of today's daily, and after a win of it or its bonus. */
function isTableIdle({ sessions: { current }, today }: Context): boolean {
  if (!current?.challenge || (current.save.log && !current.isWon)) return false;
  const { id, date } = current.challenge;
  return isForEveryone(id) && date === today.date && (current.isWon || !!current.daily);
}

function headline({ icon: name, title, gist }: TodayLine): HTMLElement {
  return h("span", { class: "headline" }, icon(name), h("span", {}, " ", h("b", {}, title), gist && ` · ${gist}`));
}

function tick({ icon: name, title, isDone }: TodayLine): HTMLElement {
  const state = isDone && h("span", { class: "unseen" }, ` (${text.today.done})`);
  return h("span", { class: isDone && "done" }, icon(isDone ? "check" : name), " ", title, state);
}

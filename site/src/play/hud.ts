// The heading and the counters.
import { shortDate } from "../daily/dates";
import { dailyHistory, hasResult } from "../daily/history";
import { ruleSets } from "../engine/rules";
import type { Save } from "../store/saves";
import { byId, fill, h, setAttribute, setText } from "../ui/dom";
import { difficultyName, duration, grouped } from "../ui/format";
import { afterPaint } from "../ui/schedule";
import { parFound, parOf } from "./par";
import { current, type Session, sessionChanged, stopwatch } from "./session";

export function dealName({ deal, rules }: Save): string {
  return `${deal ? `Deal ${deal}` : "Your deck"} · ${ruleSets[rules].name}`;
}

function heading({ daily, save }: Session): string {
  if (!daily) return dealName(save);
  return [`#${daily.number}`, shortDate(daily.date), difficultyName(daily.difficulty)].filter(Boolean).join(" · ");
}

function badges({ daily, save, view }: Session): string[] {
  const practice = view.status === "won" ? save.practice : daily && hasResult(daily.date);
  return [practice ? "Practice" : save.assisted ? "Assisted" : ""].filter(Boolean);
}

let shownHeading = "";

function showHeading(session: Session | undefined): void {
  const [name, ...tags] = session ? [heading(session), ...badges(session)] : [""];
  if (shownHeading === name + tags) return;
  shownHeading = name + tags;
  fill(
    byId("deal"),
    h("span", {}, name),
    tags.map((tag) => [" ", h("span", { class: "badge" }, tag)]),
  );
  document.title = name ? `Pyramid Daily · ${name}` : "Pyramid Daily";
  setAttribute(byId("to-daily"), "aria-current", !!session?.daily && "page");
  setAttribute(byId("to-free"), "aria-current", !!session && !session.daily && "page");
}

function showCounters(session: Session | undefined): void {
  const passes = session ? ruleSets[session.save.rules].passes : 0;
  const par = session && parOf(session);
  setText(byId("moves"), session ? grouped(session.view.moves) : "–");
  setText(byId("par"), par || "–");
  setText(byId("cards-left"), session?.view.cardsLeft ?? "–");
  setText(byId("passes-left"), passes - (session?.view.pass ?? 0));
  setAttribute(byId("passes"), "hidden", !passes);
}

function showTime(): void {
  const session = current();
  const isOver = session?.view.status === "won";
  setText(byId("time"), session ? duration(isOver ? session.save.elapsedMs : stopwatch.elapsedMs) : "–");
}

export function startHud(): void {
  const update = () => {
    showHeading(current());
    showCounters(current());
    showTime();
  };
  sessionChanged.subscribe(({ kind }) => (kind === "moved" ? afterPaint(update) : update()));
  for (const source of [dailyHistory, parFound]) source.subscribe(update);
  setInterval(showTime, 250);
}

import { goalSize } from "../../engine/goal";
import { ruleSets } from "../../engine/rules";
import type { Session } from "../../game/session";
import { h, setAttribute, setText } from "../../lib/dom";
import { afterPaint } from "../../lib/schedule";
import type { Needs } from "../../shell/needs";
import { text } from "../../text/text";

type Context = Needs<"pars" | "results" | "sessions" | "settings" | "today">;

function counter(id: string, label: string) {
  const value = h("dd", { id }, text.common.blank);
  const name = h("dt", {}, label);
  return {
    name,
    element: h("div", {}, name, value),
    show: (figure: string | number | undefined) => setText(value, figure ?? text.common.blank),
  };
}

/** As a player counts them: the pass under way is one, until its last card has been drawn. */
function passesLeft({ save, view }: Session): number | undefined {
  const { passes } = ruleSets[save.rules];
  return passes ? passes - view.pass + Math.min(view.stock.length, 1) : undefined;
}

export function counters({ sessions, pars, results, settings, today }: Context): HTMLElement {
  const moves = counter("moves", text.common.moves);
  const par = counter("par", text.common.par);
  const cardsLeft = counter("cards-left", text.common.cardsLeft);
  const goal = counter("goal", "");
  const passes = counter("passes-left", text.table.passesLeft);
  const time = counter("time", text.common.time);
  const streak = counter("streak", text.result.streak);

  const drawTime = () => time.show(sessions.current && text.format.duration(sessions.current.elapsedMs));
  const drawGoal = (session: Session | undefined) => {
    const [wanted, lacking] = [session?.save.goal, session?.progress?.lacking];
    setAttribute(cardsLeft.element, "hidden", !!wanted);
    setAttribute(goal.element, "hidden", !wanted);
    if (!wanted) return goal.show("");
    const size = goalSize(wanted);
    const done = size - (lacking ?? size);
    setText(goal.name, text.goals.counter(wanted));
    goal.show(lacking === undefined ? undefined : text.goals.progress(done, size));
    goal.element.style.setProperty("--share", `${(100 * done) / size}%`);
  };
  const draw = () => {
    const session = sessions.current;
    const [fewest, left] = session ? [pars.of(session), passesLeft(session)] : [];
    moves.show(session && text.format.number(session.view.moves));
    par.show(fewest === "unwinnable" ? text.table.noPar : fewest);
    cardsLeft.show(session?.view.cardsLeft);
    drawGoal(session);
    passes.show(left);
    setAttribute(passes.element, "hidden", left === undefined);
    drawTime();
  };
  // These never change with a move, and the streak takes a while to count.
  const drawExtras = () => {
    streak.show(results.streaks().current);
    streak.element.hidden = !sessions.current?.daily;
    time.element.hidden = settings.get().hideClock;
  };
  for (const source of [results.changed, settings.changed, today.turned]) source.subscribe(drawExtras);
  sessions.changed.subscribe(({ kind }) => kind !== "moved" && drawExtras());
  drawExtras();
  const drawSoon = afterPaint(draw);
  sessions.changed.subscribe(({ kind }) => (kind === "moved" ? drawSoon() : draw()));
  pars.found.subscribe(draw);
  setInterval(drawTime, 250);
  for (const { element } of [goal, passes]) element.hidden = true;
  return h(
    "dl",
    { id: "hud" },
    [moves, par, cardsLeft, goal, passes, time, streak].map(({ element }) => element),
  );
}

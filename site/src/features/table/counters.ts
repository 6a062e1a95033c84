import { goalSize } from "../../engine/goal";
import { ruleSets } from "../../engine/rules";
import type { Session } from "../../game/session";
import { type Child, h, setAttribute, setText } from "../../lib/dom";
import type { Needs } from "../../shell/needs";
import { text } from "../../text/text";
import type { Part, TableState } from "./state";
import type { Table } from "./table";

type Context = Needs<"pars" | "results" | "sessions" | "settings">;

function counter(id: string, label: Child) {
  const value = h("dd", { id }, text.common.blank);
  const name = h("dt", {}, label);
  const element = h("div", {}, name, value);
  return {
    name,
    element,
    /** False hides the counter, and undefined leaves it blank. */
    show(figure: string | number | false | undefined) {
      setAttribute(element, "hidden", figure === false);
      if (figure !== false) setText(value, figure ?? text.common.blank);
    },
  };
}

/** As a player counts them: the pass under way is one, until its last card has been drawn. */
function passesLeft({ save, view }: Session): number | false {
  const { passes } = ruleSets[save.rules];
  return passes ? passes - view.pass + Math.min(view.stock.length, 1) : false;
}

export function counters({ sessions, pars, results, settings }: Context, table: Table): Part {
  const explainPar = () => {
    const fewest = sessions.current && pars.of(sessions.current);
    if (fewest) table.say(fewest === "unwinnable" ? text.table.tips.unwinnable : text.table.parIs(fewest), "coach");
  };
  const moves = counter("moves", text.common.moves);
  const par = counter("par", h("button", { type: "button", onclick: explainPar }, text.common.par));
  const cardsLeft = counter("cards-left", text.common.cardsLeft);
  const goal = counter("goal", "");
  const passes = counter("passes-left", text.table.passesLeft);
  const time = counter("time", text.common.time);
  const streak = counter("streak", text.common.streak);

  const drawTime = () =>
    time.show(!settings.get().hideClock && sessions.current && text.format.duration(sessions.current.elapsedMs));
  const drawGoal = (wanted: string, lacking: number | undefined) => {
    const size = goalSize(wanted);
    const done = size - (lacking ?? size);
    setText(goal.name, text.goals.counter(wanted));
    goal.show(lacking === undefined ? undefined : text.goals.progress(done, size));
    goal.element.style.setProperty("--share", `${(100 * done) / size}%`);
  };
  const draw = ({ session }: TableState) => {
    const [fewest, wanted] = [session && pars.of(session), session?.save.goal];
    moves.show(session && text.format.number(session.view.moves));
    par.show(fewest === "unwinnable" ? text.table.noPar : fewest);
    cardsLeft.show(!wanted && session?.view.cardsLeft);
    if (wanted) drawGoal(wanted, session?.progress?.lacking);
    else goal.show(false);
    passes.show(!!session && passesLeft(session));
    streak.show(!!session?.daily && results.streaks().current);
    drawTime();
  };
  setInterval(drawTime, 250);
  const all = [moves, par, cardsLeft, goal, passes, time, streak].map(({ element }) => element);
  return { element: h("dl", { id: "hud" }, all), draw };
}

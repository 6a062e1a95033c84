import { randomAddress, todayAddress } from "../../game/addresses";
import type { Session } from "../../game/session";
import { type Child, fill, h } from "../../lib/dom";
import { isTodayWaiting, nextDailyLine, wayOn } from "../../parts/next-daily";
import type { Needs } from "../../shell/needs";
import { dailyId } from "../../store/challenge";
import { text } from "../../text/text";
import { actions, button } from "../../ui/buttons";
import { type IconName, icon } from "../../ui/icons";
import { type Part, type TableState, unlessSame } from "./state";

type Context = Needs<"go" | "pars" | "results" | "show" | "today">;

/** What the table shows when it has no cards: a game that is won, or why there is none. */
export function panel(context: Context): Part {
  const { pars, today, results } = context;
  const element = h("div", { id: "panel", "aria-live": "polite" });
  const keyOf = ({ session, deadEnd, isCelebrating }: TableState) =>
    session?.isWon
      ? isCelebrating || JSON.stringify([session.save, pars.of(session), today.date, results.has(dailyId(today.date))])
      : deadEnd;
  const draw = ({ session, deadEnd, isCelebrating }: TableState) => {
    if (isCelebrating)
      fill(
        element,
        button(text.table.skip, () => context.show("outcome"), "skip"),
      );
    else fill(element, session?.isWon ? cleared(context, session) : deadEnd && noGame(context, deadEnd));
  };
  return { element, draw: unlessSame(draw, keyOf) };
}

function cleared(context: Context, session: Session): HTMLElement {
  const [{ pars, go, show }, { challenge, daily, view, save }] = [context, session];
  const score = text.table.clearedScore(view.moves, pars.movesOf(session), save.elapsedMs);
  return card(
    "trophy",
    save.goal ? text.goals.reached : text.table.cleared,
    [score, daily && !isTodayWaiting(context, daily.id) && [h("br"), nextDailyLine(context)]],
    button(text.table.seeResult, () => show("outcome"), "primary"),
    challenge ? wayOn(context, challenge) : button(text.table.nextDeal, () => go.to(randomAddress(save))),
  );
}

function noGame({ go }: Context, { title, why, way }: NonNullable<TableState["deadEnd"]>): HTMLElement {
  const { label, run } = way ?? { label: text.menu.today, run: () => go.to(todayAddress) };
  return card("warning", title, why, button(text.table.playFree, go.freePlay, "primary"), button(label, run));
}

function card(name: IconName, title: string, content: Child, ...buttons: Child[]): HTMLElement {
  return h("div", { class: "panel" }, icon(name), h("h2", {}, title), h("p", {}, content), actions(buttons));
}

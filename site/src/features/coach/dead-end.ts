// Says which move lost the game and why, and offers the way back. It never shows a better move.
import { miniBoard } from "../../board/replay";
import { logUpTo } from "../../engine/cards";
import { ruleSets } from "../../engine/rules";
import type { Loss } from "../../engine/types";
import { Practice } from "../../game/practice";
import type { Session } from "../../game/session";
import { type Child, fill, h } from "../../lib/dom";
import type { Needs } from "../../shell/needs";
import { patterns } from "../../store/practice";
import { text } from "../../text/text";
import { note, stack } from "../../ui/blocks";
import { actions, button } from "../../ui/buttons";
import type { Dialog } from "../../ui/dialogs";
import { Loader, redraw } from "../../ui/loader";
import { lossRefusal } from "./permission";

type Context = Needs<
  | "challenges"
  | "dialogs"
  | "engine"
  | "guard"
  | "records"
  | "results"
  | "sessions"
  | "show"
  | "solver"
  | "table"
  | "today"
>;

export function showNoMatches(context: Context, how?: "unasked"): void {
  const { sessions, dialogs, guard, table, show } = context;
  const session = sessions.current;
  if (session?.view.status !== "blocked" || dialogs.isOpen) return;
  const { cardsLeft } = session.view;
  const title = cardsLeft ? text.deadEnd.title : text.table.cleared;
  const dialog = dialogs.open(title, [], { isAboutGame: true, isUnasked: !!how });
  const why = stack(h("p", {}, cardsLeft ? text.deadEnd.looking : text.table.fellShort));
  const ways = actions(
    button(text.deadEnd.backToBoard, dialog.close),
    session.isExtra
      ? button(
          text.table.seeResult,
          dialog.closeThen(() => show("outcome")),
        )
      : button(
          text.table.giveUp,
          dialog.closeThen(() => show(session.isAtStake ? "giveUp" : "gameOver")),
        ),
  );
  fill(dialog.body, why, ways);
  closeOnMove(context, session, dialog);
  // With no move to go back to, the player has to find their own way.
  const [undo, restart] = [dialog.closeThen(() => table.attempt("U")), dialog.closeThen(() => show("restart"))];
  const ownWays = actions(session.view.canUndo && button(text.table.undo, undo), button(text.table.restart, restart));
  const stuck = () => fill(why, h("p", {}, text.deadEnd.stuck), ownWays);
  lossOf(context, session).then((loss) => {
    if (!dialog.isOpen || typeof loss === "string" || !loss.why) return stuck();
    redraw(why, explain(context, session, loss, dialog));
    guard.arrived(dialog.element);
  }, stuck);
}

export function showWhyLost(context: Context): void {
  const { sessions, dialogs } = context;
  const session = sessions.current;
  if (!session) return;
  const loader: Loader = new Loader(async () => {
    const loss = await lossOf(context, session);
    if (typeof loss === "string") return h("p", {}, loss);
    return loss.why && dialog.isOpen ? explain(context, session, loss, dialog) : h("p", {}, text.coach.tooHard);
  });
  const dialog = dialogs.open(text.deadEnd.whyTitle, loader.element, { isAboutGame: true });
  closeOnMove(context, session, dialog);
}

/** Gives the loss, or why it must not be told. It also keeps the game, to come back as a drill. */
async function lossOf(context: Context, { save }: Session): Promise<Loss | string> {
  new Practice(context).noteLoss(save);
  return (await lossRefusal(context, save)) ?? context.solver.search("loss", save);
}

/** Another tab may find the way out. */
function closeOnMove({ sessions }: Context, session: Session, dialog: Dialog): void {
  const { log } = session.save;
  dialog.follow([sessions.changed], () => session.save.log === log || dialog.close());
}

function explain(context: Context, session: Session, loss: Loss, dialog: Dialog): Child {
  const { save } = session;
  const { engine, table, show } = context;
  const [words, lit] = [text.deadEnd, loss.why?.cards ?? []];
  const lostAt = ruleSets[save.rules].passes ? words.lostWithHindsight : words.lostAt;
  const before = { ...save, log: logUpTo(save.log, Math.max(loss.at - 1, 0)) };
  const wayOn = loss.at
    ? button(
        words.goBack(loss),
        dialog.closeThen(() => goBack(context, loss)),
        "primary",
      )
    : button(
        text.table.newGame,
        dialog.closeThen(() => {
          session.resign();
          return show("newGame");
        }),
        "primary",
      );
  const pattern = patterns.find((each) => each === loss.why?.code);
  const lesson = pattern && text.practice.learn(text.practice.patterns[pattern].name);
  table.light(lit);
  return [
    h(
      "p",
      { role: "status" },
      h("b", { class: "own-line" }, loss.at ? lostAt(loss) : words.hopeless),
      " ",
      loss.why && words.proof(loss.why, save.goal),
      lesson && [
        " ",
        h("button", { type: "button", class: "link to-lesson", onclick: () => show("practice", pattern) }, lesson),
      ],
    ),
    h("div", { class: "evidence" }, miniBoard(engine, before, { marked: loss.move, lit })),
    actions(wayOn),
    loss.at > 0 && note(loss.restart ? words.byRestart : words.byUndos(loss), "centred"),
  ];
}

/** The way back is made of ordinary entries, so it costs what they do. */
export function goBack({ table }: Needs<"table">, loss: Loss): void {
  table.attempt(loss.wayBack);
  table.light(loss.why?.cards ?? []);
  table.say(text.deadEnd.isBack(loss), "coach");
}

import { Board } from "../../board/board";
import { h } from "../../lib/dom";
import { afterPaint } from "../../lib/schedule";
import { anyOf } from "../../lib/signal";
import type { Needs, TableControls } from "../../shell/needs";
import { text } from "../../text/text";
import { counters } from "./counters";
import { followKeys } from "./keys";
import { masthead } from "./masthead";
import { announcer, messageLine } from "./message-line";
import { panel } from "./panel";
import { seenStrip } from "./seen-strip";
import type { TableState } from "./state";
import { Table } from "./table";
import { toolbar } from "./toolbar";

type Context = Needs<
  | "challenges"
  | "dialogs"
  | "engine"
  | "go"
  | "guard"
  | "notices"
  | "pars"
  | "player"
  | "results"
  | "saves"
  | "sessions"
  | "settings"
  | "show"
  | "sounds"
  | "stats"
  | "today"
>;

/** Puts the game's page together, and gives the controls that other features use. */
export function mountTable(context: Context, parent: HTMLElement): TableControls {
  const { challenges, dialogs, guard, notices, pars, player, results, settings, today } = context;
  const table: Table = new Table(context, {
    render,
    get board() {
      return board;
    },
    sweep(card) {
      const box = board.boxOf(card);
      if (box) guard.vacated(box);
    },
  });
  const board: Board = new Board(text.board, table);
  const [top, hud, cover] = [masthead(context), counters(context, table), panel(context)];
  const below = [seenStrip(), messageLine(context), toolbar(context, table), announcer()];
  const felt = h("section", { id: "table", "aria-label": text.frame.table }, board.element, cover.element);
  const main = h(
    "main",
    {},
    hud.element,
    felt,
    below.map(({ element }) => element),
  );
  parent.append(top.element, main);

  function render(state: TableState, was: TableState): void {
    const { session, selected, marked, lit, litAs, said } = state;
    const { fanWaste, hand } = settings.get();
    const hadFocus = main.contains(document.activeElement);
    board.show(session && { ...session.save, view: session.view, selected, marked, lit, litAs, fanWaste, hand });
    if (state.isCelebrating && !was.isCelebrating) guard.arrived(cover.element);
    // In a tap's frame only the cards change, so that they set off at once on a slow phone.
    const isTap = state !== was && session === was.session && session && !session.isWon && !said;
    if (isTap) drawPartsSoon();
    else drawParts(hadFocus);
  }

  const drawPartsSoon = afterPaint(drawParts);
  function drawParts(hadFocus = main.contains(document.activeElement)): void {
    if (hadFocus) queueMicrotask(keepFocus);
    for (const part of [top, hud, cover, ...below]) part.draw(table.state);
    notices.refresh();
  }

  /** Finds the focus a new home if what had it has gone. */
  function keepFocus(): void {
    if (dialogs.isOpen || !document.activeElement?.matches("body, :disabled")) return;
    const way = cover.element.querySelector("button");
    if (way) way.focus({ preventScroll: true });
    else board.focus();
  }

  const redraw = () => render(table.state, table.state);
  anyOf(settings.changed, results.changed, player.changed, pars.found, challenges.arrived, today.turned).subscribe(
    redraw,
  );
  dialogs.changed.subscribe(keepFocus);
  followKeys(context, table, board);
  redraw();
  return table;
}

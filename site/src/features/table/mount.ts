import { todayAddress } from "../../game/addresses";
import { h } from "../../lib/dom";
import type { Needs, TableControls } from "../../shell/needs";
import { text } from "../../text/text";
import { button } from "../../ui/buttons";
import { counters } from "./counters";
import { followEnding } from "./ending";
import { followKeys } from "./keys";
import { masthead } from "./masthead";
import { seenStrip } from "./seen-strip";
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
export function mountTable(page: Context, parent: HTMLElement): TableControls {
  const table = new Table(page);
  const felt = h("section", { id: "table", "aria-label": text.frame.table }, table.board.element, table.panel.element);
  const parts = [counters(page), felt, seenStrip(page), table.line.element, toolbar(page, table), table.announcer];
  parent.append(masthead(page), h("main", {}, page.notices.element, parts));
  for (const source of [page.sessions.changed, page.results.changed, page.player.changed, page.today.turned])
    source.subscribe(() => page.notices.refresh());
  followEnding(page, table);
  followKeys(page, table);
  return {
    say: (line, tone, ...actions) => table.line.say(line, tone, ...actions),
    light: (cards) => table.light(cards),
    mark: (move) => table.mark(move),
    attempt: (moves) => table.attempt(moves),
    showDeadEnd(title, why, way = { label: text.menu.today, run: () => page.go.to(todayAddress) }) {
      page.sessions.clear();
      const free = button(text.table.playFree, page.go.freePlay, "primary");
      table.panel.show("warning", title, why, free, button(way.label, way.run));
    },
  };
}

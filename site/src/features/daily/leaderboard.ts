// Everyone's scores for a date: the chart and the table.
import type { Result, Schemas } from "../../api/types";
import { type Child, fill, h } from "../../lib/dom";
import { onShown } from "../../lib/page-events";
import type { Daily, Day } from "../../store/daily";
import { text } from "../../text/text";
import { emptyState, row, section, stack, table } from "../../ui/blocks";
import { actions, button } from "../../ui/buttons";
import { barsByMoves, chart } from "../../ui/chart";
import type { Dialog } from "../../ui/dialogs";
import { Loader, redraw } from "../../ui/loader";
import { nameAmong } from "../../ui/names";
import { timeText } from "../../ui/score";
import { Tasks } from "../../ui/tasks";
import type { Context } from "../context";

type Board = Schemas["Leaderboard"];

/** A row of the table. */
type Entry = Pick<Result, "id" | "player" | "rank" | "outcome" | "moves" | "cardsLeft" | "elapsedMs">;

const [firstPage, laterPages] = [10, 50];

export function showLeaderboard(context: Context, daily: Daily): void {
  const dialog = context.dialogs.open(text.leaderboard.title(daily.number), []);
  fill(dialog.body, leaderboard(context, daily, dialog, "shown").element);
}

/** The player's own rank is fetched with the board, into the history, which is where every screen reads it. */
export function leaderboard(context: Context, daily: Daily, dialog: Dialog, names: "shown" | "folded"): Loader {
  const { results, uploads } = context;
  // It outlasts each load, so that it stays open.
  const folded = h("details");
  const loader = new Loader(async () => {
    const [board] = await Promise.all([fetchPage(context, daily, firstPage), uploads.refreshRank(daily.date)]);
    const mine = ownEntry(context, daily);
    if (!board.players && !mine) return emptyState(text.leaderboard.empty);
    const { scores, heading } = text.leaderboard;
    const list = entries(context, daily, board, mine);
    fill(folded, h("summary", {}, heading), names === "folded" && stack(list));
    return [section(scores, scoreChart(daily, board, mine)), names === "folded" ? folded : section(heading, list)];
  });
  let wasWaiting = uploads.isWaiting(daily.date);
  let wasIn = results.has(daily.date);
  dialog.follow([uploads.changed, results.changed], () => {
    const [isWaiting, isIn] = [uploads.isWaiting(daily.date), results.has(daily.date)];
    if (!isWaiting && (wasWaiting || isIn !== wasIn)) void loader.refresh();
    [wasWaiting, wasIn] = [isWaiting, isIn];
  });
  dialog.onClose(onShown(loader.refresh));
  return loader;
}

function fetchPage({ api }: Context, { date }: Daily, limit: number, cursor?: string): Promise<Board> {
  const query = new URLSearchParams({ limit: String(limit), ...(cursor && { cursor }) });
  // The header keeps the browser from reusing a page from before the player's own upload.
  return api.request("GET", `/daily/${date}/leaderboard?${query}`, { headers: { "Cache-Control": "no-cache" } });
}

function ownEntry({ results, player }: Context, { date }: Daily): Entry | undefined {
  const [day, me]: [Day | undefined, Entry["player"] | undefined] = [results.on(date), player.identity];
  return me && day?.verified?.ranked ? { ...day, ...day.verified, player: me } : undefined;
}

function scoreChart({ par }: Daily, { distribution }: Board, mine: Entry | undefined): HTMLElement {
  // A row that holds the rest of a long tail has no moves of its own, and belongs in the last bar.
  const wins = distribution.flatMap(({ outcome, moves = Infinity, count }): [number, number][] =>
    outcome === "won" ? [[moves, count]] : [],
  );
  const resigned = distribution.reduce((sum, { outcome, count }) => sum + (outcome === "won" ? 0 : count), 0);
  const bars = [
    ...barsByMoves(wins, par, mine?.outcome === "won" ? mine.moves : undefined),
    { label: text.leaderboard.gaveUp, count: resigned, isMine: mine?.outcome === "resigned" },
  ];
  // The board can lag the player's own upload.
  const withMine = bars.map((bar) => ({ ...bar, count: Math.max(bar.count, Number(!!bar.isMine)) }));
  return chart(text.leaderboard.chart, withMine);
}

function entries(context: Context, daily: Daily, first: Board, mine: Entry | undefined): Child {
  const [list, tasks] = [h("div"), new Tasks()];
  const listed: Entry[] = [...first.entries];
  let { next } = first;
  const showMore = tasks.of(async () => {
    const page = await fetchPage(context, daily, laterPages, next);
    listed.push(...page.entries);
    next = page.next;
    draw();
  });
  const more = actions(button(text.leaderboard.more, showMore, "quiet"));

  function draw(): void {
    const shown = listed.map((entry) => (entry.id === mine?.id ? mine : entry));
    if (mine && !shown.includes(mine)) shown.push(mine);
    const rows = shown.map((entry) => entryRow(context, daily, entry, shown));
    const { rank, player, score, time } = text.common;
    fill(list, table([rank, player, score, time], rows, "leaders"));
    if (!next) redraw(more, []);
  }

  draw();
  return [list, tasks.error, more];
}

function entryRow({ dailies, player, show }: Context, daily: Daily, entry: Entry, all: Entry[]): HTMLElement {
  const everyone = all.map((other) => other.player);
  const name = nameAmong(everyone, entry.player, player.identity?.id);
  const onclick = () => show("sharedResult", entry.id);
  const who = dailies.isClosed(daily) ? h("button", { type: "button", class: "link", onclick }, name) : name;
  const cells = [text.format.number(entry.rank ?? 0), who, text.result.score(entry), timeText(entry.elapsedMs)];
  return row(cells, { class: entry.player.id === player.identity?.id && "mine" });
}

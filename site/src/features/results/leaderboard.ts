// Everyone's scores in a challenge: the chart and the table.

import type { Result, Schemas } from "../../api/types";
import { challengeAddress } from "../../game/addresses";
import { type Challenge, isForEveryone } from "../../game/challenges";
import { type Child, fill, h } from "../../lib/dom";
import { onShown } from "../../lib/page-events";
import { siteUrl } from "../../lib/site";
import type { Needs } from "../../shell/needs";
import type { Score } from "../../store/daily";
import { text } from "../../text/text";
import { badge, emptyState, note, row, section, stack, table } from "../../ui/blocks";
import { actions, button, iconButton, labelled } from "../../ui/buttons";
import { barsByMoves, chart } from "../../ui/chart";
import type { Dialog } from "../../ui/dialogs";
import { Loader, redraw } from "../../ui/loader";
import { nameAmong, playerName } from "../../ui/names";
import { timeText } from "../../ui/score";
import { copyButton } from "../../ui/share";
import { Tasks } from "../../ui/tasks";

type Context = Needs<"challenges" | "dialogs" | "go" | "player" | "results" | "show" | "uploads">;

type Board = Schemas["Leaderboard"];

/** A row of the table. */
type Entry = Score & Pick<Result, "id" | "player" | "rank" | "elapsedMs" | "assisted" | "wasStuck" | "log">;

const [firstPage, laterPages] = [10, 50];

export function showLeaderboard(context: Context, challenge: Challenge): void {
  const { dialogs, results, challenges, go } = context;
  const { daily, slot } = challenge;
  const words = text.challenges;
  const dialog = dialogs.open(daily ? text.leaderboard.title(daily.number) : playerName(words.title(challenge)), []);
  const address = challengeAddress(slot);
  const ways = actions(
    button(results.has(slot) ? words.open : words.play, () => go.to(address), results.has(slot) ? "" : "primary"),
    copyButton(dialogs, labelled("link", words.copyLink), () => siteUrl(address)),
  );
  const about = !daily && [note(words.about(challenge, challenges.isClosed(challenge))), ways];
  fill(dialog.body, about, leaderboard(context, challenge, dialog, "shown").element);
}

/** The player's own rank is fetched with the board, into their results, which is where every screen reads it. */
export function leaderboard(context: Context, challenge: Challenge, dialog: Dialog, names: "shown" | "folded"): Loader {
  const { results, uploads } = context;
  const { slot } = challenge;
  // It outlasts each load, so that it stays open.
  const folded = h("details");
  const loader = new Loader(async () => {
    const [board] = await Promise.all([fetchPage(context, challenge, firstPage), uploads.refreshRank(slot)]);
    const mine = ownEntry(context, challenge);
    if (!board.players && !mine) return emptyState(text.leaderboard.empty);
    const { scores, heading } = text.leaderboard;
    const list = entries(context, challenge, board, mine);
    if (!isForEveryone(slot)) return list;
    fill(folded, h("summary", {}, heading), names === "folded" && stack(list));
    return [section(scores, scoreChart(challenge, board, mine)), names === "folded" ? folded : section(heading, list)];
  });
  let wasWaiting = uploads.isWaiting(slot);
  let wasIn = results.has(slot);
  dialog.follow([uploads.changed, results.changed], () => {
    const [isWaiting, isIn] = [uploads.isWaiting(slot), results.has(slot)];
    if (!isWaiting && (wasWaiting || isIn !== wasIn)) void loader.refresh();
    [wasWaiting, wasIn] = [isWaiting, isIn];
  });
  dialog.onClose(onShown(loader.refresh));
  return loader;
}

/** Among friends and in a league, a page comes with its logs as soon as the player may see them. */
function fetchPage({ challenges, results }: Context, challenge: Challenge, limit: number, cursor?: string) {
  const { slot, kind } = challenge;
  const hasPlayed = kind === "friends" && !!results.on(slot)?.verified;
  const route = hasPlayed || (!isForEveryone(slot) && challenges.isClosed(challenge)) ? "games" : "leaderboard";
  const query = new URLSearchParams({ limit: String(limit), ...(cursor && { cursor }) });
  // The header keeps the browser from reusing a page from before the player's own upload.
  return challenges.read<Board>(slot, `/${route}?${query}`, { "Cache-Control": "no-cache" });
}

function ownEntry({ results, player }: Context, { slot }: Challenge): Entry | undefined {
  const [day, me] = [results.on(slot), player.identity];
  return me && day?.verified?.ranked ? { ...day, ...day.verified, player: me } : undefined;
}

function scoreChart({ par }: Challenge, { distribution }: Board, mine: Entry | undefined): HTMLElement {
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

function entries(context: Context, challenge: Challenge, first: Board, mine: Entry | undefined): Child {
  const [list, tasks] = [h("div"), new Tasks()];
  const listed: Entry[] = [...first.entries];
  let { next } = first;
  const showMore = tasks.of(async () => {
    const page = await fetchPage(context, challenge, laterPages, next);
    listed.push(...page.entries);
    next = page.next;
    draw();
  });
  const more = actions(button(text.leaderboard.more, showMore, "quiet"));

  function draw(): void {
    const shown = listed.map((entry) => (entry.id === mine?.id ? { ...entry, ...mine } : entry));
    if (mine && !shown.some(({ id }) => id === mine.id)) shown.push(mine);
    const hasLogs = shown.some(({ log }) => log !== undefined);
    const rows = shown.map((entry) => entryRow(context, challenge, entry, shown, hasLogs));
    const { rank, player, score, time } = text.common;
    fill(list, table([rank, player, score, hasLogs ? text.leagues.watch : time], rows, "leaders"));
    if (!next) redraw(more, []);
  }

  draw();
  return [list, tasks.error, more];
}

function entryRow(context: Context, challenge: Challenge, entry: Entry, all: Entry[], hasLogs: boolean): HTMLElement {
  const { player, show } = context;
  const { log, assisted } = entry;
  const everyone = all.map((other) => other.player);
  const name = nameAmong(everyone, entry.player, player.identity?.id);
  const onclick = () => show("sharedResult", entry.id);
  const who = [h("button", { type: "button", class: "link", onclick }, name), assisted && badge(text.common.assisted)];
  const watch = () =>
    show("watch", text.leaderboard.gameOf(playerName(entry.player.name)), { ...challenge, log: log ?? "" });
  const label = text.leaderboard.watch(entry.player.name || text.common.anonymous);
  const last = hasLogs ? !!log && iconButton("play", label, watch) : timeText(entry.elapsedMs);
  const cells = [text.format.number(entry.rank ?? 0), who, text.result.score(entry), last];
  return row(cells, { class: entry.player.id === player.identity?.id && "mine" });
}

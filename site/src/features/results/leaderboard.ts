// Everyone's scores in a challenge: the chart and the table.

import type { Result, Schemas } from "../../api/types";
import { challengeAddress, sharedChallengeAddress } from "../../game/addresses";
import { type Challenge, isDaily } from "../../game/challenges";
import { crowd } from "../../game/results";
import { type Child, fill, h } from "../../lib/dom";
import { onShown } from "../../lib/page-events";
import { siteUrl } from "../../lib/site";
import type { Needs } from "../../shell/needs";
import { isForEveryone } from "../../store/challenge";
import type { Score } from "../../store/result";
import { text } from "../../text/text";
import { badge, emptyState, note, row, section, table } from "../../ui/blocks";
import { actions, button, iconButton, labelled } from "../../ui/buttons";
import { barsByMoves, chart } from "../../ui/chart";
import type { Dialog } from "../../ui/dialogs";
import { Loader } from "../../ui/loader";
import { nameAmong, playerName } from "../../ui/names";
import { copyButton } from "../../ui/share";

type Context = Needs<"challenges" | "dialogs" | "go" | "player" | "results" | "show" | "uploads">;

type Board = Schemas["Leaderboard"];

/** A row of the table. */
type Entry = Score & Pick<Result, "id" | "player" | "rank" | "assisted" | "wasStuck" | "log">;

const [firstRows, moreRows, longestPage] = [10, 50, 100];

export function showLeaderboard(context: Context, challenge: Challenge): void {
  const { dialogs, results, challenges, go } = context;
  const { id } = challenge;
  const words = text.challenges;
  const dialog = dialogs.open(
    isDaily(challenge) ? text.leaderboard.title(challenge.number) : playerName(words.title(challenge)),
    [],
  );
  const address = challengeAddress(id);
  const ways = actions(
    button(results.has(id) ? words.open : words.play, () => go.to(address), results.has(id) ? "" : "primary"),
    copyButton(dialogs, labelled("link", words.copyLink), () => siteUrl(sharedChallengeAddress(id))),
  );
  const about = !isDaily(challenge) && [note(words.about(challenge, challenges.isClosed(challenge))), ways];
  fill(dialog.body, about, leaderboard(context, challenge, dialog).element);
}

/** The player's own rank is fetched with the board, into their results, which is where every screen reads it. */
function leaderboard(context: Context, challenge: Challenge, dialog: Dialog): Loader {
  const { results, uploads } = context;
  const { id } = challenge;
  let rows = firstRows;
  // Every row is fetched again, as those in view may have moved down since.
  const more = button(
    text.leaderboard.more,
    async () => {
      rows += moreRows;
      await loader.refresh();
      more.focus({ preventScroll: true });
    },
    "quiet",
  );
  const loader: Loader = new Loader(async () => {
    const [board] = await Promise.all([fetchTop(context, challenge, rows), uploads.refreshRank(id)]);
    const mine = ownEntry(context, challenge);
    if (!board.players && !mine) return emptyState(text.leaderboard.empty);
    const list = [entryTable(context, challenge, board.entries, mine), !!board.next && actions(more)];
    return [board.players >= crowd && section(text.leaderboard.scores, scoreChart(challenge, board, mine)), list];
  });
  let wasWaiting = uploads.isWaiting(id);
  let wasIn = results.has(id);
  dialog.follow([uploads.changed, results.changed], () => {
    const [isWaiting, isIn] = [uploads.isWaiting(id), results.has(id)];
    if (!isWaiting && (wasWaiting || isIn !== wasIn)) void loader.refresh();
    [wasWaiting, wasIn] = [isWaiting, isIn];
  });
  dialog.onClose(onShown(loader.refresh));
  return loader;
}

async function fetchTop(context: Context, challenge: Challenge, rows: number): Promise<Board> {
  const board = await fetchPage(context, challenge, Math.min(rows, longestPage));
  while (board.next && board.entries.length < rows) {
    const page = await fetchPage(context, challenge, Math.min(rows - board.entries.length, longestPage), board.next);
    board.entries.push(...page.entries);
    board.next = page.next;
  }
  return board;
}

/** Among friends and in a league, a page comes with its logs as soon as the player may see them. */
function fetchPage({ challenges, results }: Context, challenge: Challenge, limit: number, cursor?: string) {
  const { id, kind } = challenge;
  const hasPlayed = kind === "friends" && !!results.on(id)?.verified;
  const route = hasPlayed || (!isForEveryone(id) && challenges.isClosed(challenge)) ? "games" : "leaderboard";
  const query = new URLSearchParams({ limit: String(limit), ...(cursor && { cursor }) });
  // The header keeps the browser from reusing a page from before the player's own upload.
  return challenges.read<Board>(id, `/${route}?${query}`, { "Cache-Control": "no-cache" });
}

function ownEntry({ results, player }: Context, { id }: Challenge): Entry | undefined {
  const [day, me] = [results.on(id), player.identity];
  if (!me || !day?.verified?.ranked) return undefined;
  const name = player.isAnonymous && isForEveryone(id) ? "" : me.name;
  return { ...day, ...day.verified, player: { id: me.id, name } };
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

/** The player's row has the board's rank, so that the table adds up. It comes last if it is further down. */
function entryTable(context: Context, challenge: Challenge, listed: Entry[], mine: Entry | undefined): HTMLElement {
  const shown = listed.map((entry) => (entry.id === mine?.id ? { ...entry, player: mine.player } : entry));
  if (mine && !shown.some(({ id }) => id === mine.id)) shown.push(mine);
  const hasLogs = shown.some(({ log }) => log !== undefined);
  const rows = shown.map((entry) => entryRow(context, challenge, entry, shown, hasLogs));
  const { rank, player, score } = text.common;
  return table([rank, player, score, ...(hasLogs ? [text.leagues.watch] : [])], rows, "leaders");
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
  const cells: Child[] = [text.format.number(entry.rank ?? 0), who, text.result.score(entry)];
  if (hasLogs) cells.push(!!log && iconButton("play", label, watch));
  return row(cells, { class: entry.player.id === player.identity?.id && "mine" });
}

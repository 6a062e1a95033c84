// A list of challenges, a page at a time. The player's own and a league's events look alike.

import type { Schemas } from "../api/types";
import { unlessClear } from "../engine/goal";
import { type Child, h } from "../lib/dom";
import { waitUntil } from "../lib/schedule";
import type { Needs } from "../shell/needs";
import { text } from "../text/text";
import { emptyState, stack } from "../ui/blocks";
import { actions, button } from "../ui/buttons";
import { item, itemButton, items } from "../ui/lists";
import { redraw } from "../ui/loader";
import { inSentence, playerName } from "../ui/names";
import { Tasks } from "../ui/tasks";

type Context = Needs<"challenges" | "player" | "results" | "show" | "today" | "uploads">;

type Listed = Schemas["Challenge"];

/** Gives a control to stand beside a challenge's line. */
type Control = (listed: Listed) => Child;

/** `none` is what it says if there are none. */
export async function challengeList(context: Context, path: string, none: string, control?: Control): Promise<Child> {
  const { player } = context;
  if (!player.identity) return emptyState(none);
  const [list, tasks] = [items(), new Tasks()];
  const more = actions(button(text.leaderboard.more, tasks.of(addPage), "quiet"));
  let cursor: string | undefined;

  async function addPage(): Promise<void> {
    const query = new URLSearchParams({ limit: "20", ...(cursor && { cursor }) });
    const { entries, next } = await player.ask<Schemas["Challenges"]>("GET", `${path}?${query}`);
    list.append(...entries.map((entry) => line(context, entry, control)));
    cursor = next;
    if (!next) redraw(more, []);
  }

  await addPage();
  return list.firstChild || cursor ? stack(list, tasks.error, more) : emptyState(none);
}

/** Draws a line afresh once its challenge has opened. */
async function openInTime(context: Context, waiting: HTMLElement, listed: Listed, control?: Control): Promise<void> {
  if (!(await waitUntil(listed.opensAt, context.today, () => waiting.isConnected))) return;
  const opened = await context.challenges.read<Listed>(listed.id).catch(() => listed);
  waiting.replaceWith(line(context, opened, control));
}

function line(context: Context, listed: Listed, control?: Control): HTMLElement {
  const { challenges, results, uploads, show } = context;
  const { deck, result, answeredBy = [], players = 0 } = listed;
  const words = text.challenges;
  const named = { ...listed, goal: unlessClear(listed.goal) };
  const title = playerName(words.title(named));
  const terms = h("span", { class: "own-line" }, words.terms(named));
  if (!deck) {
    const waiting = item("clock", { title, detail: [terms, words.opens(listed.opensAt)] }, control?.(listed));
    void openInTime(context, waiting, listed, control);
    return waiting;
  }

  if (result && !uploads.isWaiting(listed.id)) results.takeResult({ ...result, challenge: listed.id });
  // Kept now, so that the coach is locked on its deal wherever that is opened.
  const challenge = challenges.keep({ ...listed, deck });
  const others = players - Number(!!result?.ranked);
  const state = challenges.isClosed(listed) ? words.missed : words.toPlay(listed.closesAt);
  const mine = result ? words.yours(text.result.score(results.on(listed.id) ?? result), result.rank) : state;
  const names = answeredBy.map(({ name }) => inSentence(name || text.common.anonymous));
  const detail = [terms, h("span", { class: "own-line" }, mine), words.answeredBy(names, others)];
  return itemButton("target", { title, detail }, () => show("leaderboard", challenge), control?.(listed));
}

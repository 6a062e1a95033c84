// The games that the player left for others, and the way back to them.

import { movesOf } from "../../engine/cards";
import { challengeAddress, freeAddress } from "../../game/addresses";
import { unfinishedGames } from "../../game/unfinished";
import { h } from "../../lib/dom";
import { gameName } from "../../parts/game-name";
import type { Needs } from "../../shell/needs";
import { dateOfDaily } from "../../store/challenge";
import type { Save } from "../../store/save";
import { text } from "../../text/text";
import { emptyState } from "../../ui/blocks";
import { itemButton, items, lineButton } from "../../ui/lists";
import { redraw } from "../../ui/loader";

type Context = Needs<"challenges" | "dialogs" | "engine" | "go" | "results" | "saves" | "sessions" | "today">;

export function showUnfinishedGames(context: Context): void {
  const { dialogs, saves } = context;
  const list = h("div");
  dialogs.open(text.freePlay.unfinished.title, list).follow([saves.changed], () => {
    const lines = unfinishedGames(context).map((save) => line(context, save));
    redraw(list, lines.length ? items(lines) : emptyState(text.freePlay.unfinished.none));
  });
}

function line(context: Context, save: Save): HTMLElement {
  const { sessions, results, engine, today, go } = context;
  const { challenge } = save;
  const cardsLeft = (save.view ?? engine.viewOf(save))?.cardsLeft ?? 0;
  const detail = text.freePlay.unfinished.progress(movesOf(save.log).length, cardsLeft, save.savedAt);
  const resume = () => {
    sessions.bringForward(save);
    return go.to(challenge ? challengeAddress(challenge, today.date) : freeAddress(save));
  };
  // Discarding a game that is at stake would be a restart that costs no move.
  const discard = (!challenge || results.has(challenge)) && discardButton(context, save);
  const picture = challenge && dateOfDaily(challenge) ? "sun" : "cards";
  return itemButton(picture, { title: gameName(context, save), detail }, resume, discard);
}

function discardButton(context: Context, save: Save): HTMLElement {
  const { dialogs, sessions } = context;
  const [words, name] = [text.freePlay.unfinished, gameName(context, save)];
  return lineButton(words.discard, words.discardThis(name), async () => {
    const question = { title: words.discardTitle, warning: words.discardText(name), yes: words.discard };
    if (await dialogs.confirm(question)) sessions.discard(save);
  });
}

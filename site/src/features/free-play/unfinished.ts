// The games that the player left for others, and the way back to them.

import { movesOf } from "../../engine/cards";
import { challengeAddress, freeAddress } from "../../game/addresses";
import { unfinishedGames } from "../../game/unfinished";
import { isDate } from "../../lib/dates";
import { type Child, h } from "../../lib/dom";
import { gameName } from "../../parts/game-name";
import type { Needs } from "../../shell/needs";
import { freeSlots } from "../../store/save";
import type { SlotGame } from "../../store/saves";
import { text } from "../../text/text";
import { emptyState } from "../../ui/blocks";
import { itemButton, items, lineButton } from "../../ui/lists";
import { redraw } from "../../ui/loader";

type Context = Needs<"challenges" | "dialogs" | "engine" | "go" | "results" | "saves" | "today">;

export function showUnfinishedGames(context: Context): void {
  const { dialogs, saves } = context;
  const list = h("div");
  dialogs.open(text.freePlay.unfinished.title, list).follow([saves.shelfChanged, saves.slotChanged], () => {
    const lines = unfinishedGames(context).map((game) =>
      line(context, game, game.isShelved && discardButton(context, game)),
    );
    redraw(list, lines.length ? items(lines) : emptyState(text.freePlay.unfinished.none));
  });
}

function line(context: Context, game: SlotGame, control?: Child): HTMLElement {
  const { saves, engine, today, go } = context;
  const { slot, save } = game;
  const cardsLeft = (save.view ?? engine.viewOf(save))?.cardsLeft ?? 0;
  const detail = text.freePlay.unfinished.progress(movesOf(save.log).length, cardsLeft, save.savedAt);
  const resume = () => {
    saves.put(slot, saves.withMark(save));
    return go.to(freeSlots.includes(slot) ? freeAddress(save) : challengeAddress(slot, today.date));
  };
  return itemButton(isDate(slot) ? "sun" : "cards", { title: gameName(context, game), detail }, resume, control);
}

function discardButton(context: Context, game: SlotGame): HTMLElement {
  const { dialogs, saves } = context;
  const [words, name] = [text.freePlay.unfinished, gameName(context, game)];
  return lineButton(words.discard, words.discardThis(name), async () => {
    const question = { title: words.discardTitle, warning: words.discardText(name), yes: words.discard };
    if (await dialogs.confirm(question)) saves.unshelve(game.slot, game.save);
  });
}

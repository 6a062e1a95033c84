// The games that the player left for others, and the way back to them.

import { movesOf } from "../../engine/cards";
import { challengeAddress, freeAddress } from "../../game/addresses";
import { isDate } from "../../lib/dates";
import { type Child, h } from "../../lib/dom";
import { freeSlots, isUnfinished } from "../../store/save";
import type { SlotGame } from "../../store/saves";
import { text } from "../../text/text";
import { emptyState } from "../../ui/blocks";
import { itemButton, items, lineButton } from "../../ui/lists";
import { redraw } from "../../ui/loader";
import type { Context } from "../context";

export function showUnfinishedGames(context: Context): void {
  const { dialogs, saves } = context;
  const list = h("div");
  dialogs.open(text.freePlay.unfinished.title, list).follow([saves.shelfChanged, saves.slotChanged], () => {
    const held = freeSlots.flatMap((slot) => {
      const save = saves.peek(slot);
      return save && isUnfinished(save) ? { slot, save } : [];
    });
    const lines = [
      ...held.map((game) => line(context, game)),
      ...saves.shelved().map((game) => line(context, game, discardButton(context, game))),
    ];
    redraw(list, lines.length ? items(lines) : emptyState(text.freePlay.unfinished.none));
  });
}

function nameOf({ slot, save }: SlotGame): string {
  return isDate(slot) ? text.freePlay.unfinished.daily(slot) : text.freePlay.dealName(save);
}

function line({ saves, engine, today, go }: Context, game: SlotGame, control?: Child): HTMLElement {
  const { slot, save } = game;
  const cardsLeft = (save.view ?? engine.viewOf(save))?.cardsLeft ?? 0;
  const detail = text.freePlay.unfinished.progress(movesOf(save.log).length, cardsLeft, save.savedAt);
  const resume = () => {
    saves.put(slot, saves.withMark(save));
    return go.to(freeSlots.includes(slot) ? freeAddress(save) : challengeAddress(slot, today.date));
  };
  return itemButton(isDate(slot) ? "sun" : "cards", { title: nameOf(game), detail }, resume, control);
}

function discardButton({ dialogs, saves }: Context, game: SlotGame): HTMLElement {
  const words = text.freePlay.unfinished;
  return lineButton(words.discard, words.discardThis(nameOf(game)), async () => {
    const question = { title: words.discardTitle, warning: words.discardText(nameOf(game)), yes: words.discard };
    if (await dialogs.confirm(question)) saves.unshelve(game.slot, game.save);
  });
}

// Free play: a way into a game, those that the player left for others, and the tools.

import { movesOf } from "../../engine/cards";
import { challengeAddress, freeAddress } from "../../game/addresses";
import { unfinishedGames } from "../../game/unfinished";
import { fill } from "../../lib/dom";
import { isEmbedded } from "../../lib/site";
import { gameName } from "../../parts/game-name";
import type { Needs } from "../../shell/needs";
import { dateOfDaily } from "../../store/challenge";
import type { Save } from "../../store/save";
import { text } from "../../text/text";
import { section, stack } from "../../ui/blocks";
import { actions, button } from "../../ui/buttons";
import type { Dialog } from "../../ui/dialogs";
import type { IconName } from "../../ui/icons";
import { itemButton, items, lineButton } from "../../ui/lists";
import { redraw } from "../../ui/loader";

type Context = Needs<"challenges" | "dialogs" | "engine" | "go" | "results" | "saves" | "sessions" | "show" | "today">;

export function showFreePlay(context: Context): void {
  const { dialogs, saves, go, show } = context;
  const dialog = dialogs.open(text.menu.freePlay, []);
  const unfinished = stack();
  const ways = actions(
    button(text.freePlay.playRandom, go.randomDeal, "primary"),
    button(
      text.freePlay.choose,
      dialog.closeThen(() => show("newGame")),
    ),
  );
  fill(dialog.body, ways, unfinished, section(text.groups.tools, tools(context, dialog)));
  dialog.follow([saves.changed], () => {
    const lines = unfinishedGames(context).map((save) => line(context, save));
    redraw(unfinished, lines.length > 0 && section(text.freePlay.unfinished.title, items(lines)));
  });
}

function tools({ sessions, show }: Context, dialog: Dialog): HTMLElement {
  const words = text.coach.solution;
  const tool = (name: IconName, title: string, screen: "review" | "solution" | "gameLog") =>
    itemButton(
      name,
      { title },
      dialog.closeThen(() => show(screen)),
    );
  return items(
    !!sessions.current?.save.log && tool("compass", text.menu.review, "review"),
    !!sessions.current && !sessions.current.challenge && tool("hint", words.show, "solution"),
    tool("play", text.menu.gameLog, "gameLog"),
    !isEmbedded() && itemButton("key", words.solver, () => location.assign("solver")),
  );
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

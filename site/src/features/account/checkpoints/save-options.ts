import { miniBoard } from "../../../board/replay";
import { h } from "../../../lib/dom";
import { gameName } from "../../../parts/game-name";
import { dateOfDaily } from "../../../store/challenge";
import type { Save } from "../../../store/save";
import { text } from "../../../text/text";
import { badge, figures, note } from "../../../ui/blocks";
import { actions, button } from "../../../ui/buttons";
import type { Dialog } from "../../../ui/dialogs";
import type { AccountNeeds } from "../needs";

type Context = AccountNeeds<"account" | "challenges" | "dialogs" | "engine" | "results" | "today">;

interface SaveOptions {
  mine: Save;
  theirs: Save;
  /** The dialog is taking the place of one that showed an older save of the account's. */
  hasChanged?: boolean;
  choose(kept: Save): void;
}

/** A game as the catalogue's sentences take it. */
export function gameIn({ today }: Context, { challenge }: Save): Parameters<typeof text.saves.two>[0] {
  const date = challenge && dateOfDaily(challenge);
  if (!date) return challenge ? "challenge" : "free";
  return date === today.date ? "today" : { date };
}

export function showSaveOptions(context: Context, { mine, theirs, hasChanged, choose }: SaveOptions): Dialog {
  const { dialogs, results, account, engine } = context;
  const words = text.saves;

  function option(save: Save, { title, keep }: typeof words.mine): HTMLElement {
    const view = engine.viewOf(save);
    const onclick = () => {
      choose(save);
      dialog.close();
      // The account need not wait for the next batch to hear of it.
      void account.checkpoints.saveAll();
    };
    return h(
      "div",
      { role: "group", "aria-label": title },
      h("h3", {}, title, save.assisted && badge(text.common.assisted)),
      miniBoard(engine, save),
      figures([text.common.moves, view?.moves], [text.common.cardsLeft, view?.cardsLeft]),
      note([
        !dateOfDaily(save.challenge ?? "") && [gameName(context, save), h("br")],
        !!save.savedAt && words.savedAt(save.savedAt),
      ]),
      button(keep, onclick, "primary"),
    );
  }

  const content = [
    hasChanged && h("p", { class: "upload waiting", role: "alert" }, words.changed),
    h("p", {}, words.differ(gameIn(context, mine))),
    !!mine.challenge && results.has(mine.challenge) && h("p", {}, words.resultStands),
    h("div", { class: "save-options" }, option(mine, words.mine), option(theirs, words.theirs)),
    actions(button(words.later, () => dialog.close(), "quiet")),
  ];
  const dialog = dialogs.open(words.title, content, { look: "wide", isUnasked: true });
  return dialog;
}

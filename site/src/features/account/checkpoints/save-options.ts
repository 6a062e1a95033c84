import { miniBoard } from "../../../board/replay";
import { isDate } from "../../../lib/dates";
import { h } from "../../../lib/dom";
import { gameName } from "../../../parts/game-name";
import { freeSlots, type Save, type Slot } from "../../../store/save";
import { text } from "../../../text/text";
import { badge, figures, note } from "../../../ui/blocks";
import { actions, button } from "../../../ui/buttons";
import type { Dialog } from "../../../ui/dialogs";
import type { AccountNeeds } from "../needs";

type Context = AccountNeeds<"account" | "challenges" | "dialogs" | "engine" | "results" | "today">;

interface SaveOptions {
  slot: Slot;
  mine: Save;
  theirs: Save;
  /** The dialog is taking the place of one that showed an older save of the account's. */
  hasChanged?: boolean;
  choose(kept: Save): void;
}

/** A slot as the catalogue's sentences take it. */
export function gameIn({ today }: Context, slot: Slot): Parameters<typeof text.saves.two>[0] {
  if (!isDate(slot)) return freeSlots.includes(slot) ? "free" : "challenge";
  return slot === today.date ? "today" : { date: slot };
}

export function showSaveOptions(context: Context, { slot, mine, theirs, hasChanged, choose }: SaveOptions): Dialog {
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
      h("h3", {}, title, view?.status === "won" && badge(words.won), save.assisted && badge(text.common.assisted)),
      miniBoard(engine, save),
      figures([text.common.moves, view?.moves], [text.common.cardsLeft, view?.cardsLeft]),
      note([
        !isDate(slot) && [gameName(context, { slot, save }), h("br")],
        !!save.savedAt && words.savedAt(save.savedAt),
      ]),
      button(keep, onclick, "primary"),
    );
  }

  const content = [
    hasChanged && h("p", { class: "upload waiting", role: "alert" }, words.changed),
    h("p", {}, words.differ(gameIn(context, slot))),
    results.has(slot) && h("p", {}, words.resultStands),
    h("div", { class: "save-options" }, option(mine, words.mine), option(theirs, words.theirs)),
    actions(button(words.later, () => dialog.close(), "quiet")),
  ];
  const dialog = dialogs.open(words.title, content, { look: "wide", isUnasked: true });
  return dialog;
}

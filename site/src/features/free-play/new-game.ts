import { maxDeal } from "../../engine/deal";
import { freeAddress } from "../../game/addresses";
import { type Child, h, setAttribute, setText } from "../../lib/dom";
import { textOf } from "../../lib/files";
import { randomDeal, readDeck, readGoal, readNumber } from "../../parts/deals";
import type { Needs } from "../../shell/needs";
import { isUnfinished, type NamedDeal, newSave } from "../../store/save";
import { text } from "../../text/text";
import { note } from "../../ui/blocks";
import { actions, button, submitButton } from "../../ui/buttons";
import { field, form, toggle } from "../../ui/forms";
import { goalChoice, rulesChoice } from "../../ui/game-choices";
import { Tasks } from "../../ui/tasks";

type Context = Needs<"dialogs" | "engine" | "go" | "saves" | "sessions" | "settings" | "solver">;

const largestFile = 256 * 1024;

type Box = HTMLInputElement | HTMLTextAreaElement;

export function showNewGame(context: Context): void {
  const { settings, sessions, engine, dialogs, go } = context;
  const words = text.freePlay;
  const tasks = new Tasks();
  const typing = { autocomplete: "off", spellcheck: "false", "aria-describedby": tasks.error.id };
  const number = h("input", { type: "text", inputmode: "numeric", placeholder: words.random, ...typing });
  const deck = h("textarea", { rows: 4, autocapitalize: "off", placeholder: words.deckExample, ...typing });
  // A free game that came by a link has rules, a goal and a grade of its own, which the next deal keeps.
  const last = sessions.current && !sessions.current.challenge ? sessions.current.save : settings.get();
  let { rules } = last;
  const goal = goalChoice(last.goal ?? "clear");
  const grade = gradeChoice(last.grade);
  const start = submitButton(words.deal, "primary");

  /** Reads a box, and points it out if it is at fault. */
  async function from<T>(box: Box, read: () => T | Promise<T>): Promise<T> {
    for (const each of [number, deck]) setAttribute(each, "aria-invalid", false);
    try {
      return await read();
    } catch (error) {
      setAttribute(box, "aria-invalid", "true");
      box.closest("details")?.setAttribute("open", "");
      box.focus();
      throw error;
    }
  }

  async function chosenDeal(): Promise<NamedDeal> {
    const terms = { rules, goal: await readGoal(engine, goal.typed(), text.goals.badPoints) };
    const hasDeck = !!deck.value.trim();
    const numbered = () => {
      if (hasDeck) throw new Error(words.notBoth);
      return readNumber(number.value.trim());
    };
    if (number.value.trim()) return { ...terms, ...(await from(number, numbered)) };
    if (hasDeck) return { ...terms, deck: await from(deck, () => readDeck(engine, deck.value)) };
    return randomDeal(context, terms, grade.chosen());
  }

  const deal = tasks.of(async () => {
    setText(start, words.dealing);
    const chosen = await chosenDeal().finally(() => setText(start, words.deal));
    if (!dialog.isOpen) return;
    // Only now, or a goal that no deal can reach would be the next random deal's too.
    settings.change({ rules, goal: chosen.goal ?? "clear", grade: grade.chosen() });
    sessions.bringForward(newSave(chosen));
    await go.to(freeAddress(chosen));
  });

  const openFile = (file: File) =>
    tasks.of(async () => {
      deck.value = await from(deck, async () => {
        if (file.size > largestFile) throw new Error(words.fileTooLarge(file.name));
        return readDeck(engine, await textOf(file));
      });
    })();

  const content = form(
    "stack",
    deal,
    rulesChoice(rules, (chosen) => {
      rules = chosen;
    }),
    goal.element,
    grade.element,
    field(words.dealNumber, number, words.dealNumberDetail(maxDeal)),
    toggle(words.winnableOnly, words.winnableOnlyDetail, settings.get().winnableOnly, (winnableOnly) =>
      settings.change({ winnableOnly }),
    ),
    h("details", {}, h("summary", {}, words.paste), field(words.deck, deck, words.deckDetail), filePicker(openFile)),
    tasks.error,
    keptNote(context),
    h("div", { class: "dialog-foot" }, actions(start)),
  );
  const dialog = dialogs.open(words.newGame, content);
}

function gradeChoice(grade = 0): { element: HTMLElement; chosen(): number | undefined } {
  const options = [0, 1, 2, 3, 4, 5].map((value) =>
    h("option", { value }, value ? text.stats.grade(value) : text.practice.anyGrade),
  );
  const select = h("select", {}, options);
  select.value = String(grade);
  const element = field(text.practice.difficulty, select, text.freePlay.winnableOnlyDetail);
  return { element, chosen: () => Number(select.value) || undefined };
}

function filePicker(open: (file: File) => unknown): Child {
  const onchange = () => {
    const file = input.files?.[0];
    // Choosing the same file again, once it is mended, must count as a change.
    input.value = "";
    if (file) open(file);
  };
  const input = h("input", { type: "file", hidden: true, onchange });
  return [input, button(text.freePlay.openFile, () => input.click(), "quiet")];
}

function keptNote({ saves }: Context): Child {
  const held = saves.latestFree();
  return held && isUnfinished(held) && note(text.freePlay.willKeep(held));
}

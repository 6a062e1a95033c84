// The dialogs that say what game it is: its rules and goal, how far it has got, or all its cards as text.
import { cardValue, ranks } from "../../engine/cards";
import { goalSize, rankHunted } from "../../engine/goal";
import { lay } from "../../engine/position";
import type { Rules } from "../../engine/rules";
import { fill, h, setAttribute } from "../../lib/dom";
import { parseWhole } from "../../lib/numbers";
import type { Needs } from "../../shell/needs";
import { words } from "../../text/solver";
import { text } from "../../text/text";
import { note, stack } from "../../ui/blocks";
import { actions, button, submitButton } from "../../ui/buttons";
import { choice, field, form } from "../../ui/forms";
import { Tasks } from "../../ui/tasks";
import { hasWork, isGoal, workIn } from "./address";
import type { Entry } from "./entry";
import { passesToChoose, type Sheet, type Stage, sheetOf } from "./sheet";
import { isForMost, refusalText } from "./wording";

type Context = Needs<"dialogs" | "engine">;

const tile = ({ name, summary }: { name: string; summary: string }) => [h("b", {}, name), h("small", {}, summary)];
const foot = (control: HTMLElement) => h("div", { class: "dialog-foot" }, actions(control));

/** Unlike a game's on this site, a goal here may take part of a rank, or ask for the most. */
function goalFields(goal: string | undefined, onchange: () => void) {
  const [hunted, size] = [rankHunted(goal), isForMost(goal) ? "max" : String(goalSize(goal))];
  let kind = (goal?.split(":")[0] ?? "clear") as keyof typeof text.goals.kinds;
  const select = (chosen: string, options: string[][]) =>
    h(
      "select",
      { onchange },
      options.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
    );
  const rank = select(
    hunted ?? "7",
    [...ranks].map((each) => [each, text.goals.rank(cardValue(each))]),
  );
  const count = select(hunted ? size : "4", [...[..."1234"].map((each) => [each, each]), ["max", words.terms.most]]);
  const value = kind === "score" && size !== "max" ? size : "";
  const points = h("input", {
    type: "text",
    inputmode: "numeric",
    placeholder: words.terms.most,
    value,
    oninput: onchange,
  });
  const fields = {
    cards: h("div", { class: "side-by-side" }, field(words.terms.rank, rank), field(words.terms.count, count)),
    score: field(text.goals.pointsToEarn, points, text.goals.pointsDetail),
  };
  const counted = note(words.terms.counted);
  const show = () => {
    for (const [name, element] of Object.entries(fields)) element.hidden = name !== kind;
    counted.hidden = kind === "clear";
  };
  show();
  const kinds = choice<typeof kind>({
    legend: text.goals.goal,
    look: "segments",
    values: ["clear", "cards", "score"],
    labelOf: (each) => text.goals.kinds[each],
    chosen: kind,
    change(chosen) {
      kind = chosen;
      show();
      onchange();
    },
  });
  const typed = () => {
    const score = points.value.trim() ? parseWhole(points.value) : "max";
    return { clear: undefined, cards: `cards:${rank.value}:${count.value}`, score: `score:${score}` }[kind];
  };
  return { element: stack(kinds, fields.cards, fields.score, counted), typed };
}

/** Each choice holds as soon as it is made, however the dialog is closed. */
export function chooseTerms({ dialogs }: Context, entry: Entry): void {
  const tasks = new Tasks();
  const keepGoal = () => {
    const goal = goals.typed();
    const isGood = !goal || isGoal(goal);
    if (isGood) entry.change({ goal });
    return isGood;
  };
  const goals = goalFields(entry.sheet.goal, keepGoal);
  const rules = choice<Rules>({
    legend: text.freePlay.rules,
    look: "tiles",
    values: ["three-pass", "classic", "one-pass", "parent-pair"],
    labelOf: (each) => tile(words.rules[each]),
    chosen: entry.sheet.rules,
    change: (chosen) => entry.change({ rules: chosen }),
  });
  const finish = tasks.of(async () => {
    if (!keepGoal()) throw new Error(text.goals.badPoints);
    dialog.close();
  });
  const done = foot(submitButton(text.common.done, "primary"));
  const content = form("stack", finish, rules, goals.element, tasks.error, note(words.terms.notTheirs), done);
  const dialog = dialogs.open(words.terms.title, content);
}

export function chooseStage({ dialogs }: Context, entry: Entry): void {
  const pass = stack();
  const offerPasses = () => {
    const passes = passesToChoose(entry.sheet);
    const offer = choice({
      legend: words.stage.pass,
      look: "segments",
      values: Array.from({ length: passes }, (_, index) => String(index + 1)),
      labelOf: (each) => each,
      chosen: String(entry.sheet.pass),
      change: (chosen) => entry.change({ pass: Number(chosen) }),
    });
    fill(pass, passes > 1 && offer);
  };
  const stages = choice<Stage>({
    legend: words.stage.legend,
    look: "tiles",
    values: ["dealt", "known", "unseen"],
    labelOf: (each) => tile(words.stages[each]),
    chosen: entry.sheet.stage,
    change(stage) {
      entry.change({ stage });
      offerPasses();
    },
  });
  offerPasses();
  const done = foot(button(text.common.done, () => dialog.close(), "primary"));
  const dialog = dialogs.open(words.stage.title, [stages, pass, note(words.stage.tip), done]);
}

/** Takes a deck, a position or a link to this page, and throws what is wrong with it. */
export async function sheetIn({ engine }: Context, pasted: string, current: Sheet): Promise<Sheet> {
  const query = pasted.match(/\?\S*\w/)?.[0] ?? "";
  if (hasWork(query)) {
    const linked = workIn(query);
    if (!linked) throw new Error(words.badLink);
    return linked.sheet;
  }
  await engine.load();
  const laid = lay(engine, { position: pasted, rules: current.rules, log: "" });
  if ("refusal" in laid) throw new Error(refusalText(laid.refusal));
  return sheetOf(laid.position, current);
}

export function showPaste(context: Context, entry: Entry): void {
  const tasks = new Tasks();
  const typing = {
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    "aria-describedby": tasks.error.id,
  };
  const box = h("textarea", { rows: 5, placeholder: "7 9 4 Q 10 A …", ...typing });
  const read = tasks.of(async () => {
    setAttribute(box, "aria-invalid", "true");
    if (!box.value.trim()) throw new Error(text.common.fillIn);
    entry.change(await sheetIn(context, box.value, entry.sheet));
    dialog.close();
  });
  const content = [field(text.freePlay.deck, box, words.paste.detail), tasks.error];
  const dialog = context.dialogs.open(
    text.freePlay.paste,
    form("stack", read, content, actions(submitButton(words.paste.fill, "primary"))),
  );
  box.focus();
}

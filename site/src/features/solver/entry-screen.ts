// The drawn pyramid and its piles, which the pad fills.
import { sampleCard } from "../../board/face";
import { rowOf, rowStart } from "../../board/scene";
import { cardValue } from "../../engine/cards";
import { fill, h, setAttribute, setText } from "../../lib/dom";
import { messageOf } from "../../lib/errors";
import { normalised } from "../../lib/numbers";
import type { Needs } from "../../shell/needs";
import { words } from "../../text/solver";
import { text } from "../../text/text";
import { button, setUsable } from "../../ui/buttons";
import { icon } from "../../ui/icons";
import { chooseStage, chooseTerms, sheetIn, showPaste } from "./choices";
import type { Entry } from "./entry";
import { Pad, Typing } from "./pad";
import { blank, blankSheet, gap, isBlank, isRank, type Part, partsAt, passesToChoose, roomIn } from "./sheet";
import { refusalOf } from "./walk";
import { placeAtFault, placeName, refusalText, termsOf } from "./wording";

type Context = Needs<"dialogs" | "engine">;

/** As in solver.css. */
const pileColumns = 8;

export class EntryScreen {
  readonly element: HTMLElement;
  private readonly pad = new Pad((rank) => this.press(rank));
  private readonly typing = new Typing((rank) => this.put(rank));
  private readonly terms = h("span");
  private readonly stage = h("span");
  private readonly tabs = h("div", { class: "parts" });
  private readonly sheet = h("div", { class: "sheet", role: "group" });
  private readonly line = h("p", { class: "prompt", role: "status" });
  private readonly gapKey = button(words.entry.gone, () => this.press(gap));
  private readonly clearButton = button(words.entry.clear, () => this.clear());
  private readonly solveButton = button(words.entry.solve, () => this.solve(), "primary");
  private places: HTMLElement[] = [];
  private isAsking = false;

  /** `onSolve` is called once the engine has accepted the sheet. */
  constructor(
    private readonly context: Context,
    private readonly entry: Entry,
    private readonly onSolve: () => void,
  ) {
    const chip = (content: HTMLElement, onclick: () => void) =>
      h("button", { type: "button", class: "chip", "aria-haspopup": "dialog", onclick }, content, icon("forward"));
    const chips = [
      chip(this.terms, () => chooseTerms(context, entry)),
      chip(this.stage, () => chooseStage(context, entry)),
    ];
    const erase = { type: "button", class: "key plain", "aria-label": words.entry.erase, title: words.entry.erase };
    const keys = [this.pad.keys, h("button", { ...erase, onclick: () => entry.erase() }, icon("undo"))];
    const paste = button(words.entry.paste, () => showPaste(context, entry));
    this.element = h(
      "div",
      { class: "screen entering", onpointerdown: () => this.typing.forget() },
      h("div", { class: "top" }, h("div", { class: "chips" }, chips), this.tabs),
      h("div", { class: "cards ranks-only" }, this.sheet),
      h(
        "div",
        { class: "bottom" },
        this.line,
        h("div", { class: "pad", role: "group", "aria-label": words.pad }, keys),
        h("div", { class: "actions" }, paste, this.clearButton, this.gapKey, this.solveButton),
      ),
    );
    entry.changed.subscribe(() => this.draw());
    this.draw();
  }

  focus(): void {
    this.places.find(({ tabIndex }) => tabIndex === 0)?.focus({ preventScroll: true });
  }

  /** Says whether the key was one of the screen's. */
  hear(event: KeyboardEvent): boolean {
    if (this.typing.hear(event)) return true;
    const { entry } = this;
    const { part } = entry.place;
    const index = Math.min(entry.place.index, roomIn[part] - 1);
    const row = rowOf(index);
    const [up, down] =
      part === "pyramid"
        ? [Math.min(index - row, rowStart(row) - 1), index + row + 1]
        : [index - pileColumns, index + pileColumns];
    const to = { ArrowLeft: index - 1, ArrowRight: index + 1, ArrowUp: up, ArrowDown: down }[event.key];
    const isOnSheet = event.target === document.body || this.sheet.contains(event.target as Node);
    if (to !== undefined && isOnSheet) {
      if (to >= 0 && to < roomIn[part]) entry.goTo({ part, index: to });
    } else if (event.key === "Backspace" || event.key === "Delete") entry.erase();
    else if (normalised(event.key) === gap) this.press(gap);
    else if (event.key === "Enter" && isOnSheet) void this.solve();
    else return false;
    return true;
  }

  async paste(pasted: string): Promise<void> {
    try {
      this.entry.change(await sheetIn(this.context, pasted, this.entry.sheet));
    } catch (error) {
      this.warn(messageOf(error));
    }
  }

  warn(warning: string): void {
    setText(this.line, warning);
    this.line.classList.add("warning");
  }

  private press(rank: string): void {
    this.typing.forget();
    this.put(rank);
  }

  private put(rank: string): (() => void) | undefined {
    const { entry } = this;
    const { sheet, place, done } = entry;
    if (!entry.allows(rank)) return void (isRank(rank) && this.warn(words.refusals.usedUp(cardValue(rank))));
    entry.put(rank);
    return () => Object.assign(entry, { sheet, place, done });
  }

  private async clear(): Promise<void> {
    const { entry, context } = this;
    if (isBlank(entry.sheet)) return;
    if (await context.dialogs.confirm(words.entry.clearQuestion)) entry.change(blankSheet(entry.sheet));
  }

  private async solve(): Promise<void> {
    const { entry, context } = this;
    if (entry.sheet.pyramid.includes(blank)) {
      entry.open("pyramid");
      return this.warn(words.entry.unfinished(entry.sheet.pyramid.filter((card) => card === blank).length));
    }
    if (this.isAsking) return;
    this.isAsking = true;
    if (!context.engine.isLoaded) setText(this.line, text.common.loading);
    await context.engine.load();
    this.isAsking = false;
    const { sheet } = entry;
    // It is seldom true, and taking it for true would call a good game lost.
    const hasNoPiles = sheet.stage === "known" && !sheet.waste.length && !sheet.stock.length;
    if (hasNoPiles && !(await context.dialogs.confirm(words.entry.noPilesQuestion))) return entry.open("waste");
    const refusal = refusalOf(context, sheet);
    if (!refusal) return this.onSolve();
    const place = placeAtFault(refusal);
    if (place) entry.goTo(place);
    this.warn(refusalText(refusal));
  }

  private draw(): void {
    const { sheet, place } = this.entry;
    const stage = words.stages[sheet.stage].short;
    fill(this.terms, termsOf(sheet), sheet.rules === "three-pass" && [" ", h("small", {}, words.terms.theirs)]);
    setText(this.stage, passesToChoose(sheet) > 1 ? words.stage.inPass(stage, sheet.pass) : stage);
    this.drawTabs();
    this.drawPlaces();
    this.pad.dim((rank) => this.entry.allows(rank));
    this.gapKey.hidden = sheet.stage === "dealt";
    setUsable(this.gapKey, this.entry.allows(gap));
    setUsable(this.clearButton, !isBlank(sheet));
    this.solveButton.classList.toggle("ready", !sheet.pyramid.includes(blank));
    this.line.classList.remove("warning");
    const before = sheet[place.part][place.index - 1];
    // A screen reader hears what was entered, which others see.
    fill(
      this.line,
      isRank(before) && h("span", { class: "unseen" }, `${text.cards.rank(before as string)}. `),
      this.prompt(),
    );
  }

  private prompt(): string {
    const { sheet, place, isFull } = this.entry;
    const [{ prompts }, cards] = [words.entry, sheet[place.part]];
    if (isFull)
      return place.part !== "pyramid" ? prompts.full : sheet.stage === "dealt" ? prompts.ready : prompts.piles;
    if (place.index === cards.length)
      return place.part === "stock" && sheet.stage === "dealt" ? prompts.optional : prompts[place.part];
    return isBlank(sheet) && !place.index ? prompts.pyramid : placeName(place);
  }

  private drawTabs(): void {
    const { sheet, place } = this.entry;
    const parts = partsAt[sheet.stage];
    const tab = (part: Part) =>
      h("button", { type: "button", onclick: () => this.entry.open(part) }, words.parts[part], " ", h("b"));
    if (this.tabs.childElementCount !== parts.length) fill(this.tabs, parts.map(tab));
    for (const [index, part] of parts.entries()) {
      const element = this.tabs.children[index] as HTMLElement;
      setAttribute(element, "aria-pressed", String(part === place.part));
      setText(element.lastElementChild as Element, sheet[part].filter((card) => card !== blank).length);
    }
  }

  private drawPlaces(): void {
    const { sheet, place } = this.entry;
    const [{ part }, hadFocus] = [place, this.sheet.contains(document.activeElement)];
    if (this.sheet.dataset.part !== part) this.layOut(part);
    for (const [index, element] of this.places.entries()) {
      const card = sheet[part][index] ?? blank;
      if (element.dataset.holds !== card)
        fill(element, isRank(card) ? sampleCard(`${card}s`) : h("span", { class: "sample" }));
      const name = isRank(card) ? text.cards.rank(card) : card === gap ? words.entry.gone : words.entry.empty;
      setAttribute(element, "data-holds", card);
      setAttribute(element, "aria-label", words.cardAt(name, placeName({ part, index })));
      setAttribute(element, "aria-current", index === place.index && "true");
      setAttribute(element, "tabindex", index === Math.min(place.index, roomIn[part] - 1) ? 0 : -1);
      // Few games have many cards gone, so that pile grows as it is filled.
      element.hidden = index >= roomIn.stock && part === "gone" && index > sheet.gone.length;
    }
    if (hadFocus) this.focus();
  }

  private layOut(part: Part): void {
    this.places = Array.from({ length: roomIn[part] }, (_, index) =>
      h("button", { type: "button", class: "place", onclick: () => this.entry.goTo({ part, index }) }),
    );
    const row = (_: unknown, index: number) => h("div", {}, this.places.slice(rowStart(index), rowStart(index + 1)));
    setAttribute(this.sheet, "data-part", part);
    setAttribute(this.sheet, "aria-label", words.parts[part]);
    fill(this.sheet, part === "pyramid" ? Array.from({ length: 7 }, row) : this.places);
  }
}

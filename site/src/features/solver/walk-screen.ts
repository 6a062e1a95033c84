// The answer: one large step at a time, with Back and Next under a thumb.
import { arrowOf } from "../../board/focus";
import { cardValue } from "../../engine/cards";
import { ruleSets } from "../../engine/rules";
import { type Child, fill, h, setAttribute, setText } from "../../lib/dom";
import type { Needs } from "../../shell/needs";
import { words } from "../../text/solver";
import { text } from "../../text/text";
import { note } from "../../ui/blocks";
import { actions, labelled, setUsable } from "../../ui/buttons";
import { type IconName, icon } from "../../ui/icons";
import { copyButton } from "../../ui/share";
import { Pad, Typing } from "./pad";
import type { Walk } from "./walk";
import { WalkBoard } from "./walk-board";
import { huntedValue, isForMost, proofOf, tell, termsOf } from "./wording";

type Context = Needs<"dialogs">;

export interface Ways {
  edit(): void;
  /** Goes back to the start, with every card that has been named. */
  startOver(): void;
  newGame(): void;
}

/** What the large button does. */
type Way = "next" | "stop" | "resume" | "settle" | "edit" | "newGame";

interface Said {
  outlook?: string;
  title: string;
  details: Child[];
  /** With none, the pad is there instead. */
  way?: Way;
}

/** A search that ends sooner is not shown, so that nothing flickers between two steps. */
const quickMs = 250;

export class WalkScreen {
  readonly element: HTMLElement;
  private readonly board: WalkBoard;
  private readonly panel = h("div", { class: "told", role: "status", tabindex: -1 });
  private readonly progress = h("p", { class: "progress", "aria-live": "off" });
  private readonly controls = h("div", { class: "pad" });
  private readonly typing = new Typing((rank) => this.name(rank));
  private readonly back = h("button", { type: "button", class: "key plain back", onclick: () => this.walk.back() });
  private readonly buttons: Record<Way, HTMLElement>;
  private readonly stopListening: () => void;
  private waiting?: ReturnType<typeof setTimeout>;
  private hasSpoken = false;

  constructor(
    private readonly context: Context,
    private readonly walk: Walk,
    ways: Ways,
  ) {
    const large = (way: Way, onclick: () => void) =>
      h(
        "button",
        { type: "button", class: `key large ${way}`, onclick },
        words.ways[way],
        way === "next" && icon("forward"),
      );
    // Each is an element of its own, so that the tap guard keeps a double tap off the one that follows.
    this.buttons = {
      next: large("next", () => walk.next()),
      stop: large("stop", () => walk.stop()),
      resume: large("resume", () => walk.resume()),
      settle: large("settle", () => walk.settle()),
      edit: large("edit", ways.edit),
      newGame: large("newGame", ways.newGame),
    };
    const tool = (name: IconName, label: string, onclick: () => void) =>
      h("button", { type: "button", class: "tool", onclick }, icon(name), h("span", {}, label));
    const tools = [
      tool("cards", words.tools.edit, ways.edit),
      tool("first", words.tools.startOver, ways.startOver),
      tool("person", words.tools.byHand, () => walk.playByHand()),
      tool("menu", words.tools.list, () => this.showList()),
    ];
    fill(this.back, icon("back"), h("span", {}, words.back));
    this.board = new WalkBoard(walk);
    this.element = h(
      "div",
      { class: "screen walking", onpointerdown: () => this.typing.forget() },
      h("div", { class: "top tools" }, tools),
      this.board.element,
      h("div", { class: "bottom" }, this.panel, this.controls),
    );
    this.stopListening = walk.changed.subscribe(() => this.draw());
    walk.progressed.subscribe((positions) => setText(this.progress, text.coach.solution.examined(positions)));
  }

  focus(): void {
    this.panel.focus({ preventScroll: true });
  }

  destroy(): void {
    clearTimeout(this.waiting);
    this.stopListening();
    this.board.board.destroy();
  }

  /** Says whether the key was one of the screen's. On the board, the arrows go from card to card. */
  hear(event: KeyboardEvent): boolean {
    if (this.typing.hear(event)) return true;
    const { walk } = this;
    const arrow = arrowOf(event);
    const isOnButton = !!(event.target as Element).closest("button, a");
    if (arrow && this.board.element.contains(event.target as Node)) this.board.board.moveFocus(...arrow);
    else if (event.key === "ArrowLeft" || event.key === "Backspace") walk.back();
    else if (event.key === "ArrowRight" || (event.key === "Enter" && !isOnButton)) {
      if (!this.asks || walk.step?.named) walk.next(walk.step?.named);
    } else return false;
    return true;
  }

  private get asks(): boolean {
    return !!this.walk.step && this.walk.after().turnsUp;
  }

  private isUnseen(rank: string): boolean {
    return this.walk.after().unseen.some((card) => card.startsWith(rank));
  }

  private name(rank: string): (() => void) | undefined {
    if (!this.asks) return;
    if (!this.isUnseen(rank)) {
      this.panel.querySelector(".warning")?.remove();
      return void this.panel.append(h("p", { class: "warning" }, words.seenAll(cardValue(rank))));
    }
    this.walk.next(rank);
    return () => this.walk.back();
  }

  private draw(): void {
    const { pause, answer } = this.walk;
    this.board.draw();
    const isBusy = pause === "checking" || pause === "searching";
    if (isBusy && !answer && this.hasSpoken) {
      // The last step's buttons stay for a moment, and do nothing.
      this.waiting ??= setTimeout(() => this.say(), quickMs);
    } else this.say();
  }

  private say(): void {
    clearTimeout(this.waiting);
    this.waiting = undefined;
    this.hasSpoken = true;
    const { outlook, title, details, way } = this.said();
    const lines = details.map((detail) => (typeof detail === "string" ? detail && h("p", {}, detail) : detail));
    fill(this.panel, outlook && h("p", { class: "outlook" }, outlook), h("h2", {}, title), lines);
    setUsable(this.back, this.walk.at > 0 && this.walk.pause !== "locked");
    const large = way && this.buttons[way];
    if (large?.isConnected) return;
    const hadFocus = this.controls.contains(document.activeElement) && document.activeElement !== this.back;
    for (const control of [...this.controls.children]) if (control !== this.back) control.remove();
    if (!this.back.isConnected) this.controls.append(this.back);
    this.controls.append(...(large ? [large] : this.newPad()));
    if (hadFocus) (way === "next" ? this.buttons.next : this.panel).focus({ preventScroll: true });
  }

  /** Each question has keys of its own, so that a double tap does not answer two. */
  private newPad(): HTMLElement[] {
    const pad = new Pad((rank) => this.name(rank));
    const unseen = this.walk.after().unseen.map((card) => card.charAt(0));
    pad.dim((rank) => unseen.includes(rank));
    for (const key of pad.keys) setAttribute(key, "aria-current", key.dataset.rank === this.walk.step?.named && "true");
    return pad.keys;
  }

  private said(): Said {
    const { step, pause, answer, sheet } = this.walk;
    if (step) return this.saidOfStep();
    setText(this.progress, "");
    if (answer && !answer.winnable) return this.saidOfLoss();
    if (pause) return this.saidOfPause(pause);
    const { view } = this.walk.before();
    if (isForMost(sheet.goal))
      return {
        title: words.end.most,
        details: [words.end.had(answer?.most ?? 0, huntedValue(sheet.goal))],
        way: "newGame",
      };
    return {
      title: sheet.goal ? text.goals.reached : text.table.cleared,
      details: [words.end.moves(view.moves)],
      way: "newGame",
    };
  }

  private saidOfStep(): Said {
    const { at, steps, answer, sheet } = this.walk;
    const { title, detail } = tell(this.walk, at);
    const count = words.stepNumber(at + 1, answer?.winnable && !answer.turnsUp ? steps.length : 0);
    const question = ruleSets[sheet.rules].stockFaceUp ? words.step.askStock : words.step.askWaste;
    const details = [detail, this.asks && h("p", { class: "question" }, question)];
    return {
      outlook: [count, this.outlook()].filter(Boolean).join(" · "),
      title,
      details,
      way: this.asks ? undefined : "next",
    };
  }

  private outlook(): string | undefined {
    const { answer, sheet } = this.walk;
    if (!answer?.winnable) return undefined;
    if (isForMost(sheet.goal)) return this.mostLine(answer.most, answer.unseen);
    if (!answer.unseen) return words.outlook.shortest;
    return ruleSets[sheet.rules].passes && answer.turnsUp ? words.outlook.possible : words.outlook.certain;
  }

  /** With unlimited passes, the order of the unseen cards makes no difference. */
  private mostLine(most = 0, unseen = 0): string {
    const { goal, rules } = this.walk.sheet;
    return words.outlook[unseen && ruleSets[rules].passes ? "atBest" : "most"](most, huntedValue(goal));
  }

  private saidOfLoss(): Said {
    const { answer, most, pause, sheet, at } = this.walk;
    const details: Child[] = [answer?.why && proofOf(answer.why, this.walk.before(), sheet.goal)];
    const title = at || sheet.stage !== "dealt" ? words.lost.fromHere : words.lost.deal;
    if (most) {
      details.push(h("p", { class: "question" }, this.mostLine(most.most, most.unseen)));
      return { title, details, way: most.log || most.turnsUp ? "settle" : "newGame" };
    }
    const { way } = this.saidOfPause(pause ?? "stopped");
    if (way === "stop") details.push(words.lost.seeking, this.progress);
    return { title, details, way };
  }

  private saidOfPause(pause: NonNullable<Walk["pause"]>): Said {
    const ways = { checking: "stop", searching: "stop", locked: "edit", tooHard: "edit" } as const;
    const { title, detail } = words.pauses[pause];
    const way = pause in ways ? ways[pause as keyof typeof ways] : "resume";
    return { title, details: [detail, pause === "searching" && this.progress], way };
  }

  private showList(): void {
    const { walk, context } = this;
    const told = walk.steps.map((_, index) => tell(walk, index));
    const lines = told.map(({ title, detail }, index) =>
      h("li", { "aria-current": index === walk.at && "step" }, h("b", {}, title), " ", h("small", {}, detail)),
    );
    const asText = () =>
      [
        termsOf(walk.sheet),
        ...told.map(({ title, detail }, index) => `${index + 1}. ${title}${detail && ` (${detail})`}`),
      ].join("\n");
    const copy = copyButton(context.dialogs, labelled("copy", words.list.copy), asText);
    const content = [
      lines.length ? h("ol", { class: "steps" }, lines) : note(words.list.none),
      !!walk.answer?.turnsUp && note(words.list.soFar),
      lines.length > 0 && h("div", { class: "dialog-foot" }, actions(copy)),
    ];
    context.dialogs.open(words.tools.list, content);
    lines[walk.at]?.scrollIntoView({ block: "center" });
  }
}

// The page at /solver: it changes between entering the cards and following the steps, and keeps both in its address.
import { fill, h, setText } from "../../lib/dom";
import { siteName } from "../../lib/site";
import type { Needs } from "../../shell/needs";
import { isText } from "../../store/checks";
import type { Stored } from "../../store/records";
import { words } from "../../text/solver";
import { text } from "../../text/text";
import { actions, iconButton } from "../../ui/buttons";
import { field, linkBox } from "../../ui/forms";
import { icon } from "../../ui/icons";
import { shareButtons } from "../../ui/share";
import { hasWork, queryOf, type Work, workIn } from "./address";
import { Entry } from "./entry";
import { EntryScreen } from "./entry-screen";
import { blank, blankSheet, type Sheet } from "./sheet";
import type { Step } from "./step";
import { type Parts, refusalOf, Walk } from "./walk";
import { WalkScreen } from "./walk-screen";
import { termsOf } from "./wording";

type Context = Parts & Needs<"dialogs" | "notices" | "records">;

const find = (selector: string) => document.querySelector(selector) as HTMLElement;

export class SolverPage {
  private screen?: EntryScreen | WalkScreen;
  /** The last game of any tab, for a visit whose address has none. */
  private readonly last: Stored<string>;
  private readonly subtitle = h("span");

  /** Fills in the page of solver.html. */
  constructor(private readonly context: Context) {
    this.last = context.records.named("solver", isText);
    const home = h(
      "a",
      { class: "icon-button", href: "./", "aria-label": siteName(), title: siteName() },
      icon("back"),
    );
    const titles = h("div", { class: "titles" }, h("h1", {}, words.title), h("p", { id: "deal" }, this.subtitle));
    fill(
      find(".masthead"),
      home,
      titles,
      context.notices.element,
      iconButton("link", words.link.title, () => this.showLink()),
    );
    document.title = `${words.title} · ${siteName()}`;
    if (words.about.length)
      fill(
        find("#about"),
        words.about.map(([title, body]) => [h("h2", {}, title), h("p", {}, body)]),
      );
    document.addEventListener("keydown", (event) => this.hear(event));
    document.addEventListener("paste", ({ clipboardData }) => {
      const pasted = clipboardData?.getData("text");
      if (pasted && !context.dialogs.isOpen && this.screen instanceof EntryScreen) void this.screen.paste(pasted);
    });
  }

  async open(): Promise<void> {
    const linked = hasWork(location.search) ? workIn(location.search) : undefined;
    const isBadLink = hasWork(location.search) && !linked;
    const { sheet, done, isSolving } = linked ?? workIn(this.last.get() ?? "") ?? { sheet: blankSheet(), done: [] };
    if (isSolving && !isBadLink && !sheet.pyramid.includes(blank)) {
      fill(find("#solver"), h("p", { class: "prompt", role: "status" }, text.common.loading));
      await this.context.engine.load();
      if (!refusalOf(this.context, sheet)) return this.solve(sheet, done);
    }
    const screen = this.enter(sheet, done);
    if (isBadLink) screen.warn(words.badLink);
  }

  focus(): void {
    this.screen?.focus();
  }

  private enter(sheet: Sheet, done: Step[] = []): EntryScreen {
    const entry = new Entry(sheet, done);
    const screen = new EntryScreen(this.context, entry, () => this.solve(entry.sheet, entry.done));
    const keep = () => this.keep({ sheet: entry.sheet, done: entry.done, isSolving: false });
    entry.changed.subscribe(keep);
    this.show(screen);
    keep();
    return screen;
  }

  private solve(sheet: Sheet, done: Step[]): void {
    const walk = new Walk(this.context, sheet, done);
    const screen = new WalkScreen(this.context, walk, {
      edit: () => {
        const left = walk.leave();
        this.enter(left.sheet, left.done);
      },
      startOver: async () => {
        if (!walk.at || (await this.context.dialogs.confirm(words.startOverQuestion)))
          this.solve(walk.leave().sheet, []);
      },
      newGame: () => this.enter(blankSheet({ ...walk.leave().sheet, goal: sheet.goal })),
    });
    walk.changed.subscribe(() => this.keep({ sheet: walk.sheet, done: walk.steps.slice(0, walk.at), isSolving: true }));
    this.show(screen);
    walk.resume();
  }

  private show(screen: EntryScreen | WalkScreen): void {
    const was = this.screen;
    if (was instanceof WalkScreen) was.destroy();
    this.screen = screen;
    fill(find("#solver"), screen.element);
    if (was) screen.focus();
  }

  private keep(work: Work): void {
    const query = queryOf(work);
    setText(this.subtitle, work.isSolving ? termsOf(work.sheet) : siteName());
    if (query === location.search) return;
    this.last.set(query);
    history.replaceState(null, "", query);
  }

  private hear(event: KeyboardEvent): void {
    if (this.context.dialogs.isOpen || event.ctrlKey || event.metaKey || event.altKey) return;
    // A key that is held down would enter cards, or pass steps, unseen.
    if (event.repeat ? event.key === "Enter" : this.screen?.hear(event)) event.preventDefault();
  }

  private showLink(): void {
    const { dialogs } = this.context;
    const link = field(text.challenges.link, linkBox(location.href), words.link.detail);
    dialogs.open(words.link.title, [link, actions(shareButtons(dialogs, () => location.href))], { look: "small" });
  }
}

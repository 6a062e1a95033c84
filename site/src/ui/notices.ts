import { type Child, h, setText } from "../lib/dom";
import { text } from "../text/text";
import { type Action, button, iconButton } from "./buttons";
import type { TapGuard } from "./tap-guard";

/** What a notice is about. Each topic has at most one. */
export type Topic =
  | "address"
  | "account"
  | "engine"
  | "install"
  | "merge"
  | "recovery-key"
  | "signed-out"
  | "storage"
  | "update"
  | "upload"
  | "wiped"
  | `saves ${string}`;

/** A function is asked again at each `refresh`. It gives the words as they are by then, or false if it is over. */
type Message = Child | (() => string | false);

/** Messages that stay until they are dismissed. One is in view: the latest that offers an action, or else the latest. */
export class Notices {
  readonly element = h("div", { id: "notices", role: "status" });
  private readonly shown = new Map<Topic, { element: HTMLElement; words: HTMLElement; message: Message }>();

  /** `onFocusLost` finds the focus a new home when a notice that had it goes. */
  constructor(
    private readonly guard: TapGuard,
    private readonly onFocusLost: () => void,
  ) {}

  show(topic: Topic, message: Message, action?: Action): void {
    const content = typeof message === "function" ? message() : message;
    if (!content) return;
    const act = () => {
      this.dismiss(topic);
      action?.run();
    };
    const words = h("p", {}, content);
    const element = h(
      "div",
      { class: action ? "notice offer" : "notice" },
      words,
      action && button(action.label, act, "primary"),
      iconButton("close", text.common.dismiss, () => this.dismiss(topic)),
    );
    this.dismiss(topic);
    this.shown.set(topic, { element, words, message });
    const next = action ? this.element.firstChild : this.element.querySelector(".notice:not(.offer)");
    this.element.insertBefore(element, next);
    this.guard.arrived(element);
  }

  /** Brings each notice up to date, and drops those that have stopped being true. */
  refresh(): void {
    for (const [topic, { words, message }] of this.shown) {
      if (typeof message !== "function") continue;
      const content = message();
      if (content) setText(words, content);
      else this.dismiss(topic);
    }
  }

  dismiss(...topics: Topic[]): void {
    for (const topic of topics) {
      const element = this.shown.get(topic)?.element;
      if (element?.contains(document.activeElement)) this.onFocusLost();
      element?.remove();
      this.shown.delete(topic);
    }
  }

  /** Dismisses every notice about a save. */
  dismissSaves(): void {
    this.dismiss(...[...this.shown.keys()].filter((topic) => topic.startsWith("saves ")));
  }
}

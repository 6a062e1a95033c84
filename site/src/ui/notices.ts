import { type Child, h } from "../lib/dom";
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

/**
 * Messages that stay until they are dismissed. They lie over the page and take no room, so they never move the board.
 * One is in view at a time: the latest that offers an action, or else the latest.
 */
export class Notices {
  readonly element = h("div", { id: "notices", role: "status" });
  private readonly shown = new Map<Topic, HTMLElement>();

  /** `onFocusLost` finds the focus a new home when a notice that had it goes. */
  constructor(
    private readonly guard: TapGuard,
    private readonly onFocusLost: () => void,
  ) {}

  show(topic: Topic, message: Child, action?: Action): void {
    const act = () => {
      this.dismiss(topic);
      action?.run();
    };
    const notice = h(
      "div",
      { class: action ? "notice offer" : "notice" },
      h("p", {}, message),
      action && button(action.label, act, "primary"),
      iconButton("close", text.common.dismiss, () => this.dismiss(topic)),
    );
    this.dismiss(topic);
    this.shown.set(topic, notice);
    this.element.insertBefore(
      notice,
      action ? this.element.firstChild : this.element.querySelector(".notice:not(.offer)"),
    );
    this.guard.arrived(notice);
  }

  dismiss(...topics: Topic[]): void {
    for (const topic of topics) {
      const notice = this.shown.get(topic);
      if (notice?.contains(document.activeElement)) this.onFocusLost();
      notice?.remove();
      this.shown.delete(topic);
    }
  }

  /** Dismisses every notice about a save. */
  dismissSaves(): void {
    this.dismiss(...[...this.shown.keys()].filter((topic) => topic.startsWith("saves ")));
  }
}

import { type Child, fill, h } from "../../lib/dom";
import { actions } from "../../ui/buttons";
import { type IconName, icon } from "../../ui/icons";

/** What the table shows when it has no cards: a finished game, or why there is none. */
export class Panel {
  readonly element = h("div", { id: "panel", "aria-live": "polite" });

  get firstButton(): HTMLElement | null {
    return this.element.querySelector("button");
  }

  show(name: IconName, title: string, content: Child, ...buttons: Child[]): void {
    const parts = [icon(name), h("h2", {}, title), h("p", {}, content), actions(buttons)];
    fill(this.element, h("div", { class: "panel" }, parts));
  }

  /** Says whether it held the focus, which then needs a new home. */
  hide(): boolean {
    const hadFocus = this.element.contains(document.activeElement);
    if (this.element.firstChild) fill(this.element);
    return hadFocus;
  }
}

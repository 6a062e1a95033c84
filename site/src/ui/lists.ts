import { type Child, h, setAttribute } from "../lib/dom";
import { button } from "./buttons";
import { type IconName, icon } from "./icons";

export interface Line {
  title: Child;
  detail?: Child;
}

export function items(...entries: Child[]): HTMLElement {
  return h("ul", { class: "items" }, entries);
}

/** A line of a list, which may end in a control. */
export function item(name: IconName, line: Line, control?: Child): HTMLElement {
  return h("li", { class: "item" }, lineContent(name, line), control);
}

/** A line of a list that leads somewhere. A control beside it takes the place of its arrow. */
export function itemButton(name: IconName, line: Line, run: () => unknown, control?: Child): HTMLElement {
  const attributes = { type: "button", class: "item", onclick: () => run() };
  return h("li", {}, h("button", attributes, lineContent(name, line), !control && icon("forward")), control);
}

/** A button for one line. `fullLabel` tells it from its neighbours for those who cannot see the line. */
export function lineButton(label: string, fullLabel: string, onclick: () => unknown): HTMLElement {
  const element = button(label, onclick, "quiet");
  setAttribute(element, "aria-label", fullLabel);
  return element;
}

export function lineContent(name: IconName, { title, detail }: Line): Child {
  return [
    h("span", { class: "item-icon" }, icon(name)),
    h("span", { class: "words" }, title, " ", h("small", {}, detail)),
  ];
}

import { type Child, h, setAttribute } from "../lib/dom";
import { type IconName, icon } from "./icons";

export type Look = "" | "primary" | "danger" | "quiet" | "skip";

/** Something that a notice or a message offers to do. */
export interface Action {
  label: string;
  run(): unknown;
}

export function button(label: Child, onclick: () => unknown, look: Look = ""): HTMLButtonElement {
  return h("button", { type: "button", class: `button ${look}`, onclick: () => onclick() }, label);
}

export function submitButton(label: Child, look: Look = ""): HTMLButtonElement {
  return h("button", { class: `button ${look}` }, label);
}

export function iconButton(name: IconName, label: string, onclick: () => unknown): HTMLButtonElement {
  const attributes = { type: "button", class: "icon-button", "aria-label": label, title: label };
  return h("button", { ...attributes, onclick: () => onclick() }, icon(name));
}

/** A row of buttons. */
export function actions(...buttons: Child[]): HTMLElement {
  return h("div", { class: "actions" }, buttons);
}

export function labelled(name: IconName, label: string): Child {
  return [icon(name), label];
}

/** A button that cannot be used stays focusable, so that the keyboard keeps its place. */
export function setUsable(element: Element, isUsable: boolean): void {
  setAttribute(element, "aria-disabled", !isUsable && "true");
}

// The pieces that a dialog's content is made of.
import { type Attributes, type Child, h } from "../lib/dom";

export function stack(...content: Child[]): HTMLElement {
  return h("div", { class: "stack" }, content);
}

export function section(title: string, ...content: Child[]): HTMLElement {
  return h("div", { class: "section" }, h("h3", {}, title), content);
}

/** Small print. */
export function note(content: Child, align: "" | "centred" = ""): HTMLElement {
  return h("p", { class: `muted ${align}` }, content);
}

/** Stands where there is nothing to list. */
export function emptyState(content: Child, attributes: Attributes = {}): HTMLElement {
  return h("p", { class: "empty", ...attributes }, content);
}

/** Whole sentences, one after another. */
export function sentences(...all: (string | false | undefined)[]): string {
  return all.filter(Boolean).join(" ");
}

export function badge(label: string): Child {
  return [" ", h("span", { class: "badge" }, label)];
}

/** Large figures in a row, each over its label. */
export function figures(...pairs: [label: string, value: Child][]): HTMLElement {
  const cells = pairs.map(([label, value]) => h("div", {}, h("dt", {}, label), h("dd", {}, value)));
  return h("dl", { class: "figures" }, cells);
}

export function table(headings: string[], rows: HTMLElement[], look = ""): HTMLElement {
  const cells = headings.map((heading) => h("th", { scope: "col" }, heading));
  return h("table", { class: look }, cells.length > 0 && h("thead", {}, h("tr", {}, cells)), h("tbody", {}, rows));
}

export function row(content: Child[], attributes: Attributes = {}): HTMLElement {
  const cells = content.map((cell) => h("td", {}, cell));
  return h("tr", attributes, cells);
}

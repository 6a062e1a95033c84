import { type Attributes, type Child, h, setAttribute } from "../lib/dom";
import { uniqueId } from "../lib/id";
import { normalised } from "../lib/numbers";
import { text } from "../text/text";
import { submitButton } from "./buttons";
import { Tasks } from "./tasks";

export function form(look: "stack" | "field", submit: () => unknown, ...content: Child[]): HTMLElement {
  const onsubmit = (event: Event) => {
    event.preventDefault();
    submit();
  };
  return h("form", { class: look, onsubmit }, content);
}

export function field(label: string, control: Child, detail?: string): HTMLElement {
  return h("label", { class: "field" }, label, detail && h("small", {}, detail), control);
}

/** Text to copy by hand. A tap selects it all. */
export function linkBox(value: string): HTMLElement {
  const box = h("input", { type: "text", readonly: true, value });
  box.onfocus = () => box.select();
  return box;
}

export function toggle(label: string, detail: string, checked: boolean, change: (isOn: boolean) => void): HTMLElement {
  const onchange = () => change(input.checked);
  const input: HTMLInputElement = h("input", { type: "checkbox", role: "switch", checked, onchange });
  return h("label", { class: "toggle" }, h("span", {}, label, h("small", {}, detail)), input);
}

interface Choice<Value extends string> {
  legend: string;
  look: "segments" | "tiles";
  values: readonly Value[];
  labelOf(value: Value): Child;
  chosen: Value;
  change(value: Value): void;
}

/** Radio buttons. */
export function choice<Value extends string>({ legend, look, values, labelOf, chosen, change }: Choice<Value>) {
  const name = uniqueId();
  const radios = values.map((value) => {
    const input = h("input", { type: "radio", name, value, checked: value === chosen, onchange: () => change(value) });
    return h("label", {}, input, labelOf(value));
  });
  return h("fieldset", {}, h("legend", {}, legend), h("div", { class: look }, radios));
}

/** What a phone's keyboard needs to know about a box for a code, and one for a name. */
export const codeBox: Attributes = { autocapitalize: "characters", autocorrect: "off", spellcheck: "false" };
export const nameBox: Attributes = { dir: "auto", autocomplete: "nickname", spellcheck: "false" };

interface LineForm {
  label: string;
  verb: string;
  placeholder?: string;
  box?: Attributes;
  submit(typed: string): Promise<unknown>;
}

/** One box and its button. What was typed stays if it fails, and gives way to the box's default value if not. */
export function lineForm({ label, verb, placeholder, box, submit }: LineForm) {
  const tasks = new Tasks();
  const described = { id: uniqueId(), "aria-describedby": tasks.error.id };
  const input = h("input", { type: "text", autocomplete: "off", placeholder, ...described, ...box });
  const send = tasks.of(async () => {
    try {
      if (!input.value.trim()) throw new Error(text.common.fillIn);
      await submit(input.value.trim());
      input.form?.reset();
    } catch (error) {
      setAttribute(input, "aria-invalid", "true");
      throw error;
    }
    setAttribute(input, "aria-invalid", false);
  });
  const line = h("div", { class: "inline" }, input, submitButton(verb));
  return { input, element: form("field", send, h("label", { for: input.id }, label), line, tasks.error) };
}

/** People paste a whole link, or the message that holds it, as readily as its code. An invitation is also /i/CODE. */
export function codeIn(typed: string, name: "link" | "join"): string {
  const plain = normalised(typed);
  return plain.match(name === "link" ? /#link=([\w-]+)/ : /(?:#join=|\/i\/)([\w-]+)/)?.[1] ?? plain;
}

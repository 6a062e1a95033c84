import { type Child, fill, h, setAttribute } from "../lib/dom";
import { text } from "../text/text";
import { note } from "./blocks";
import { actions, button, type Look, labelled } from "./buttons";
import type { Dialogs } from "./dialogs";
import { field } from "./forms";

/** A button that says "Copied" for a moment whenever its job says that it has copied. */
function confirming(label: Child, job: () => Promise<boolean>, look: Look = ""): HTMLElement {
  const onclick = async () => {
    if (!(await job())) return;
    fill(element, labelled("check", text.share.copied));
    setTimeout(() => fill(element, label), 2500);
  };
  const element = button(label, onclick, look);
  setAttribute(element, "aria-live", "polite");
  return element;
}

/** Says whether the text reached the clipboard. If it did not, it is shown, ready to copy by hand. */
async function copy(dialogs: Dialogs, content: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(content);
    return true;
  } catch {
    const box = h("textarea", { readonly: true, rows: 6 }, content);
    dialogs.open(text.share.copy, field(text.share.copyThis, box), { look: "small" });
    box.select();
    return false;
  }
}

export function copyButton(dialogs: Dialogs, label: Child, content: () => string): HTMLElement {
  return confirming(label, () => copy(dialogs, content()));
}

/** Where there is no share sheet, it copies. */
export function shareButton(dialogs: Dialogs, content: () => string, look: Look = "", label = text.share.share) {
  const share = async () => {
    try {
      await navigator.share({ text: content() });
      return false;
    } catch (error) {
      const wasCancelled = error instanceof DOMException && error.name === "AbortError";
      return !wasCancelled && copy(dialogs, content());
    }
  };
  return confirming(labelled("share", label), share, look);
}

/** Share, and Copy beside it, as not every system's share sheet can copy. */
export function shareButtons(dialogs: Dialogs, content: () => string, look?: Look, label?: string): Child {
  return [shareButton(dialogs, content, look, label), copyButton(dialogs, labelled("copy", text.share.copy), content)];
}

/** A code in large type. It breaks only between its groups, and one tap selects it all. */
export function codeDisplay(code: string): HTMLElement {
  const groups = code.split(/(?<=-)/).map((group) => h("span", {}, group));
  return h("p", { class: "secret", translate: "no" }, groups);
}

/** No browser tells a page that it has blocked a download, as those in chat apps do. So another way is always shown. */
export function saveFile(dialogs: Dialogs, filename: string, data: string | object): void {
  const content = typeof data === "string" ? data : `${JSON.stringify(data, null, 2)}\n`;
  const url = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  h("a", { href: url, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
  const copy = copyButton(dialogs, labelled("copy", text.share.copy), () => content);
  const parts = [h("p", {}, text.share.lookFor(filename)), note(text.share.noFile), actions(copy)];
  dialogs.open(text.share.download, parts, { look: "small" });
}

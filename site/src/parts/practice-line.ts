import type { Needs } from "../shell/needs";
import { text } from "../text/text";
import { itemButton } from "../ui/lists";

/** A line for a list of items, which leads from a lost game to the drills. */
export function practiceLine({ show }: Needs<"show">): HTMLElement {
  return itemButton("target", { title: text.practice.title, detail: text.practice.pitch }, () => show("practice"));
}

import { fill, h } from "../../lib/dom";
import { uniqueId } from "../../lib/id";
import { siteHome } from "../../lib/site";
import type { Needs } from "../../shell/needs";
import { text } from "../../text/text";
import type { IconName } from "../../ui/icons";
import { lineContent } from "../../ui/lists";

type Context = Needs<"dialogs" | "go" | "show">;

type Entry = [IconName, title: string, detail: string, run: () => unknown];

/** There are at most seven. Anything new goes inside one of them. */
function entries({ show }: Context): Entry[] {
  const { menu, groups } = text;
  return [
    ["sun", groups.today.title, groups.today.detail, () => show("today")],
    ["cards", menu.freePlay, groups.freePlay, () => show("freePlay")],
    ["target", text.practice.title, text.practice.pitch, () => show("practice")],
    ["people", groups.friends.title, groups.friends.detail, () => show("friends")],
    ["chart", menu.stats, groups.stats, () => show("stats")],
    ["options", menu.options, groups.options, () => show("options")],
    ["help", menu.help, groups.help, () => show("help")],
  ];
}

/** The operator's other site, if there is one. */
function wayHome(): HTMLElement | undefined {
  const home = siteHome();
  return home && h("p", { class: "links" }, h("a", { class: "link", href: home.href }, text.menu.home(home.name)));
}

export function showMenu(context: Context): void {
  const dialog = context.dialogs.open(text.menu.title, [], { look: "drawer" });
  const line = ([name, title, detail, run]: Entry) => {
    const about = h("span", { id: uniqueId() }, detail);
    const named = { "aria-label": title, "aria-describedby": about.id };
    const attributes = { type: "button", class: "item", ...named, onclick: dialog.closeThen(run) };
    return h("li", {}, h("button", attributes, lineContent(name, { title, detail: about })));
  };
  fill(dialog.body, h("ul", { class: "menu" }, entries(context).map(line)), wayHome());
}

import { todayAddress } from "../../game/addresses";
import { h } from "../../lib/dom";
import { siteUrl } from "../../lib/site";
import type { Needs } from "../../shell/needs";
import { text } from "../../text/text";
import type { IconName } from "../../ui/icons";
import { itemButton, items, lineContent } from "../../ui/lists";

type Context = Needs<"dialogs" | "go" | "sessions" | "show" | "today">;

/** The frame's menu has what a game needs. For all else there is the full site. */
export function showFrameMenu({ dialogs, go, sessions, show, today }: Context): void {
  const { challenge, daily } = sessions.current ?? {};
  const dialog = dialogs.open(text.menu.title, [], { look: "small" });
  const entry = (name: IconName, title: string, run: () => unknown) =>
    itemButton(name, { title }, dialog.closeThen(run));
  const fullSite = lineContent("outside", { title: text.embed.fullSite, detail: text.embed.fullSiteHas });
  dialog.body.append(
    items(
      daily?.date !== today.date && entry("sun", text.menu.today, () => go.to(todayAddress)),
      challenge && entry("trophy", text.menu.leaderboard, () => show("leaderboard", challenge)),
      entry("options", text.menu.options, () => show("options")),
      entry("help", text.menu.help, () => show("help")),
      entry("lock", text.menu.privacy, () => show("privacy")),
      h("li", {}, h("a", { class: "item", href: siteUrl(todayAddress) }, fullSite)),
    ),
  );
}

import { todayAddress } from "../../game/addresses";
import type { Session } from "../../game/session";
import { fill, h, setAttribute } from "../../lib/dom";
import { afterPaint } from "../../lib/schedule";
import { isEmbedded, siteHome, siteLogo, siteName, siteUrl } from "../../lib/site";
import { withRules } from "../../parts/game-name";
import type { Needs } from "../../shell/needs";
import { text } from "../../text/text";
import { badge } from "../../ui/blocks";
import { iconButton } from "../../ui/buttons";
import { type IconName, icon } from "../../ui/icons";
import { soundSwitch } from "./sound-switch";
import { type Part, unlessSame } from "./state";

/** The bar at the top: the menu, the name of the game on the table or else a notice, and shortcuts. */
export function masthead(context: Needs<"go" | "notices" | "settings" | "show" | "sounds">): Part {
  const [{ go, notices, show }, sound] = [context, soundSwitch(context)];
  const opener = (screen: "menu" | "calendar" | "stats" | "options" | "help", name: IconName, label: string) => {
    const element = iconButton(name, label, () => show(screen));
    element.id = screen;
    return element;
  };
  const menu = opener("menu", "menu", text.menu.title);
  setAttribute(menu, "aria-haspopup", "dialog");
  const heading = h("p", { id: "deal" });
  const toDaily = h("button", { type: "button", onclick: () => go.to(todayAddress) }, text.frame.daily);
  const toFree = h("button", { type: "button", onclick: () => go.freePlay() }, text.menu.freePlay);

  // Measuring lays the page out, so it waits until that has been done anyway.
  const fitSoon = afterPaint(() => {
    const isCut = [...heading.children].some((part) => part.scrollWidth > part.clientWidth);
    if (isCut) heading.classList.add("long");
  });
  const drawTitles = unlessSame(([name, tag, mode]: string[]) => {
    fill(heading, h("span", {}, name), tag && badge(tag));
    heading.classList.remove("long");
    fitSoon();
    document.title = name ? `${siteName()} · ${name}` : siteName();
    setAttribute(toDaily, "aria-current", mode === "daily" && "page");
    setAttribute(toFree, "aria-current", mode === "free" && "page");
  });

  const [, start, lastWord] = siteName().match(/^(.* )?(.*)$/) ?? [];
  const title = [start, h("span", {}, lastWord)];
  const shortcuts = [
    sound.element,
    !isEmbedded() && [opener("calendar", "calendar", text.menu.calendar), opener("stats", "chart", text.menu.stats)],
    opener("options", "options", text.menu.options),
    opener("help", "help", text.menu.help),
    isEmbedded() && fullSiteLink(),
  ];
  const element = h(
    "header",
    { class: "masthead" },
    menu,
    logo(fitSoon),
    h("div", { class: "titles" }, h("h1", { translate: "no" }, title), heading),
    notices.element,
    h("nav", { class: "modes", "aria-label": text.frame.games }, toDaily, toFree),
    h("div", { class: "shortcuts" }, shortcuts),
  );
  return {
    element,
    draw(state) {
      const { session } = state;
      drawTitles(session ? [nameOf(session), tagOf(session), modeOf(session)] : []);
      sound.draw(state);
    },
  };
}

function logo(onload: () => void): HTMLElement | undefined {
  const [src, home] = [siteLogo(), siteHome()];
  if (!src) return undefined;
  const picture = h("img", { src, alt: home ? text.menu.home(home.name) : "", onload });
  return home ? h("a", { class: "logo", href: home.href }, picture) : h("span", { class: "logo" }, picture);
}

function fullSiteLink(): HTMLElement {
  const label = text.embed.fullSite;
  return h("a", { class: "icon-button", href: siteUrl("/"), "aria-label": label, title: label }, icon("outside"));
}

function nameOf({ challenge, daily, save }: Session): string {
  if (challenge && !daily) return text.challenges.heading(challenge);
  if (!daily) return text.freePlay.dealName(save);
  return withRules(text.daily.heading(daily.number, daily.date, daily.difficulty), daily);
}

function modeOf({ challenge, daily }: Session): string {
  return daily ? "daily" : (challenge?.kind ?? "free");
}

function tagOf({ isExtra, save }: Session): string {
  if (isExtra) return text.common.extraGame;
  return save.assisted ? text.common.assisted : "";
}

import { todayAddress } from "../../game/addresses";
import type { Session } from "../../game/session";
import { fill, h, setAttribute } from "../../lib/dom";
import { afterPaint } from "../../lib/schedule";
import { siteName } from "../../lib/site";
import type { Needs } from "../../shell/needs";
import { text } from "../../text/text";
import { badge } from "../../ui/blocks";
import { iconButton } from "../../ui/buttons";
import type { IconName } from "../../ui/icons";

/** The bar at the top: the menu, the name of the game on the table, and shortcuts. */
export function masthead(page: Needs<"go" | "results" | "sessions" | "show">): HTMLElement {
  const { sessions, results, go } = page;
  const opener = (screen: "menu" | "calendar" | "stats" | "options" | "help", name: IconName, label: string) => {
    const element = iconButton(name, label, () => page.show(screen));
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
  let shown: string | undefined;
  const draw = () => {
    const session = sessions.current;
    const [name, tag] = session ? [nameOf(session), tagOf(session)] : ["", ""];
    if (shown === name + tag) return;
    shown = name + tag;
    fill(heading, h("span", {}, name), tag && badge(tag));
    heading.classList.remove("long");
    fitSoon();
    document.title = name ? `${siteName()} · ${name}` : siteName();
    setAttribute(toDaily, "aria-current", !!session?.daily && "page");
    setAttribute(toFree, "aria-current", !!session && !session.challenge && "page");
  };
  for (const source of [sessions.changed, results.changed]) source.subscribe(draw);

  const [, start, lastWord] = siteName().match(/^(.* )?(.*)$/) ?? [];
  const logo = [start, h("span", {}, lastWord)];
  const shortcuts = [
    opener("calendar", "calendar", text.menu.calendar),
    opener("stats", "chart", text.menu.stats),
    opener("options", "options", text.menu.options),
    opener("help", "help", text.menu.help),
  ];
  return h(
    "header",
    { class: "masthead" },
    menu,
    h("div", { class: "titles" }, h("h1", { translate: "no" }, logo), heading),
    h("nav", { class: "modes", "aria-label": text.frame.games }, toDaily, toFree),
    h("div", { class: "shortcuts" }, shortcuts),
  );
}

function nameOf({ challenge, daily, save }: Session): string {
  if (challenge && !daily) return text.challenges.heading(challenge);
  return daily ? text.daily.heading(daily.number, daily.date, daily.difficulty) : text.freePlay.dealName(save);
}

function tagOf({ isPractice, save }: Session): string {
  if (isPractice) return text.common.practice;
  return save.assisted ? text.common.assisted : "";
}

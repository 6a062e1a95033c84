import { todayAddress } from "../../game/addresses";
import { unfinishedGames } from "../../game/unfinished";
import { fill, h } from "../../lib/dom";
import { siteHome } from "../../lib/site";
import { nextDailyLine } from "../../parts/next-daily";
import type { Needs } from "../../shell/needs";
import { dailyId } from "../../store/challenge";
import { text } from "../../text/text";
import { type IconName, icon } from "../../ui/icons";

type Context = Needs<"challenges" | "dialogs" | "go" | "results" | "saves" | "sessions" | "show" | "today">;

type Item = [IconName, label: string, run: () => unknown];

function groups(context: Context): (Item | false)[][] {
  const { sessions, challenges, today, go, show } = context;
  const session = sessions.current;
  const ranked = session?.challenge ?? challenges.known(dailyId(today.date));
  const hasLeftGames = unfinishedGames(context).some(({ id }) => id !== session?.save.id);
  const words = text.menu;
  return [
    [
      ["sun", words.today, () => go.to(todayAddress)],
      ["cards", words.freePlay, go.freePlay],
      ["plus", words.newGame, () => show("newGame")],
      hasLeftGames && ["stack", words.unfinished, () => show("unfinishedGames")],
      !!session?.save.log && ["compass", words.review, () => show("review")],
      ["play", words.gameLog, () => show("gameLog")],
    ],
    [
      ["calendar", words.calendar, () => show("calendar")],
      !!ranked && ["trophy", words.leaderboard, () => show("leaderboard", ranked)],
      ["target", words.challenges, () => show("myChallenges")],
      ["people", words.leagues, () => show("leagues")],
      ["chart", words.stats, () => show("stats")],
    ],
    [
      ["person", words.account, () => show("account")],
      ["options", words.options, () => show("options")],
      ["help", words.help, () => show("help")],
      ["lock", words.privacy, () => show("privacy")],
    ],
  ];
}

function wayHome(): HTMLElement | undefined {
  const home = siteHome();
  return (
    home &&
    h("ul", { class: "menu" }, h("li", {}, h("a", { href: home.href }, icon("back"), text.menu.home(home.name))))
  );
}

export function showMenu(context: Context): void {
  const dialog = context.dialogs.open(text.menu.title, [], { look: "drawer" });
  const entry = (item: Item | false) => {
    if (!item) return;
    const [name, label, run] = item;
    return h("li", {}, h("button", { type: "button", onclick: dialog.closeThen(run) }, icon(name), label));
  };
  dialog.follow([context.today.turned], () => {
    const streak = context.results.streaks().current;
    const foot = [
      streak > 0 && h("p", {}, icon("flame"), text.menu.streak(streak)),
      h("p", {}, icon("clock"), nextDailyLine(context)),
      h("p", {}, icon("bell"), h("a", { class: "link", href: "feed.xml" }, text.menu.feed)),
      h("p", {}, icon("code"), h("a", { class: "link", href: "api.html" }, text.menu.api)),
    ];
    const lists = groups(context).map((items) => h("ul", { class: "menu" }, items.map(entry)));
    fill(dialog.body, wayHome(), lists, h("div", { class: "menu-foot" }, foot));
  });
}

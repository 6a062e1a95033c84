import { sampleCard } from "../../board/face";
import { cardValue } from "../../engine/cards";
import { allRules, type Rules } from "../../engine/rules";
import { h } from "../../lib/dom";
import type { Needs } from "../../shell/needs";
import { text } from "../../text/text";
import { row, section, sentences, table } from "../../ui/blocks";
import { actions, button, labelled } from "../../ui/buttons";

/** The percentage of the numbered deals that perfect play wins. A test holds it to the survey in docs/inside/difficulty.md. */
const odds: Record<Rules, number> = { classic: 67, "parent-pair": 83, "one-pass": 4, "three-pass": 66 };

function pairs(): HTMLElement {
  const lines = ["Ah Qs", "2c Jd", "3d Tc", "4s 9h", "5h 8c", "6s 7d", "Kh"].map((pair) => {
    const cards = pair.split(" ");
    return h(
      "li",
      {},
      h("span", { "aria-hidden": "true" }, cards.map(sampleCard)),
      h("span", { "aria-hidden": "true" }, cards.map(cardValue).join(" + ")),
      h("span", { class: "unseen" }, text.help.pair(cards)),
    );
  });
  return h("ul", { class: "pairs" }, lines);
}

function points(lines: string[]): HTMLElement {
  const bullets = lines.map((line) => h("li", {}, line));
  return h("ul", { class: "points" }, bullets);
}

function links(...pages: [href: string, label: string][]): HTMLElement {
  return h(
    "ul",
    { class: "links" },
    pages.map(([href, label]) => h("li", {}, h("a", { class: "link", href }, label))),
  );
}

export function showHelp({ dialogs, sessions, show }: Needs<"dialogs" | "sessions" | "show">): void {
  const words = text.help;
  const ruleSets = allRules.map((rules) => {
    const { name, summary } = text.ruleSets[rules];
    return row([h("b", {}, name), summary, text.format.percent(odds[rules])]);
  });
  const { kinds, pointsDetail } = text.goals;
  const goals = [
    row([h("b", {}, kinds.cards), words.cardsGoal]),
    row([h("b", {}, kinds.score), sentences(words.scoreGoal, pointsDetail)]),
  ];
  const questions = words
    .questions(odds.classic)
    .map(({ question, answer }) => h("details", {}, h("summary", {}, question), h("p", {}, answer)));
  const keys = words.keys.map(([key, does]) => row([h("kbd", {}, key), does]));
  const played = sessions.current?.save.rules ?? "classic";
  const twist = played === "classic" ? [] : [`${text.ruleSets[played].name} · ${text.ruleSets[played].summary}`];
  const content = [
    section(words.rulesTitle, points([...words.rules, ...twist]), links(["rules", text.groups.rulesPage])),
    actions(button(labelled("play", text.guide.title), () => show("guide"))),
    section(words.pairsTitle, pairs()),
    section(words.ruleSetsTitle, table(words.ruleSetColumns, ruleSets)),
    section(words.goalsTitle, h("p", {}, words.goals), table([], goals)),
    section(words.strategyTitle, points(words.strategy), links(["strategy", text.groups.strategyPage])),
    section(words.questionsTitle, questions),
    section(words.keysTitle, table(words.keyColumns, keys, "keys")),
    section(text.groups.readMore, links(["feed.xml", text.menu.feed], ["api.html", text.menu.api])),
  ];
  dialogs.open(words.title, content, { look: "wide" });
}

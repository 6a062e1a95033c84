// Which patterns the player has mastered. Each leads to its lesson.
import type { Pattern } from "../../engine/types";
import { levelOf, type Practice, stepsToMaster } from "../../game/practice";
import { fill, h } from "../../lib/dom";
import type { Needs } from "../../shell/needs";
import { patterns, type Standing } from "../../store/practice";
import { text } from "../../text/text";
import { badge, note } from "../../ui/blocks";
import { itemButton, items } from "../../ui/lists";

/** The level always stands beside it in words. */
export function meter({ steps }: Standing): HTMLElement {
  const element = h("span", { class: "steps" });
  element.style.setProperty("--share", `${(100 * steps) / stepsToMaster}%`);
  return element;
}

export function showPatterns({ dialogs }: Needs<"dialogs">, practice: Practice, toLesson: (of: Pattern) => void): void {
  const words = text.practice;
  const dialog = dialogs.open(words.lessons, []);
  const line = (pattern: Pattern) => {
    const [standing, { name, rule }] = [practice.standing(pattern), words.patterns[pattern]];
    const rank = standing.isMastered ? badge(words.mastered) : [" ", words.level(levelOf(standing))];
    const detail = [rule, h("span", { class: "standing" }, meter(standing), rank)];
    const open = dialog.closeThen(() => toLesson(pattern));
    return itemButton(
      standing.isMastered ? "star" : standing.hasHadLesson ? "check" : "play",
      { title: name, detail },
      open,
    );
  };
  const notes = [note(words.howLevelsWork), note(words.howLossesReturn)];
  dialog.follow([practice.record], () => fill(dialog.body, items(patterns.map(line)), notes));
}

// The one screen on which drills and lessons follow one another.
import type { Drill, Pattern } from "../../engine/types";
import type { Drills } from "../../game/drills";
import { drillsADay, type Exercise, Practice } from "../../game/practice";
import { fill, h } from "../../lib/dom";
import { messageOf } from "../../lib/errors";
import { painted } from "../../lib/schedule";
import type { Needs } from "../../shell/needs";
import { patterns } from "../../store/practice";
import { text } from "../../text/text";
import { button, labelled } from "../../ui/buttons";
import { icon } from "../../ui/icons";
import { type Context, playDrill, spreadOf } from "./drill";
import { playLesson } from "./lesson";
import { showPatterns } from "./patterns";
import type { Spread } from "./spread";
import { Stage } from "./stage";

type Page = Needs<"dialogs" | "engine" | "go" | "records" | "sounds" | "today">;

/** It opens with the lesson on a pattern, if `lesson` names one, and otherwise with a drill. */
export function showPractice(page: Page, drills: Drills, lesson?: string): void {
  const { dialogs, engine, sounds, today } = page;
  const [words, practice, stage] = [text.practice, new Practice(page), new Stage()];
  /** The cards of the drills that may come next. */
  const laidOut = new Map<Drill, Spread>();
  let latest = 0;

  async function present<Made>(topic: string, make: () => Promise<Made>, play: (made: Made) => void): Promise<void> {
    const mine = ++latest;
    const isWanted = () => mine === latest && dialog.isOpen;
    noteInAddress(page, topic);
    // What is already made comes before this timer does.
    const loading = setTimeout(() => isWanted() && stage.clear(text.common.loading));
    try {
      const [made] = await Promise.all([make(), engine.load()]).finally(() => clearTimeout(loading));
      if (isWanted()) play(made);
    } catch (error) {
      if (!isWanted()) return;
      stage.clear(messageOf(error));
      stage.offer(button(text.common.tryAgain, () => present(topic, make, play), "primary"));
    }
  }

  async function prepareAfter(exercise: Exercise): Promise<void> {
    const mine = latest;
    laidOut.clear();
    await painted();
    for (const drill of new Set(await practice.prepareAfter(exercise, drills))) {
      await painted();
      if (mine !== latest) return;
      const spread = spreadOf(page, drill);
      stage.keepReady(spread.element);
      laidOut.set(drill, spread);
    }
  }

  const toLesson = (pattern: Pattern) =>
    present(
      pattern,
      () => drills.lessonOn(pattern),
      (made) => playLesson(context, made),
    );
  const toDrill = () =>
    present(
      "",
      () => practice.next(drills),
      (exercise) => {
        playDrill(context, exercise, laidOut.get(exercise.drill));
        void prepareAfter(exercise);
      },
    );

  const day = h("p", { class: "day-count" });
  const lessons = button(labelled("star", words.lessons), () => showPatterns(page, practice, toLesson), "quiet");
  const content = h("div", { class: "practice" }, day, stage.parts);
  const dialog = dialogs.open(words.title, content, { look: "full" });
  dialog.element.classList.add("drills");
  dialog.element.querySelector("h2")?.after(lessons);
  const context: Context = { engine, sounds, practice, stage, toDrill, toLesson, leave: dialog.close };
  dialog.follow([practice.record, today.turned], () => fill(day, dayCount(practice.answersToday)));
  dialog.onClose(() => noteInAddress(page, undefined));
  const pattern = patterns.find((each) => each === lesson);
  void (pattern ? toLesson(pattern) : toDrill());
}

/** A dot for each of the day's drills. Past those, the dots show the latest answers. */
function dayCount(answers: boolean[]) {
  const dots = Array.from({ length: drillsADay }, (_, place) => {
    const isRight = answers.slice(-drillsADay)[place];
    if (isRight === undefined) return h("span", { class: "dot" });
    return h("span", { class: isRight ? "dot right" : "dot wrong" }, icon(isRight ? "check" : "close"));
  });
  return [h("span", { class: "dots" }, dots), text.practice.today(answers.length, drillsADay)];
}

/** So that a reload comes back here, over the same game. */
function noteInAddress({ go }: Page, topic: string | undefined): void {
  const others = location.search
    .slice(1)
    .split("&")
    .filter((part) => part && !/^practice(=|$)/.test(part));
  const query = [...others, ...(topic === undefined ? [] : [topic ? `practice=${topic}` : "practice"])].join("&");
  const search = query && `?${query}`;
  if (search !== location.search) go.replace(`/${search}`);
}

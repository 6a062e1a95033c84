// One drill: safe or a trap, then the stranded card, then the proof.

import { type Card, cardsOf, type Move } from "../../engine/cards";
import type { Drill, Pattern, Trap, View } from "../../engine/types";
import { drillsADay, type Exercise, levelOf, type Practice } from "../../game/practice";
import { h } from "../../lib/dom";
import type { Needs } from "../../shell/needs";
import { text } from "../../text/text";
import { button, labelled } from "../../ui/buttons";
import { meter } from "./patterns";
import { type Marks, Spread } from "./spread";
import type { Stage } from "./stage";

/** Up to this level, the cards to look at are tinted. After it, finding them is part of the drill. */
const lastGuidedLevel = 2;

/** What a drill or a lesson is played with, and where it can lead. */
export interface Context extends Needs<"engine" | "sounds"> {
  practice: Practice;
  stage: Stage;
  toDrill(): unknown;
  toLesson(pattern: Pattern): unknown;
  leave(): void;
}

function questionMarks({ move, level }: Drill): Marks {
  return { marked: move, isGuided: level <= lastGuidedLevel };
}

/** A drill's cards, as they lie when its question is asked. */
export function spreadOf({ engine }: Needs<"engine">, drill: Drill): Spread {
  const spread = new Spread(drill, engine.viewOf({ ...drill, rules: "classic" }) as View);
  spread.show(questionMarks(drill));
  return spread;
}

export function playDrill(context: Context, exercise: Exercise, spread = spreadOf(context, exercise.drill)): void {
  const { practice, sounds, stage } = context;
  const [{ drill }, words] = [exercise, text.practice];
  const marked = drill.move;
  let wasRight: boolean | undefined;

  /** The first slip settles it, so a reload cannot take that back. */
  function settle(isRight: boolean): void {
    if (wasRight !== undefined) return;
    wasRight = isRight;
    practice.answer(exercise, isRight);
  }

  function conclude(isRight: boolean, heading: string): void {
    settle(isRight);
    sounds.play(isRight ? "pair" : "refuse");
    const proof = drill.trap ? text.deadEnd.proof(drill.why, undefined, true) : whySafe(drill.pairs);
    spread.show({ marked, ...(drill.trap ? proofMarks(drill) : { pairs: drill.pairs }) });
    stage.say(heading, proof, isRight ? "right" : "wrong");
    offerWaysOn(context, exercise, !!wasRight);
  }

  function choose(saysTrap: boolean): void {
    const isRight = saysTrap === drill.trap;
    const heading = words.verdicts[drill.trap ? "trap" : "safe"][isRight ? "right" : "wrong"];
    if (drill.trap && drill.pattern !== "deadlock") askForCard(drill, isRight, heading);
    else conclude(isRight, heading);
  }

  function askForCard({ strands }: Trap, isRight: boolean, heading: string): void {
    if (!isRight) settle(false);
    sounds.play(isRight ? "tap" : "refuse");
    const tap = (card: Card) => {
      const isFound = strands.includes(card);
      if (!isFound) spread.shake([card]);
      conclude(isFound, isFound ? words.found(card) : words.notFound(card));
    };
    spread.show({
      ...questionMarks(drill),
      tap,
      choices: spread.start.pyramid.filter((card) => !cardsOf(marked).includes(card)),
    });
    stage.say(heading, words.findIt, isRight ? "right" : "wrong");
    stage.offer(button(words.reveal, () => conclude(false, words.shown)));
  }

  stage.lay(spread.element);
  stage.tag(words.level(drill.level));
  stage.say(words.question, words.task(marked));
  stage.offer(
    button(labelled("check", words.safe), () => choose(false)),
    button(labelled("warning", words.trap), () => choose(true)),
  );
}

export function proofMarks({ why }: Trap): Marks {
  return { lit: why.cards, stranded: why.stuck };
}

/** Only now is the drill's origin told: one from the player's own game is always a trap. */
function offerWaysOn(context: Context, { drill: { pattern }, own }: Exercise, wasRight: boolean): void {
  const { practice, stage } = context;
  const [words, standing] = [text.practice, practice.standing(pattern)];
  const rank = standing.isMastered ? words.mastered : words.level(levelOf(standing));
  if (own) stage.tag(wasRight ? words.ownMended(own.lostOn) : words.ownAgain(own.lostOn));
  else stage.tag(h("span", {}, words.patterns[pattern].name), meter(standing), h("span", {}, rank));
  const isDayDone = practice.answersToday.length === drillsADay;
  const needsLesson = !wasRight && !standing.hasHadLesson;
  const lesson = button(words.lesson, () => context.toLesson(pattern), needsLesson ? "primary" : "");
  stage.offer(
    (!wasRight || !standing.hasHadLesson) && lesson,
    isDayDone && button(words.done, context.leave),
    button(words.next, context.toDrill, needsLesson ? "" : "primary"),
  );
}

function whySafe(pairs: Move[]): string {
  const [only, other] = pairs;
  return only && !other ? text.practice.safeByOne(only) : text.practice.safeBecause(pairs);
}

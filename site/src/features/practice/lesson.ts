// A lesson: the player walks into a small trap, takes it back, and finds the way round.
import { type Card, cardsOf, logWith, type Move } from "../../engine/cards";
import type { Lesson, View } from "../../engine/types";
import { text } from "../../text/text";
import { sentences } from "../../ui/blocks";
import { button } from "../../ui/buttons";
import { type Context, proofMarks } from "./drill";
import { Spread } from "./spread";

export function playLesson(context: Context, lesson: Lesson): void {
  const { engine, practice, sounds, stage } = context;
  const { pattern, move: trap, line } = lesson;
  const [words, { name, rule }] = [text.practice, text.practice.patterns[pattern]];
  const viewAfter = (moves: Move[]) =>
    engine.viewOf({ deck: lesson.deck, rules: "classic", log: moves.reduce(logWith, lesson.log) }) as View;
  const spread = new Spread(lesson, viewAfter([]));

  /** Waits for one pair. After any other, it points that one out. */
  function awaitPair(wanted: Move, view: View, isMarked: boolean, then: () => void, selected?: Card): void {
    /** A tap is for the card that is selected, and a drop for the one that was dragged. */
    const choose = (held: Card | undefined, card: Card) => {
      if (view.pyramid.includes(card) && !view.open.includes(card)) return refuse([card], text.table.covered(card));
      if (!held || card === held) return awaitPair(wanted, view, isMarked, then, held ? undefined : card);
      if (![held, card].every((each) => cardsOf(wanted).includes(each))) return refuse([held, card]);
      sounds.play("pair");
      then();
    };
    const refuse = (cards: Card[], why?: string) => {
      sounds.play("refuse");
      spread.shake(cards);
      stage.say(words.notThatPair, sentences(why, words.take(wanted)), "wrong");
      awaitPair(wanted, view, true, then);
    };
    // The first gets the focus when a pair has taken it away.
    const choices = [...view.open, ...view.waste, ...view.pyramid];
    const tap = (card: Card) => choose(selected, card);
    spread.show({ marked: isMarked ? wanted : undefined, selected, choices, tap, drop: choose }, view);
  }

  function showTrap(): void {
    spread.show(proofMarks(lesson), viewAfter([trap]));
    stage.say(words.sprung, text.deadEnd.proof(lesson.why));
    stage.offer(button(words.takeBack, takeBack, "primary"));
  }

  function takeBack(): void {
    goRound(0);
    stage.offer(skip());
  }

  function goRound(made: number): void {
    if (made) stage.say(words.good, words.goOn, "right");
    else stage.say(words.yourTurn, words.goRound);
    const then = made + 1 < line.length ? () => goRound(made + 1) : finish;
    awaitPair(line[made] as Move, viewAfter(line.slice(0, made)), false, then);
  }

  function finish(): void {
    practice.finishLesson(pattern);
    spread.show({ pairs: line });
    stage.say(words.learnt, rule, "right");
    stage.offer(button(words.tryIt, context.toDrill, "primary"));
  }

  const skip = () => button(words.skip, context.toDrill, "quiet");
  stage.lay(spread.element);
  stage.tag(words.learn(name));
  stage.say(name, words.walkIn(trap));
  stage.offer(skip());
  awaitPair(trap, viewAfter([]), true, showTrap);
}

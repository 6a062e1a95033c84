import { describe, expect, test } from "vitest";
import { numberedDeck } from "../engine/deal";
import type { Solver } from "../engine/solver";
import type { Game } from "../engine/types";
import { dayMs } from "../lib/dates";
import { patterns } from "../store/practice";
import { progressAt } from "../testing/drills";
import { engineExports, loadEngine, losingLog } from "../testing/engine";
import { memoryStorage, recordsOn } from "../testing/stand-ins";
import type { Challenges } from "./challenges";
import { Drills } from "./drills";
import { Practice } from "./practice";
import { Today } from "./today";

/** A browser whose worker answers at once. `tab` opens another tab of it. */
async function newBrowser(steps = 0) {
  const [exports, engine, storage] = [await engineExports(), await loadEngine(), memoryStorage()];
  const world = { now: Date.parse("2026-12-25T12:00"), open: [] as { deck: string }[], made: 0 };
  const solver = {
    async drill({ seed, pattern, level }, number) {
      world.made++;
      return exports.drill(seed, number, pattern, level);
    },
    search: async (name, { deck, rules, log }) => exports[name](deck, rules, log),
  } as Solver;
  const drills = new Drills({ engine, solver, challenges: { knownOpen: () => world.open } as Challenges });
  const tab = () => new Practice({ records: recordsOn(storage), today: new Today(() => world.now) });
  const practice = tab();
  practice.record.set(progressAt(steps));
  const answer = async (...answers: boolean[]) => {
    const all = [];
    for (const isRight of answers) {
      all.push(await practice.next(drills));
      practice.answer(all.at(-1), isRight);
    }
    return all;
  };
  return { world, drills, practice, tab, answer };
}

async function lostGame(deal = 31): Promise<Game> {
  const deck = numberedDeck(deal);
  return { deck, rules: "classic", log: await losingLog(deck) };
}

test("two right answers on a pattern raise its level, and a wrong one lowers it", async () => {
  const { answer } = await newBrowser();
  const drills = (await answer(...Array(6).fill(true), false, true, true, true, true)).map(({ drill }) => drill);
  expect(drills.map(({ level }) => level)).toEqual([1, 1, 1, 1, 1, 1, 2, 2, 2, 1, 2]);
  expect(drills.slice(0, 4).map(({ pattern }) => pattern)).toEqual([...patterns.slice(0, 3), patterns[0]]);
});

test("a pattern that is mastered stays so, and the deadlock comes once the others are", async () => {
  const { answer, practice } = await newBrowser(11);
  const mastered = () => patterns.filter((pattern) => practice.standing(pattern).isMastered);
  await answer(true);
  expect(mastered()).toEqual(["partners_behind"]);
  await answer(true, true);
  const later = await answer(false, false, false);
  expect(later.map(({ drill }) => drill.pattern)).toEqual(["deadlock", "deadlock", "partners_behind"]);
  expect(mastered()).toEqual(patterns.slice(0, 3));
});

test("a lesson is followed by three drills on its pattern", async () => {
  const { answer, practice } = await newBrowser();
  practice.finishLesson("partners_in_line");
  const drills = await answer(true, true, true, true);
  expect(drills.map(({ drill }) => drill.pattern === "partners_in_line")).toEqual([true, true, true, false]);
});

test.each([true, false])("the next drill is made beforehand, when the answer is %s", async (isRight) => {
  const { world, drills, practice } = await newBrowser(3);
  practice.finishLesson("partners_behind");
  const exercise = await practice.next(drills);
  await practice.prepareAfter(exercise, drills);
  const { made } = world;
  practice.answer(exercise, isRight);
  expect((await practice.next(drills)).drill.level).toBe(isRight ? 3 : 1);
  expect(world.made).toBe(made);
});

test("two tabs show one drill, which counts once, and neither loses the other's answers", async () => {
  const { drills, practice, tab, answer } = await newBrowser();
  const other = tab();
  const stale = await other.next(drills);
  expect((await answer(true, true))[0]).toEqual(stale);
  other.answer(stale, false);
  other.answer(await other.next(drills), false);
  expect(practice.answersToday).toEqual([true, true, false]);
});

test("the day's count starts again after a night", async () => {
  const { world, practice, answer } = await newBrowser();
  await answer(true, false);
  world.now += dayMs;
  expect(practice.answersToday).toEqual([]);
  await answer(true);
  expect(practice.answersToday).toEqual([true]);
});

describe("the move that lost a game", () => {
  test("comes back a day later, and every day until it is answered rightly", async () => {
    const { world, practice, answer } = await newBrowser();
    const game = await lostGame();
    const { move } = (await engineExports()).loss(game.deck, game.rules, game.log);
    const ownMoves = async (...answers: boolean[]) =>
      (await answer(...answers)).flatMap(({ own, drill }) => (own ? drill.move : []));
    practice.noteLoss(game);
    expect(await ownMoves(true)).toEqual([]);
    for (const isRight of [false, false, true]) {
      world.now += dayMs;
      // Looking at the same dead end again does not put it off.
      practice.noteLoss(game);
      expect(await ownMoves(isRight, true, true)).toEqual([move]);
    }
    expect(practice.lostGames).toEqual([]);
  });

  test("waits while its deck is an open challenge's", async () => {
    const { world, practice, answer } = await newBrowser();
    const game = await lostGame();
    practice.noteLoss(game);
    Object.assign(world, { now: world.now + dayMs, open: [game] });
    expect((await answer(true, true)).map(({ own }) => own)).toEqual([undefined, undefined]);
    world.open = [];
    expect((await answer(true))[0].drill.deck).toBe(game.deck);
  });

  test("is not looked for under other rules, and a game with none is forgotten", async () => {
    const { world, practice, answer } = await newBrowser();
    const game = await lostGame();
    practice.noteLoss({ ...game, rules: "one-pass" });
    practice.noteLoss({ ...game, goal: "cards:7" });
    expect(practice.lostGames).toEqual([]);
    practice.noteLoss({ ...game, log: "D" });
    world.now += dayMs;
    expect((await answer(true))[0].own).toBeUndefined();
    expect(practice.lostGames).toEqual([]);
  });
});

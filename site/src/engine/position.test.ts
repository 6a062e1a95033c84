import { expect, test } from "vitest";
import { engineExports, loadEngine } from "../testing/engine";
import { logWith } from "./cards";
import { numberedDeck } from "./deal";
import { goalSize, rankHunted } from "./goal";
import { comesFrom, findSteps, lay, mostOf } from "./position";
import type { Solver } from "./solver";
import type { Laid, Puzzle } from "./types";

const engine = await loadEngine();
const exports = await engineExports();
/** The real search, without its worker. */
const solver = {
  search: async (name, { deck, rules, log, goal }, { onProgress }) => exports[name](deck, rules, log, goal, onProgress),
} as unknown as Solver;

const ranksOf = (deal: number) => [...numberedDeck(deal).replace(/[cdhs ]/g, "")];

function unseenStock(deal: number): Puzzle & { position: { stock: string[] } } {
  const position = { pyramid: ranksOf(deal).slice(0, 28), stock: Array(24).fill("?") };
  return { position, rules: "classic", log: "" };
}

test("a page that names each card as it turns up is led to a win", async () => {
  const puzzle = unseenStock(1);
  for (let named = 0; ; named++) {
    const steps = await findSteps(solver, puzzle);
    expect(steps.winnable).toBe(true);
    puzzle.log = logWith(puzzle.log, steps.log);
    if (!steps.turnsUp) break;
    const laid = lay(engine, puzzle) as Laid;
    expect(laid).toMatchObject({ turnsUp: true, view: { legal: [] }, unseen: { length: 24 - named } });
    expect(laid.position.waste.at(-1)).toBe("?");
    puzzle.position.stock[named] = ranksOf(1)[28 + named];
  }
  const real = engine.parseDeck(ranksOf(1).join(""));
  expect(engine.viewOf({ ...real, rules: "classic", log: puzzle.log })?.status).toBe("won");
});

test("with no win there is a proof, and the most that can be had", async () => {
  const puzzle: Puzzle = { position: numberedDeck(3), rules: "classic", log: "" };
  expect(await findSteps(solver, puzzle)).toMatchObject({ winnable: false, why: { code: expect.any(String) } });
  expect(await findSteps(solver, { ...puzzle, goal: mostOf(undefined) })).toMatchObject({ most: 90, par: 50 });
  expect(mostOf("cards:7:2")).toBe("cards:7:max");
});

test("a long search tells how many positions it has examined", async () => {
  const told = [];
  const hard = "8K89T689J76954T2AQ763JK8T244TQKAJ22Q7759JA6553KQ3A34";
  await findSteps(solver, { position: hard, rules: "three-pass", log: "" }, (positions) => told.push(positions));
  expect(told[0]).toBeGreaterThanOrEqual(20_000);
});

test("a position that cannot exist is refused with its place", () => {
  const puzzle = unseenStock(1);
  puzzle.position.stock.splice(0, 5, ..."77777");
  expect(lay(engine, puzzle)).toMatchObject({ refusal: { reason: "repeated", part: "stock", text: "7" } });
  expect(lay(engine, { ...puzzle, position: "7 9x" })).toMatchObject({ refusal: { reason: "not_a_card", at: 2 } });
});

test("a pyramid is known by its deck", () => {
  expect([1, 2].map((deal) => comesFrom(engine, unseenStock(1).position, numberedDeck(deal)))).toEqual([true, false]);
});

test("the page knows a goal's rank and size", () => {
  const goals = [undefined, "cards:7", "cards:T:2", "score:900"];
  expect(goals.map(goalSize)).toEqual([28, 4, 2, 900]);
  expect(goals.map(rankHunted)).toEqual([undefined, "7", "T", undefined]);
});

// The built WebAssembly's solver, against the goals of the vectors.
import { numberedDeck } from "../src/engine/deal";
import { quickAddress, vectors } from "./support/decks";
import { expect, test } from "./support/fixtures";

interface Solution {
  outcome: string;
  par: number;
  log: string;
  points?: number;
}

declare const pyramid: {
  solve(deck: string, rules: string, log: string, goal: string): Solution;
  mostPoints(deck: string, rules: string): Solution;
  replay(deck: string, rules: string, log: string, goal: string): { view: { status: string; moves: number } };
};

test("every goal of the vectors gets its par, and its solution replays", async ({ game, page }) => {
  const lines = vectors<{ deal: number; rules: string; goal: string; par: number; winnable: boolean; points?: number }>(
    "goals",
  );
  await game.open(quickAddress);
  const found = await page.evaluate(
    (games) =>
      games.map(({ deck, rules, goal }) => {
        const { outcome, log, points } =
          goal === "score:max" ? pyramid.mostPoints(deck, rules) : pyramid.solve(deck, rules, "", goal);
        const { view } = pyramid.replay(deck, rules, log, points ? `score:${points}` : goal);
        return { winnable: outcome === "winnable", won: view.status === "won", par: view.moves, points };
      }),
    lines.map((line) => ({ ...line, deck: numberedDeck(line.deal) })),
  );
  expect(found).toHaveLength(72);
  expect(found).toEqual(lines.map(({ winnable, par, points }) => ({ winnable, won: winnable, par, points })));
});

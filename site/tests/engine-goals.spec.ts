// The built WebAssembly, against the goals of the vectors.
import { numberedDeck } from "../src/engine/deal";
import type { Rules } from "../src/engine/rules";
import type { Exports } from "../src/engine/types";
import { pyramid as command, quickAddress, vectors } from "./support/decks";
import { expect, test } from "./support/fixtures";

declare const pyramid: Exports;

test("every goal of the vectors gets its par, and the command's solution replays", async ({ game, page }) => {
  const lines = vectors<{ deal: number; rules: Rules; goal: string; par: number; winnable: boolean; points?: number }>(
    "goals",
  );
  const games = lines.map(({ deal, rules, goal, points }) => {
    const { log } = JSON.parse(command(["solve", "--json", "--deal", String(deal), "--rules", rules, "--goal", goal]));
    return { deck: numberedDeck(deal), rules, log, goal: points ? `score:${points}` : goal };
  });
  await game.open(quickAddress);
  const found = await page.evaluate(
    (games) =>
      games.map(({ deck, rules, log, goal }) => {
        const { outcome, movesToWin } = pyramid.hint(deck, rules, "", goal);
        const { status, moves } = pyramid.replay(deck, rules, log, goal).view;
        return { winnable: outcome === "winnable", par: movesToWin, won: status === "won", moves };
      }),
    games,
  );
  expect(found).toHaveLength(72);
  expect(found).toEqual(lines.map(({ winnable, par }) => ({ winnable, par, won: winnable, moves: par })));
});

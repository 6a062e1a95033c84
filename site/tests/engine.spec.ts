// The built WebAssembly, and the little that the page knows before it loads.
import { pyramidSize } from "../src/engine/cards";
import { dealtView } from "../src/engine/deal";
import { allRules, ruleSets } from "../src/engine/rules";
import type { Exports, Game, Replay } from "../src/engine/types";
import { quickAddress, quickDeck, repeat } from "./support/decks";
import { expect, test } from "./support/fixtures";
import type { GamePage } from "./support/game-page";

declare const pyramid: Exports;

async function replayAll(game: GamePage, games: Game[]): Promise<Replay[]> {
  await game.open(quickAddress);
  const replay = (all: Game[]) => JSON.stringify(all.map(({ deck, rules, log }) => pyramid.replay(deck, rules, log)));
  return JSON.parse(await game.page.evaluate(replay, games));
}

test("what the page shows before the engine loads is what the engine says", async ({ game }) => {
  const passLog = (passes: number) => repeat(`${repeat("D", 52 - pyramidSize)} R`, passes);
  const games = allRules.flatMap((rules) => ["", passLog(4)].map((log) => ({ deck: quickDeck, rules, log })));
  const replays = await replayAll(game, games);
  for (const [i, rules] of allRules.entries()) {
    const [dealt, cycled] = replays.slice(2 * i) as [Replay, Replay];
    expect({ ...dealt.view, legal: [] }, rules).toEqual(dealtView(quickDeck));
    expect(cycled.illegal ? cycled.view.pass : 0, rules).toBe(ruleSets[rules].passes);
  }
});

test("the cards do not wait for the engine, and early taps are played in order", async ({ game, page }) => {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route("**/*.wasm", (route) => released.then(() => route.continue()));
  await page.goto("/");
  await game.click("6h+7s D");
  await expect(game.card("7s")).toHaveAttribute("aria-pressed", "true");
  await expect(game.moves).toHaveText("0");
  release();
  await expect(game.moves).toHaveText("2");
  expect((await game.saved()).log).toBe("6h+7s D");
});

test("an engine that fails to arrive is fetched again, and the taps are kept", async ({ game, page }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto("/");
  await game.click("D");
  await expect(game.notices).toContainText("has not finished loading");
  await page.unroute("**/*.wasm");
  await page.clock.fastForward(3000);
  await expect(game.moves).toHaveText("1");
  await expect(game.notices).toBeEmpty();
});

// When a real page saves. The rest is tested beside src/features/account/checkpoints.
import { expect, test } from "../support/fixtures";
import type { GamePage } from "../support/game-page";
import { endBatch, expectSaved, newPlayer, signIn, today, watchRequests } from "./support";

async function playAndSave(game: GamePage, log: string): Promise<void> {
  const saved = game.page.waitForResponse((reply) => reply.request().method() === "PUT" && reply.ok());
  await game.play(log);
  await endBatch(game);
  await (await saved).finished();
}

test("moves are saved in batches, when the page is left, and after an outage", async ({ game, server }) => {
  const player = await newPlayer(server, "Batched");
  await signIn(game, server, player);
  const requests = watchRequests(game, "/checkpoints/");
  await playAndSave(game, "D D D D D D U U");
  await endBatch(game);
  await expectSaved(server, player, today, { moves: 8 });
  expect(requests.filter((method) => method === "PUT")).toHaveLength(1);

  // The save arrives, and its reply is lost.
  await game.page.route("**/checkpoints/*", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  const failed = game.page.waitForEvent("requestfailed");
  await game.play("D");
  await endBatch(game);
  await failed;
  await playAndSave(game, "D");
  await expectSaved(server, player, today, { moves: 10 });

  await game.play("U");
  await game.page.goto("/api.html");
  await expectSaved(server, player, today, { moves: 11 });

  await test.step("a game that the account does not know leads to a choice, which is accessible", async () => {
    await game.page.evaluate(() => {
      const key = "pyramid:game:daily-2026-12-25";
      const { data } = JSON.parse(localStorage.getItem(key));
      localStorage.setItem(key, JSON.stringify({ version: 1, data: { ...data, log: "D U", view: undefined } }));
      localStorage.removeItem("pyramid:agreed:daily-2026-12-25");
    });
    await game.open();
    await game.dialog("Save options").waitFor();
    await game.expectAccessible();
  });
});

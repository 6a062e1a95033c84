// What only a real browser's storage can show. The logic is tested in src/game and src/store.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { solvedDaily } from "./support/decks";
import { expect, test } from "./support/fixtures";
import { GamePage } from "./support/game-page";
import { cardsOnShow, doubleTap, phone, visitQuietly } from "./support/scenes";
import { repository } from "./support/server";

test("moves in two tabs, by turns and with a reload half-way, make one game", async ({ game, context, server }) => {
  const { win } = await solvedDaily(server);
  const other = new GamePage(await context.newPage());
  for (const tab of [game, other]) await tab.open();
  const moves = win.split(" ");
  for (let made = 0; made < moves.length; made += 9) {
    const tab = made % 2 ? other : game;
    await expect(tab.moves).toHaveText(String(made));
    if (made === 27) {
      const before = await cardsOnShow(tab.page);
      await tab.reload();
      await expect.poll(() => cardsOnShow(tab.page)).toEqual(before);
    }
    await tab.play(moves.slice(made, made + 9).join(" "));
  }
  await expect(other.dialog("You won")).toContainText("Verified");
  await expect(game.page.getByRole("heading", { name: "Pyramid cleared" })).toBeVisible();
  expect(await game.stored("ended")).toMatchObject([{ isWon: true, counts: true }]);
  const { body } = await server.api("GET", "/me/results/2026-12-25", undefined, (await game.stored("identity")).token);
  expect(body.log).toBe(win);
});

test("when storage is refused, the player is told, and can still win and be ranked", async ({ game, page, server }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  await game.open();
  await expect(game.notices).toContainText("not letting the game save");
  await game.play((await solvedDaily(server)).win);
  await expect(game.dialog("You won")).toContainText("Verified by the server");
});

test("what the first release stored opens with no help from the server", async ({ game, page }) => {
  const records = JSON.parse(readFileSync(join(repository, "testdata/stored/browser/local-storage-v1.json"), "utf8"));
  await visitQuietly(page);
  await page.evaluate((all) => {
    for (const [key, record] of Object.entries(all)) localStorage.setItem(key, JSON.stringify(record));
  }, records);
  await page.route("**/api/v1/**", (route) => route.abort());
  await game.open("/?deal=1&rules=three-pass");
  await expect(game.heading).toHaveText("Deal 1 · Three passes Assisted");
  await expect(page.locator("#hud")).toContainText(/Moves5\s*Par\S+\s*Cards left26\s*Passes left3\s*Time(1:[3-5]|2:)/);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "reef");

  const results = {
    "2026-12-24": /28 cards left.*after 1 move.*unranked/,
    "2026-12-25": /56 moves.*Rank1 of 1Time1:36Streak1.*Verified/,
    "2026-12-26": /28 cards left.*after 2 moves.*Waiting to upload/,
  };
  for (const [date, result] of Object.entries(results)) {
    await game.open(`/?date=${date}`);
    await game.button("Result").click();
    await expect(page.getByRole("dialog")).toContainText(result);
  }
  await expect(game.notices).toBeEmpty();
});

test("a double tap on New game opens the dialog, and deals nothing", async ({ newDevice }) => {
  const game = await newDevice({ ...phone, viewport: { width: 360, height: 640 } });
  await game.open("/?deal=617");
  await game.play("D D");
  await doubleTap(game.page, game.button("New game"), game.dialog("New game"));
  await expect(game.dialog("New game").getByRole("button", { name: "Deal", exact: true })).toBeVisible();
  expect(await game.saved()).toMatchObject({ deal: 617, log: "D D" });
});

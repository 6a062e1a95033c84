// What only a real browser's storage can show. The logic is tested in src/game and src/store.
import { solvedDaily } from "./support/decks";
import { expect, test } from "./support/fixtures";
import { GamePage } from "./support/game-page";
import { cardsOnShow } from "./support/scenes";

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

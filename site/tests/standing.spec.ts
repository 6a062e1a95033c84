// What the page says of a result is true, and the same on every screen.
import { pyramid, solvedDaily } from "./support/decks";
import { expect, test } from "./support/fixtures";
import type { GamePage } from "./support/game-page";
import { press, rival, winDaily } from "./support/scenes";
import { defaultNow } from "./support/server";

test.use({ ownServer: {}, permissions: ["clipboard-read", "clipboard-write"] });

async function copied(game: GamePage): Promise<string> {
  await press(game.dialog("You won"), "Copy");
  return game.page.evaluate(() => navigator.clipboard.readText());
}

test("the player's rank falls on every screen as better results arrive", async ({ game, server }) => {
  const { win } = await solvedDaily(server);
  for (const name of ["Seti", "Tiye"]) await rival(server, name, { log: win });
  await expect(await winDaily(game, server, "D U")).toContainText("Rank3 of 3");
  await game.escape();
  for (let i = 0; i < 15; i++) await rival(server, `Scribe ${i}`, { log: win });
  await server.restart(defaultNow);
  await game.menu("Leaderboard");
  await expect(game.page.locator("tr.mine")).toHaveText(/^18.* moves\d+:\d\d$/);
  await game.escape();
  await game.button("See result").click();
  await expect(game.figure("Rank")).toHaveText("18 of 18");
});

test("two players with one name are told apart", async ({ game, server }) => {
  const { win } = await solvedDaily(server);
  for (const name of ["Sam", "sam"]) await rival(server, name, { log: win });
  await game.open();
  await game.menu("Leaderboard");
  await expect(game.page.locator("tbody tr")).toHaveText([/Sam #\S{4}/, /sam #\S{4}/]);
});

test("a struck result says so, to its owner and to whoever has its link", async ({ game, server }) => {
  await expect(await winDaily(game, server)).toContainText("Verified");
  const { id } = (await game.stored("results"))["daily-2026-12-25"].verified;
  await server.restart(defaultNow, () => pyramid(["admin", "strike", "--data", server.data, id]));
  await game.open(`/?result=${id}`);
  await expect(game.dialog("Result")).toContainText("struck from the leaderboard");
  await expect(game.dialog("Result")).not.toContainText(/perfect|Verified/);
  await game.escape();
  await game.button("See result").click();
  await expect(game.dialog("You won")).toContainText("struck from the leaderboard");
});

test("a past daily won with a hint is assisted, and late on the calendar", async ({ game, server }) => {
  await game.open("/?date=2026-12-20");
  await game.button("Hint").click();
  await expect(game.heading).toContainText("Assisted");
  await game.play((await solvedDaily(server, "2026-12-20")).win);
  await expect(game.dialog("You won")).toContainText("Assisted");
  expect(await copied(game)).toContain("at par (assisted)");
  await game.escape();
  await game.button("Calendar").click();
  await expect(game.button("20 December 2026, won too late for the streak")).toBeVisible();
});

test("a deal stays assisted when it is dealt again", async ({ game, page }) => {
  await game.open("/?deal=1");
  await game.button("Hint").click();
  await expect(game.heading).toContainText("Assisted");
  await game.button("New game").click();
  await page.getByLabel("Deal number").fill("1");
  await press(game.dialog("New game"), "Deal");
  await expect(game.dialog("New game")).toBeHidden();
  await game.play("D");
  expect(await game.saved()).toMatchObject({ log: "D", assisted: true });
});

test("Copy is there even where the system has a share sheet", async ({ game, page, server }) => {
  await page.addInitScript(() => Object.assign(navigator, { share: async () => {} }));
  await winDaily(game, server);
  expect(await copied(game)).toContain("Pyramid Daily #359");
});

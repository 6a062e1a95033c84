// The ways round the coach's lock, and round the mark of assistance.
import { call, newLeague, newPlayer, signIn } from "./account/support";
import { quickAddress, quickWin, solvedDaily } from "./support/decks";
import { expect, test } from "./support/fixtures";
import { press, rival } from "./support/scenes";

test("a log cannot turn over the stock of a daily that is at stake", async ({ game, page }) => {
  await game.open();
  await game.menu("Copy or watch a log");
  await page.getByRole("textbox").fill("D D D D");
  await press(game.dialog("Game logs"), "Watch");
  await expect(page.getByRole("alert")).toContainText("This game is ranked");
});

test("an event that has only been listed locks the coach on its deal", async ({ game, server }) => {
  const owner = await newPlayer(server, "Owner");
  const { id } = await newLeague(server, "Club", owner);
  await call(server, owner, "POST", "/challenges", { league: id, deal: 1 });
  await signIn(game, server, owner);
  await game.menu("Challenges");
  await expect(game.dialog("Challenges")).toContainText("Event");
  await game.open("/?deal=1");
  await expect(game.button("Undo")).toBeVisible();
  await expect(game.button("Hint")).toBeHidden();
});

test("a win stays unassisted after its review, and the next game of the deal does not", async ({ game }) => {
  await game.open(quickAddress);
  await game.play(quickWin);
  await press(game.dialog("You won"), "Review");
  await expect(game.dialog("Review").locator(".verdict")).toBeVisible();
  await game.reload();
  await press(game.page.locator("#table"), "See result");
  await expect(game.dialog("You won")).not.toContainText("Assisted");
  await press(game.dialog("You won"), "Play again");
  await expect(game.heading).toContainText("Assisted");
  await game.play(quickWin);
  await expect(game.dialog("You won")).toContainText("Assisted");
  expect((await game.stored("stats")).classic).toMatchObject({ won: 2, assisted: 1 });
});

test("a past daily is assisted once its par solution has been watched", async ({ game, server }) => {
  const date = "2026-12-20";
  const { id } = await rival(server, "Imhotep", { log: (await solvedDaily(server, date)).win }, date);
  await game.open(`/?result=${id}`);
  await press(game.dialog("Result"), "Watch the par solution");
  await expect(game.dialog("Par solution")).toContainText("Move 1 of");
  await game.escape();
  await press(game.dialog("Result"), "Play this deal");
  await expect(game.heading).toContainText("Assisted");
});

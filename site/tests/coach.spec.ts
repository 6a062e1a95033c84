import { writeFileSync } from "node:fs";
import { pyramid, quickAddress, solvedDaily } from "./support/decks";
import { expect, test } from "./support/fixtures";
import type { GamePage } from "./support/game-page";
import { cardsOnShow, greedyLog, press, rival } from "./support/scenes";
import type { Server } from "./support/server";

/** With the rising week, taking every pair on offer loses this date's daily. */
const date = "2026-12-17";

test.use({ ownServer: { now: `${date}T12:00:00Z`, flags: ["--week-from", "2026-01-01"] } });

async function getStuck(game: GamePage, server: Server) {
  const { deck } = await solvedDaily(server, date);
  await game.open();
  const log = await greedyLog(game, deck);
  await game.play(log);
  return { log, review: reviewOf(deck, log) };
}

function reviewOf(deck: string, log: string) {
  const file = test.info().outputPath("deck.txt");
  writeFileSync(file, deck);
  return JSON.parse(pyramid(["review", "--json", "--deck", file, "-"], log));
}

test("a dead end on an open daily says which move lost and why, and leads back", async ({ game, page, server }) => {
  const { log, review } = await getStuck(game, server);
  const deadEnd = game.dialog("No matches");
  await expect(deadEnd).toContainText(`Move ${review.lostAt} lost the game`);
  await expect(deadEnd).not.toContainText("Better");
  const lit = await page.locator("main [data-lit]").evaluateAll((cards) => cards.map(({ dataset }) => dataset.card));
  expect(lit.length).toBeGreaterThan(0);
  expect(review.why.cards).toEqual(expect.arrayContaining(lit));
  await game.expectAccessible();

  const moves = log.split(" ");
  const price = Math.min(moves.length - review.lostAt + 1, review.lostAt);
  await press(deadEnd, `Go back to just before it (+${price} moves)`);
  await expect(game.moves).toHaveText(String(moves.length + price));
  await expect(game.heading).not.toContainText("Assisted");
  const back = await cardsOnShow(page);
  await game.play(`U ${moves[review.lostAt - 2]}`);
  expect(await cardsOnShow(page)).toEqual(back);
  await game.play(moves[review.lostAt - 1]);
  await expect(game.moves).toHaveText(String(moves.length + price + 3));

  await press(await game.giveUp(), "Review");
  await expect(game.dialog("Review").locator(".section")).toContainText(`Move ${review.lostAt} lost the game`);
});

test("someone who was stuck is not told that they gave up, or beat nobody", async ({ game, server, newDevice }) => {
  await rival(server, "Winner", { log: (await solvedDaily(server, date)).win }, date);
  await getStuck(game, server);
  await expect(game.dialog("No matches")).toContainText("lost the game");
  await press(game.dialog("No matches"), "Give up");
  await press(game.dialog("Give up?"), "Give up");
  const result = game.dialog("Not this time");
  await expect(result).toContainText("Rank2 of 2");
  await expect(result).not.toContainText(/You gave up|You beat/);

  await game.reload();
  await press(game.message, "What now?");
  await press(game.dialog("No matches"), "See result");
  await expect(result).toContainText("Verified");

  const friend = await newDevice();
  await friend.open(`/?result=${(await game.stored("results"))[`daily-${date}`].verified.id}`);
  await expect(friend.dialog("Result")).toContainText("Played to a dead end by");
  await friend.escape();
  await friend.menu("Leaderboard");
  await expect(friend.page.getByRole("row").last()).toContainText(/Stuck, \d+ left/);
});

test("the review and the coach's game are the command's, also offline", async ({ game, context, server }) => {
  const { deck, win } = await solvedDaily(server, date);
  const { skill, slipCost, luckCost, detourCost } = reviewOf(deck, `D U ${win}`);
  const { blind } = JSON.parse(pyramid(["solve", "--blind", "--json", "--deck", "-"], deck));
  await game.open();
  await game.play(`D U ${win}`);
  const result = game.dialog("You won");
  await expect(result).toContainText(`Without seeing the stock, the coach took ${blind.moves}`);
  await context.setOffline(true);
  await expect(game.figure("Skill")).toHaveText(String(skill));
  await press(result, /^Without seeing/);
  await expect(game.dialog("The coach’s game")).toContainText(`Move 1 of ${blind.moves}`);
  await game.escape();

  await press(result, "Review");
  await expect(game.dialog("Review").locator(".dial")).toHaveText(`${skill} Skill`);
  const costs = await Promise.all(["Slips", "Undone", "Luck"].map((label) => game.figure(label).innerText()));
  expect(costs.map(Number)).toEqual([slipCost, detourCost, luckCost]);

  // A review that cannot run says so, and tries again.
  await context.setOffline(false);
  await game.open(quickAddress);
  await game.play("Kc");
  await expect(game.figure("Par")).toHaveText("16");
  await context.route("**/coach-*.js", (route) => route.abort());
  await game.menu("Review this game");
  const review = game.dialog("Review");
  await expect(review.getByRole("button", { name: "Try again", exact: true })).toHaveCount(2);
  await context.unrouteAll();
  await review.getByRole("button", { name: "Try again", exact: true }).first().click();
  await expect(review.locator(".dial")).toHaveText("100 Skill");
});

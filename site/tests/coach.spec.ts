import { writeFileSync } from "node:fs";
import { numberedDeck } from "../src/engine/deal";
import { pyramid, quickAddress, solvedDaily } from "./support/decks";
import { expect, test } from "./support/fixtures";
import { greedyLog, press } from "./support/scenes";

function reviewOf(deck: string, log: string) {
  const file = test.info().outputPath("deck.txt");
  writeFileSync(file, deck);
  return JSON.parse(pyramid(["review", "--json", "--deck", file, "-"], log));
}

/** With the rising week, the coach wins this date's daily without seeing the stock. */
const date = "2026-12-17";

test.use({ ownServer: { now: `${date}T12:00:00Z`, flags: ["--week-from", "2026-01-01"] } });

test("the coach's worker explains a dead end, and reviews and plays as the command does, also offline", async ({
  game,
  context,
  server,
}) => {
  const { deck, win } = await solvedDaily(server, date);
  const { skill, slipCost, luckCost, detourCost } = reviewOf(deck, `D U ${win}`);
  const { blind } = JSON.parse(pyramid(["solve", "--blind", "--json", "--deck", "-"], deck));
  await game.open("/?deal=31");
  await game.play(await greedyLog(game, numberedDeck(31)));
  await expect(game.dialog("No matches")).toContainText("lost the game");
  await game.expectAccessible();

  await game.open();
  await game.play(`D U ${win}`);
  const result = game.dialog("You won");
  await expect(result).toContainText(`Without seeing the stock, the coach took ${blind.moves}`);
  await context.setOffline(true);
  await expect(game.figure("Skill")).toHaveText(String(skill));
  await press(result, /^Without seeing/);
  await expect(game.dialog("The coach’s game")).toContainText(`Move 1 of ${blind.moves}`);
  await game.escape();

  await press(result, "More");
  await press(game.dialog("More"), "Review");
  await expect(game.dialog("Review").locator(".dial")).toHaveText(`${skill} Skill`);
  const costs = await Promise.all(
    ["Slips", "Undone", luckCost > 0 ? "Bad luck" : luckCost < 0 ? "Good luck" : "Luck"].map((label) =>
      game.figure(label).innerText(),
    ),
  );
  expect(costs.map(Number)).toEqual([slipCost, detourCost, luckCost]);

  // A review that cannot run says so, and tries again.
  await context.setOffline(false);
  await game.open(quickAddress);
  await game.play("Kc");
  await expect(game.figure("Par")).toHaveText("16");
  await context.route("**/coach-*.js", (route) => route.abort());
  await game.menu("Free play", "Review this game");
  const review = game.dialog("Review");
  await expect(review.getByRole("button", { name: "Try again", exact: true })).toHaveCount(2);
  await context.unrouteAll();
  await review.getByRole("button", { name: "Try again", exact: true }).first().click();
  await expect(review.locator(".skill")).toContainText("too few choices");
});

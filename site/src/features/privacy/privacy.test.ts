// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { split } from "../../testing/decks";
import { today, World } from "../../testing/world";

const world = new World({ isFresh: true });

test("a player is told before their first result is public, can stay unnamed, and sees what others see", async () => {
  const [first, rest] = split(await world.winOf(today), 1);
  const page = await world.openPage();
  await page.follow("Give up");
  await page.shows("Results are public");
  await page.key("Escape");
  await page.play(first);
  await page.shows("Results are public, under a made-up name.", "#message");
  await page.press("Change");
  await page.shows("The name is made up until you choose one.");
  await page.press("Show my name to the world", "Close");
  await page.play(rest);
  await page.follow("More", "Leaderboard");
  await page.showsRows(expect.stringMatching(/^1Anonymous You/));
  const { entries } = (await world.server.api("GET", `/challenges/${today}/leaderboard`)).body;
  expect(entries).toMatchObject([{ rank: 1, player: { name: "" } }]);
  await page.open(`/?result=${entries[0].id}`);
  await page.shows("Won by Anonymous");

  await page.follow("Close", "Menu", "Options", "Privacy", "Show my name to the world");
  await expect.poll(async () => (await world.call(page.services.player.identity, "GET", "/me")).anonymous).toBeFalsy();
});

test("someone who has a name already is not told that a made-up one will show", async () => {
  const page = await world.openPage("/", await world.newPlayer("Ana L."));
  await page.play("D");
  await page.shows("Results are public, under your name.", "#message");
  await page.press("Change");
  await page.shows("anyone can see the name");
  expect(page.text("dialog[open]")).not.toContain("made up");
});

test("a name on the board is reported to the operator, which makes no player", async () => {
  await world.giveUp(await world.newPlayer("Rude one"), today);
  const page = await world.openPage();
  await page.follow("Menu", "Today", "Leaderboard", "Rude one", "Report this name", "Report");
  await page.shows("Reported");
  expect(page.setting.device.requests).not.toContain("POST /players");
  expect(await world.admin("reports")).toContain("Rude one");
});

// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { nameOf } from "../../testing/page";
import { World } from "../../testing/world";

const world = new World();

test("the menu has at most seven entries, and every screen is at most one tap below one", async () => {
  const page = await world.openPage();
  await page.play("D");
  await page.press("Menu");
  const entries = page.all(".dialog-body :is(button, a)", page.dialog).map(nameOf);
  expect(entries.length).toBeLessThanOrEqual(7);
  await page.press("Close");

  const homes = {
    Today: ["Calendar", "Daily", "Bonus", "Leaderboard"],
    "Free play": [
      "Play a random deal",
      "Choose rules and deal",
      "Daily of 25 December",
      "Review this game",
      "Copy or watch a log",
    ],
    Friends: ["Start a league", "Open a friend’s link"],
    Statistics: ["Export"],
    Options: ["Account", "Privacy", "Language"],
    Help: ["A guided game"],
  };
  expect(entries).toEqual(expect.arrayContaining(Object.keys(homes)));
  for (const [entry, inside] of Object.entries(homes)) {
    await page.press("Menu", entry);
    expect(
      inside.filter((name) => !page.control(name)),
      entry,
    ).toEqual([]);
    await page.press("Close");
  }
});

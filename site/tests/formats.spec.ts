// What earlier releases left in browsers must open whole. Add a fixture for a new format; never change an old one.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./support/fixtures";
import { leaderboard, press, visitQuietly } from "./support/scenes";
import { repository } from "./support/server";

const fixture = (name: string) => JSON.parse(readFileSync(join(repository, "testdata/stored/browser", name), "utf8"));
const records: Record<string, unknown> = fixture("local-storage-v1.json");

test.beforeEach(async ({ page }) => {
  await visitQuietly(page);
  await page.evaluate((all) => {
    for (const [key, record] of Object.entries(all)) localStorage.setItem(key, JSON.stringify(record));
  }, records);
});

test("version 1 opens whole, with no help from the server", async ({ game, page }) => {
  await page.route("**/api/v1/**", (route) => route.abort());
  await game.open("/?deal=1&rules=three-pass");
  await expect(game.heading).toHaveText("Deal 1 · Three passes Assisted");
  await expect(page.locator("#hud")).toContainText(/Moves5\s*Par\S+\s*Cards left26\s*Passes left3\s*Time(1:[3-5]|2:)/);
  expect(await page.locator("html").evaluate((root) => ({ ...root.dataset }))).toEqual({
    theme: "reef",
    scheme: "dark",
    faces: "simple",
    colours: "four",
  });
  await game.menu("New game");
  await expect(page.getByRole("radio", { name: "Three passes" })).toBeChecked();
  await expect(page.getByRole("switch", { name: "Winnable deals only" })).not.toBeChecked();
  await game.escape();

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
  await expect(page.getByLabel("Display name")).toHaveValue("Patient Camel 32");
  await expect(game.notices).toBeEmpty();

  const withoutClocks = (text: string | null) => text?.replace(/"elapsedMs":\d+/g, "");
  for (const [key, record] of Object.entries(records)) {
    const kept = await page.evaluate((name) => localStorage.getItem(name), key);
    expect(withoutClocks(kept), key).toBe(withoutClocks(JSON.stringify(record)));
  }
});

test("version 1's statistics are exported in the frozen format", async ({ game, page }) => {
  await page.route("**/api/v1/**", (route) => route.abort());
  await game.open();
  await game.menu("Statistics");
  const [download] = await Promise.all([page.waitForEvent("download"), press(game.dialog("Statistics"), "Export")]);
  expect(download.suggestedFilename()).toBe("pyramid-statistics-2026-12-25.json");
  expect(JSON.parse(readFileSync(await download.path(), "utf8"))).toEqual(fixture("statistics-v1.json"));
});

test("the records added since, of goals, challenges and shelved games, open whole too", async ({ game, page }) => {
  await page.evaluate((all) => {
    localStorage.clear();
    for (const [key, record] of Object.entries(all)) localStorage.setItem(key, JSON.stringify(record));
  }, fixture("local-storage-v1.1.json"));
  await page.route("**/api/v1/**", (route) => route.abort());
  await game.open("/?deal=1&goal=cards:K");
  await expect(game.figure("Kings")).toHaveText("1/4");
  await expect(page.locator("#seen")).toBeVisible();
  await game.menu("Unfinished games");
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText([/Four kings/, /Deal 617.*2 moves/]);
  await game.open("/?challenge=bonus-2026-12-25");
  await game.button("Result").click();
  await expect(page.getByRole("dialog")).toContainText(/500 points to go.*Waiting to upload/);
  await game.open();
  await game.button("Result").click();
  await expect(page.getByRole("dialog")).toContainText(/Gold medal.*Skill\d+Rank1 of 1/);
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("damaged")))).toEqual([]);
});

test.describe("with a server", () => {
  test.use({ ownServer: {} });

  test("version 1's waiting result is uploaded", async ({ game, server }) => {
    await game.open();
    await expect
      .poll(() => leaderboard(server, "2026-12-26"))
      .toMatchObject([{ outcome: "resigned", moves: 2, elapsedMs: 95822, playedOn: "2026-12-25" }]);
  });
});

import { call, newLeague, newPlayer } from "./account/support";
import { expect, test } from "./support/fixtures";
import { press } from "./support/scenes";

test.use({ permissions: ["clipboard-read", "clipboard-write"], serviceWorkers: "allow" });

test("a summary goes to the share sheet, the clipboard or a box", async ({ game, page }) => {
  await game.open();
  const result = await game.giveUp();
  await expect(result).toContainText("Verified");
  const summary = /^Pyramid Daily #359 .*\/r\/\S+$/s;
  const takeCopied = () =>
    page.evaluate(() => navigator.clipboard.readText().finally(() => navigator.clipboard.writeText("")));

  const shared: ShareData[] = [];
  await page.exposeFunction("shareSheet", (data: ShareData) => shared.push(data));
  await page.evaluate(() => Object.assign(navigator, { share: Reflect.get(globalThis, "shareSheet") }));
  await press(result, "Share");
  await expect.poll(() => shared).toEqual([{ text: expect.stringMatching(summary) }]);
  const controls = result.locator("button, input, a").filter({ visible: true });
  await expect(controls).toHaveText([/^$/, /Add your name/, "Share", "Try again", "More"]);
  await press(result, "More");
  await press(game.dialog("More"), "Copy the result");
  await expect(game.button("Copied")).toBeVisible();
  await game.escape();
  expect(await takeCopied()).toBe(shared[0].text);

  const share = result.getByRole("button", { name: /^(Share|Copied)$/ }).first();
  await page.evaluate(() => Object.assign(navigator, { share: undefined }));
  await share.click();
  await expect(share).toHaveText("Copied");
  expect(await takeCopied()).toBe(shared[0].text);

  await page.evaluate(() => Object.assign(navigator.clipboard, { writeText: () => Promise.reject(new Error()) }));
  await share.click();
  await expect(page.getByLabel("Copy this text")).toHaveValue(shared[0].text);
});

test("once the game is kept for offline, each kind of shared link still lands", async ({ game, page, server }) => {
  const friend = await newPlayer(server, "Ibis <b>");
  const result = await call(server, friend, "POST", "/daily/today/results", { log: "", resign: true });
  const challenge = await call(server, friend, "POST", "/challenges", { deal: 1 });
  const { inviteCode } = await newLeague(server, "Golf Balls", friend);
  await game.open();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.goto(`/r/${result.id}`, { waitUntil: "commit" });
  await expect(game.dialog("Win where Ibis <b> did not")).toBeVisible();
  await page.goto(`/c/${challenge.id}`, { waitUntil: "commit" });
  await expect(game.notices).toContainText("Ibis <b> challenges you");
  await page.goto(`/i/${inviteCode}`, { waitUntil: "commit" });
  await expect(game.dialog("Join a league")).toContainText("You are invited to Golf Balls");
  expect(page.url()).toBe(`${server.url}/`);
});

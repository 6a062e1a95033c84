import type { Page } from "@playwright/test";
import { solvedChallenge, solvedDaily, split } from "./support/decks";
import { expect, test } from "./support/fixtures";
import type { GamePage } from "./support/game-page";
import { startHost } from "./support/releases";
import { leaderboard, press, store } from "./support/scenes";
import { defaultNow } from "./support/server";

test.use({ serviceWorkers: "allow", ownServer: {} });

async function visitOnce(game: GamePage, address = "/"): Promise<void> {
  await game.open(address);
  await game.page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** Lists the assets that the page gets from now on. */
function watchAssets(page: Page): string[] {
  const urls: string[] = [];
  page.on("response", (response) => response.ok() && response.url().includes("/assets/") && urls.push(response.url()));
  return urls;
}

test("after one visit the daily and its bonus are won offline, and upload when the network returns", async ({
  game,
  context,
  server,
}) => {
  const [start, rest] = split((await solvedDaily(server)).win, 10);
  await visitOnce(game);
  await game.play(start);
  await context.setOffline(true);
  await server.restart(defaultNow, async () => {
    await game.reload();
    await expect(game.moves).toHaveText("10");
    await game.play(rest);
    await expect(game.dialog("You won")).toContainText("Waiting to upload");
  });
  // With the page's timers stopped, only the network's return can send it.
  await game.page.clock.pauseAt("2026-12-25T13:00:00Z");
  await context.setOffline(false);
  await expect(game.dialog("You won")).toContainText("Verified by the server");
  expect(await leaderboard(server)).toMatchObject([{ moves: 54, rank: 1 }]);

  await game.page.clock.resume();
  const { id, win, par } = await solvedChallenge(server, "bonus-2026-12-25");
  await expect.poll(() => game.stored(`challenge:${id}`)).toBeDefined();
  await server.restart(defaultNow, async () => {
    await game.open(`/?challenge=${id}`);
    await game.play(win);
    await expect(game.dialog("You won")).toContainText("Waiting to upload");
    await context.setOffline(true);
  });
  await context.setOffline(false);
  await expect(game.dialog("You won")).toContainText("Verified by the server");
  expect((await server.api("GET", `/challenges/${id}/leaderboard`)).body.entries).toMatchObject([{ moves: par }]);
});

test("with the server gone, tomorrow's daily, free play, the coach and both themes work", async ({
  game,
  page,
  server,
}) => {
  await visitOnce(game);
  await store(page, "settings", { peekingHints: true });
  await expect.poll(() => game.stored("challenge:daily-2026-12-26")).toBeDefined();
  const assets = watchAssets(page);
  await server.restart(defaultNow, async () => {
    await page.clock.setSystemTime("2026-12-26T08:00:00Z");
    await game.reload();
    await expect(game.heading).toContainText("#360 · 26 Dec");

    await page.clock.fastForward(24 * 3_600_000);
    await expect(page.getByRole("heading", { name: "No daily at hand" })).toBeVisible();
    await game.button("Play a free game").click();
    await expect(game.heading).toContainText("Deal");
    await game.open("/?deal=12");
    await game.button("Hint").click();
    await expect(game.message).toContainText("You can win in 48 moves");
    await game.menu("Options");
    await page.getByRole("radio", { name: "Underwater reef" }).check();
    await expect.poll(() => new Set(assets.filter((url) => url.includes("/table-"))).size).toBe(2);
  });

  await test.step("a wipe between visits is noticed", async () => {
    await page.evaluate(() => localStorage.clear());
    await game.reload();
    await expect(game.notices).toContainText("cleared the game’s saved data");
  });
  await test.step("the app can be installed", async () => {
    const browser = await page.context().newCDPSession(page);
    const { errors, data = "" } = await browser.send("Page.getAppManifest");
    expect(errors).toEqual([]);
    const manifest = JSON.parse(data);
    expect(manifest).toMatchObject({ name: "Pyramid Daily", start_url: "./", display: "standalone" });
    const sizes = [];
    for (const { src } of manifest.icons) {
      const png = await (await page.request.get(src)).body();
      sizes.push(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`);
    }
    expect(sizes).toEqual(["192x192", "512x512", "512x512"]);
  });
});

test("a release in mid-game is offered, keeps the board, and never mixes with the last", async ({
  game,
  page,
  server,
}) => {
  const host = await startHost(server.url);
  const assets = watchAssets(page);
  /** Which releases have given files since the last call. */
  const releasesUsed = () => [...new Set(assets.splice(0).map((url) => (url.includes("_next.") ? "next" : "first")))];
  await visitOnce(game, `${host.url}/?deal=1`);
  await store(page, "settings", { peekingHints: true });
  await game.play("Kc Kh");
  host.deploy();
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(game.notices).toContainText("A new version is ready");

  await game.reload();
  await game.play("D");
  await game.button("Hint").click();
  await expect(game.message).toContainText("You can win in");
  expect(releasesUsed()).toEqual(["first"]);

  await Promise.all([page.waitForEvent("load"), press(game.notices, "Update")]);
  await game.ready();
  await expect(game.moves).toHaveText("3");
  expect(releasesUsed()).toEqual(["next"]);
  expect(await page.evaluate(() => caches.keys())).toEqual(["pyramid-next-release"]);
  host.stop();
});

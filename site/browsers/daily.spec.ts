import { expect, test } from "@playwright/test";
import { solvedDaily, split } from "../tests/support/decks";
import { buttonsFor } from "../tests/support/game-page";
import { startServer } from "../tests/support/server";
import { engines, withBrowser } from "./drivers";
import { click, expectText, isReady, pressAll, until } from "./steps";

for (const engine of engines) {
  test(`${engine.name} plays the daily, reloads it with the server gone, and uploads the win`, async () => {
    // WebDriver cannot set a browser's clock, so this is today's real daily.
    const now = new Date().toISOString();
    const date = now.slice(0, 10);
    const server = await startServer({ now });
    try {
      const { win, par } = await solvedDaily(server, date);
      const [start, rest] = split(win, 10);
      const address = `${server.url}/?date=${date}`;
      await withBrowser(engine, async (browser) => {
        await browser.get(address);
        await until(browser, `${isReady} && navigator.serviceWorker.controller`);
        await click(browser, start);
        await expectText(browser, "#moves", /^10$/);

        await server.restart(now, async () => {
          // Not refresh(), which in Firefox is a forced reload, and goes around the service worker.
          await browser.get("about:blank");
          await browser.get(address);
          await until(browser, isReady);
          await expectText(browser, "#moves", /^10$/);
        });

        await browser.executeScript(pressAll, buttonsFor(rest));
        await expectText(browser, "dialog[open]", /You won.*Verified/s);
      });
      const { body } = await server.api("GET", `/daily/${date}/leaderboard`);
      expect(body.entries).toMatchObject([{ outcome: "won", moves: par, rank: 1 }]);
    } finally {
      await server.stop();
    }
  });
}

import { expect, test } from "@playwright/test";
import { By, type WebDriver } from "selenium-webdriver";
import { solvedDaily, split } from "../tests/support/decks";
import { buttonsFor } from "../tests/support/game-page";
import { startServer } from "../tests/support/server";
import { engines, onPath, withBrowser } from "./drivers";

const patiently = { timeout: 30_000, intervals: [50] };

/** Plays a log with real clicks. One is refused while a moving card is in the way, and is then tried again. */
async function click(browser: WebDriver, log: string): Promise<void> {
  for (const name of buttonsFor(log)) {
    const button = By.xpath(`//main//button[starts-with(@aria-label, "${name}") or starts-with(., "${name}")]`);
    await expect(() => browser.findElement(button).click()).toPass(patiently);
  }
}

/** Runs in the page, which is far quicker than a real click for each card. */
function pressAll(names: string[]): void {
  for (const name of names) {
    const buttons = [...document.querySelectorAll<HTMLElement>("main button")];
    buttons.find((each) => (each.getAttribute("aria-label") ?? each.textContent)?.startsWith(name))?.click();
  }
}

async function expectText(browser: WebDriver, selector: string, text: RegExp): Promise<void> {
  const read = () => browser.executeScript(`return document.querySelector("${selector}")?.textContent ?? ""`);
  await expect.poll(read, patiently).toMatch(text);
}

async function until(browser: WebDriver, condition: string): Promise<void> {
  await expect.poll(() => browser.executeScript(`return Boolean(${condition})`), patiently).toBe(true);
}

const isReady = `"pyramid" in globalThis && document.querySelector(".card")`;

for (const engine of engines) {
  test(`${engine.name} plays the daily, reloads it with the server gone, and uploads the win`, async () => {
    const missing = engine.needs.filter((program) => !onPath(program));
    test.skip(missing.length > 0 && !process.env.CI, `not installed: ${missing.join(", ")}`);
    expect(missing).toEqual([]);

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

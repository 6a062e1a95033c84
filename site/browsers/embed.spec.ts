import { expect, test } from "@playwright/test";
import { By, type WebDriver, type WebElement } from "selenium-webdriver";
import { buttonsFor, solvedDaily, split } from "../tests/support/decks";
import { startPortal } from "../tests/support/portal";
import { startServer } from "../tests/support/server";
import { engines, withBrowser } from "./drivers";
import { click, expectText, isReady, pressAll, until } from "./steps";

const firefox = engines.find(({ name }) => name === "Firefox");
const noThirdPartyStorage = { "network.cookie.cookieBehavior": 1 };

test("with third-party storage blocked, Firefox resumes a portal's user's game and hands over its receipt", async () => {
  const now = new Date().toISOString();
  const date = now.slice(0, 10);
  const server = await startServer({ now });
  const portal = await startPortal(server);
  try {
    const { win, par } = await solvedDaily(server, date);
    const [start, rest] = split(win, 2);
    const iframe = `document.querySelector("pyramid-daily")?.shadowRoot?.querySelector("iframe")`;
    const enterFrame = async (browser: WebDriver) => {
      // WebDriver cannot set a browser's clock, and midnight may come.
      await browser.executeScript(`document.querySelector("pyramid-daily").setAttribute("date", "${date}")`);
      await until(browser, iframe);
      await browser.switchTo().frame(await browser.executeScript<WebElement>(`return ${iframe}`));
      await until(browser, isReady);
    };
    const play = async (browser: WebDriver) => {
      await browser.get(portal.url);
      await browser.findElement(By.css("button[value=Heron]")).click();
      await expectText(browser, "form", /Signed in as Heron/);
      await enterFrame(browser);
      expect(await browser.executeScript("try { localStorage } catch (error) { return error.name }")).toBe(
        "SecurityError",
      );
      await click(browser, start);
      await expectText(browser, "#notices", /^$/);

      // Leaving the frame saves the game to the server, which is the only place that can keep it.
      await browser.switchTo().defaultContent();
      await browser.findElement(By.css("h1")).click();
      const hostToken = await browser.findElement(By.css("pyramid-daily")).getAttribute("user-token");
      const { token } = (await server.api("POST", "/tokens", { hostToken })).body;
      const saved = async () => (await server.api("GET", "/me/checkpoints", undefined, token)).body.entries;
      await expect.poll(saved).toHaveLength(1);
      await browser.get(portal.url);
      await enterFrame(browser);
      await expectText(browser, "#moves", /^2$/);

      await browser.executeScript(pressAll, buttonsFor(rest));
      await expectText(browser, "dialog[open]", /You won.*Verified/s);
      await browser.switchTo().defaultContent();
      await expectText(browser, "tbody", new RegExp(`Heron.*${par} moves`));
    };
    await withBrowser(firefox, play, noThirdPartyStorage);
  } finally {
    portal.stop();
    await server.stop();
  }
});

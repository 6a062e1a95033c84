// The element, across two sites: the game is at localhost and the pages around it at 127.0.0.1.
// What the frame does by itself is tested in src/features/embed.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Frame, Page } from "@playwright/test";
import { solvedDaily, split } from "./support/decks";
import { expect, test } from "./support/fixtures";
import { GamePage } from "./support/game-page";
import { startPortal } from "./support/portal";
import { budgets, weigh } from "./support/weight";

/** The game in one of a page's elements, once it can be played. */
async function gameIn(page: Page, index = 0): Promise<GamePage> {
  const iframe = await page.locator("pyramid-daily").nth(index).locator("iframe").elementHandle();
  const game = new GamePage((await iframe?.contentFrame()) as Frame as unknown as Page);
  await game.ready();
  return game;
}

/** Opens a page on an origin that nobody has registered. */
async function openBlog(page: Page, html: string): Promise<void> {
  const blog = createServer((_, response) => response.setHeader("Content-Type", "text/html").end(html));
  await once(blog.listen(0, "127.0.0.1"), "listening");
  await page.goto(`http://127.0.0.1:${(blog.address() as AddressInfo).port}`);
  blog.close().closeAllConnections();
}

test.describe(() => {
  const now = new Date().toISOString();
  const date = now.slice(0, 10);
  test.use({ ownServer: { now } });

  test("the example portal signs two users in, and lists the receipts that it has checked", async ({
    page,
    server,
  }) => {
    await page.clock.setSystemTime(`${date}T12:00:00Z`);
    const [portal, { win, par }] = await Promise.all([startPortal(server), solvedDaily(server, date)]);
    const addresses: string[] = [];
    page.on("request", (request) => addresses.push(request.url()));
    const signIn = async (name: string) => {
      await page.getByRole("button", { name: `Sign in as ${name}` }).click();
      await page.getByText(`Signed in as ${name}`).waitFor();
      return gameIn(page);
    };
    try {
      await page.goto(portal.url);
      let game = await signIn("Heron");
      const [start, rest] = split(win, 1);
      await game.click(start);
      await expect(game.message).toContainText("Results are public, under your name.");
      await game.play(rest);
      await expect(game.dialog("You won")).toContainText("Verified");
      await expect(page.getByRole("row", { name: "Heron" })).toContainText(`${par} moves, par ${par}`);
      const element = page.locator("pyramid-daily");
      const herons = (await element.getAttribute("user-token")) ?? "";

      game = await signIn("Otter");
      await expect(game.moves).toHaveText("0");
      await game.click("D");
      // A new token for the same user leaves the frame as it is.
      await element.dispatchEvent("pyramid-token-expired");
      await expect(await game.giveUp()).toContainText("Verified");
      await expect(page.getByRole("row", { name: "Otter" })).toContainText("gave up");

      const framesLeft = await element.evaluate((it, token) => {
        it.setAttribute("user-token", token);
        return it.shadowRoot?.childElementCount;
      }, herons);
      expect(framesLeft).toBe(0);
      // The portal still takes this browser for Otter, so Heron's receipt is of no use to it.
      expect((await page.waitForResponse("**/receipts")).status()).toBe(400);
      await expect((await gameIn(page)).moves).toHaveText(String(par));

      expect(addresses.filter((address) => address.includes("eyJ"))).toEqual([]);
      expect((await page.context().cookies()).map(({ name }) => name)).toEqual(["user"]);
    } finally {
      portal.stop();
    }
  });
});

test("two lines fit any page, load when near, and leave it its focus, its place and its Back", async ({
  page,
  server,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  const two = `<script src="${server.url}/embed.js" async></script><pyramid-daily theme="reef"></pyramid-daily>`;
  await openBlog(page, `<html lang="de"><body style="margin:0"><input>${two}<p style="height:2000px"></p>${two}`);
  await page.locator("input").focus();
  const first = await gameIn(page);
  await expect(first.page.locator("html[lang=de][data-theme=reef]")).toBeAttached();
  expect(await page.locator("iframe").boundingBox()).toMatchObject({ width: 320, height: 560 });
  const overflow = () => [document.body.scrollWidth - innerWidth, document.body.scrollHeight - innerHeight];
  expect(await first.page.evaluate(overflow)).toEqual([0, 0]);

  const elements = page.locator("pyramid-daily");
  await elements.last().evaluate((it) => {
    it.setAttribute("lang", "en");
    it.setAttribute("deal", "1");
  });
  await expect(page.locator("iframe")).toHaveCount(1);
  await elements.last().scrollIntoViewIfNeeded();
  const second = await gameIn(page, 1);
  const place = () => [document.activeElement?.tagName, scrollY, history.length];
  const before = await page.evaluate(place);
  expect(before[0]).toBe("INPUT");

  // A dialog opens and closes in the frame that is out of sight, as one can after a win or at midnight.
  await first.page.locator("#menu").evaluate((menu: HTMLElement) => menu.click());
  await first.page.locator("dialog .icon-button").evaluate((close: HTMLElement) => close.click());
  await second.play("D");
  await elements.last().evaluate((it) => it.setAttribute("scheme", "dark"));
  await expect(second.page.locator("html[lang=en][data-scheme=dark]")).toBeAttached();
  await expect(second.moves).toHaveText("1");
  await expect(first.moves).toHaveText("0");
  await expect(first.page.locator("html[data-scheme=light]")).toBeAttached();
  expect(await page.evaluate(place)).toEqual(before);

  // For a player who is in the frame, the focus moves as it does on the site.
  await second.button("Menu").click();
  await expect(second.dialog("Menu").getByRole("heading")).toBeFocused();
});

test("/embed alone is a game too, within the site's budget", async ({ page, game }) => {
  const { beforeCards } = await weigh(page, "/embed");
  expect(beforeCards).toBeLessThanOrEqual(budgets.beforeCards);
  await game.expectAccessible();
});

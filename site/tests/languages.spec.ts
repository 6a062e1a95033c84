import { allLanguages, catalogueOf } from "../src/text/languages";
import { solvedDaily } from "./support/decks";
import { expect, test } from "./support/fixtures";
import { ForeignTour, tourDate } from "./support/foreign-tour";
import { faultsOfLayout } from "./support/layout";

const filesOfWords = (urls: string[]) => [
  ...new Set(urls.flatMap((url) => url.match(/\/([a-z]{2})-(first|later)-/)?.[1] ?? [])),
];

test("the browser chooses the language, and Options changes it", async ({ newDevice }) => {
  for (const code of allLanguages) {
    const [{ page }, words] = [await newDevice({ locale: code }), await catalogueOf(code)];
    const urls: string[] = [];
    page.on("request", (request) => urls.push(request.url()));
    await page.goto("/?deal=1");
    await expect(page.locator("#message")).toContainText(words.table.tips.first);
    await expect(page.locator("html")).toHaveAttribute("lang", code);
    expect(filesOfWords(urls)).toEqual([code]);
    if (code === "ja") {
      await page.locator(".stock").click();
      await page.locator("#menu").click();
      await page.getByRole("button", { name: words.menu.options, exact: true }).click();
      await page.getByLabel(words.options.language).selectOption("English");
      await expect(page.getByRole("button", { name: "Draw, 23 cards" })).toBeVisible();
    }
    await page.close();
  }
});

test.describe("offline", () => {
  test.use({ ownServer: {}, serviceWorkers: "allow", locale: "de" });

  test("the chosen language is kept, and no other is fetched", async ({ game, page, server }) => {
    const kept = () =>
      page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url));
    const words = await catalogueOf("de");
    await game.open();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await expect.poll(async () => filesOfWords(await kept())).toEqual(["de"]);
    await server.restart("2026-12-25T13:00:00Z", async () => {
      await game.reload();
      await page.locator("#menu").click();
      await page.getByRole("button", { name: words.menu.options, exact: true }).click();
      await page.getByLabel(words.options.language).selectOption("Français");
      await expect(page.getByRole("alert")).toHaveText(words.options.languageMissing);
    });
  });
});

// German has the longest words, and Japanese no spaces. Set LANGUAGES to tour others.
for (const code of (process.env.LANGUAGES ?? "de,ja").split(",")) {
  test.describe(code, () => {
    // With the rising week, the tour meets a dead end in this date's daily.
    const ownServer = { now: `${tourDate}T12:00:00Z`, flags: ["--week-from", "2026-01-01"] };
    test.use({ ownServer, locale: code, viewport: { width: 320, height: 568 } });

    test("every screen fits a small phone, and is accessible", async ({ game, page, server }) => {
      test.slow();
      let count = 0;
      const look = async (screen: string) => {
        await page.evaluate(() => [...document.querySelectorAll("dialog")].at(-1)?.scrollTo(0, 0));
        await page.screenshot({ path: test.info().outputPath(`${String(++count).padStart(2, "0")} ${screen}.png`) });
        await game.expectAccessible();
        expect.soft(await faultsOfLayout(page), screen).toEqual([]);
      };
      const tour = new ForeignTour(game, server, await catalogueOf(code), look);
      await tour.menus();
      await tour.daily(await solvedDaily(server, tourDate));
      await tour.freePlay();
      await tour.leagues();
      await tour.account();
    });
  });
}

import { allLanguages, catalogueOf } from "../src/text/languages";
import { expect, test } from "./support/fixtures";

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

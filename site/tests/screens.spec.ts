// Every screen, on small displays and in every colour scheme.
import { expect, test } from "./support/fixtures";
import { faultsOfLayout } from "./support/layout";
import { store, visitQuietly } from "./support/scenes";
import { tours } from "./support/tour";

const displays = [
  { name: "a small phone", viewport: { width: 320, height: 568 }, theme: "classic", scheme: "light" },
  { name: "a phone on its side", viewport: { width: 568, height: 320 }, theme: "reef", scheme: "dark" },
  { name: "a laptop at 200% zoom", viewport: { width: 640, height: 360 }, theme: "classic", scheme: "dark" },
  { name: "a desktop", viewport: { width: 1280, height: 720 }, theme: "reef", scheme: "light" },
];

for (const { name, viewport, theme, scheme } of displays) {
  test.describe(`on ${name}, ${theme} and ${scheme}`, () => {
    test.use({ viewport });

    for (const [title, tour] of Object.entries(tours)) {
      test(`the screens of ${title} are accessible and in reach`, async ({ game, page, server }) => {
        await visitQuietly(page);
        await store(page, "settings", { theme, scheme });
        const look = (screen: string) =>
          test.step(screen, async () => {
            // Otherwise what is scrolled halfway under a dialog's title counts as a small target.
            await page.evaluate(() => [...document.querySelectorAll("dialog")].at(-1)?.scrollTo(0, 0));
            await game.expectAccessible();
            expect.soft(await faultsOfLayout(page), screen).toEqual([]);
          });
        await tour(game, look, server);
      });
    }
  });
}

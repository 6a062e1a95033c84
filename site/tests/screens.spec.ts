// Every screen is accessible, and nothing on it is cut off or out of reach.
import { catalogueOf } from "../src/text/languages";
import { expect, test } from "./support/fixtures";
import { faultsOfLayout } from "./support/layout";
import { store, visitQuietly } from "./support/scenes";
import { Tour, tourDate } from "./support/tour";
import { account } from "./tours/account";
import { archive } from "./tours/archive";
import { daily } from "./tours/daily";
import { freePlay } from "./tours/free-play";
import { home } from "./tours/home";
import { leagues } from "./tours/leagues";
import { menus } from "./tours/menus";
import { practice } from "./tours/practice";

const tours = { menus, daily, home, archive, freePlay, practice, leagues, account };

const displays = {
  "a small phone": { viewport: { width: 320, height: 568 }, theme: "classic", scheme: "light" },
  "a phone on its side": { viewport: { width: 568, height: 320 }, theme: "reef", scheme: "dark" },
  "a laptop at 200% zoom": { viewport: { width: 640, height: 360 }, theme: "classic", scheme: "dark" },
  "a desktop": { viewport: { width: 1280, height: 720 }, theme: "reef", scheme: "light" },
};

// German on a small phone is the tightest fit. Japanese, which has no spaces, breaks its lines differently.
const isLong = !!process.env.PYRAMID_LONG_TESTS;
const isForEyes = isLong || !!process.env.LANGUAGES;
const languages = process.env.LANGUAGES?.split(",") ?? (isLong ? ["de", "ja", "en"] : ["de"]);
const [smallPhone, onItsSide, ...larger] = Object.keys(displays);
const runs = [
  ...languages.map((language) => ({ language, display: smallPhone, tours })),
  { language: "en", display: onItsSide, tours: isLong ? tours : { daily } },
  ...(isLong ? larger.map((display) => ({ language: "en", display, tours })) : []),
];

for (const { language, display, tours } of runs) {
  const { viewport, theme, scheme } = displays[display];

  test.describe(`${language} on ${display}`, () => {
    const ownServer = { now: `${tourDate}T12:00:00Z`, flags: ["--week-from", "2026-01-01"] };
    test.use({ ownServer, viewport, locale: language });

    for (const [title, walk] of Object.entries(tours)) {
      test(`the screens of ${title}`, async ({ game, page, server }) => {
        await visitQuietly(page);
        await store(page, "settings", { theme, scheme });
        let count = 0;
        const look = (screen: string) =>
          test.step(screen, async () => {
            // Otherwise what is scrolled halfway under a dialog's title counts as a small target.
            await page.evaluate(() => [...document.querySelectorAll("dialog")].at(-1)?.scrollTo(0, 0));
            const path = test.info().outputPath(`${String(++count).padStart(2, "0")} ${screen}.png`);
            if (isForEyes) await page.screenshot({ path });
            await game.expectAccessible();
            expect.soft(await faultsOfLayout(page), screen).toEqual([]);
          });
        await walk(new Tour(game, server, await catalogueOf(language), look));
      });
    }
  });
}

// Every screen, on small displays and in every colour scheme.
import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { store, visitQuietly } from "./support/scenes";
import { tours } from "./support/tour";

const displays = [
  { name: "a small phone", viewport: { width: 320, height: 568 }, theme: "classic", scheme: "light" },
  { name: "a phone on its side", viewport: { width: 568, height: 320 }, theme: "reef", scheme: "dark" },
  { name: "a laptop at 200% zoom", viewport: { width: 640, height: 360 }, theme: "classic", scheme: "dark" },
  { name: "a desktop", viewport: { width: 1280, height: 720 }, theme: "reef", scheme: "light" },
];

/** Lists what is cut off or too small to read, and each control that cannot be scrolled to and pressed. */
function faultsOfLayout(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const dialog = [...document.querySelectorAll("dialog")].at(-1);
    const root = dialog ?? document.body;
    const shown = (selector: string) =>
      [...root.querySelectorAll<HTMLElement>(selector)].filter((e) => e.checkVisibility({ visibilityProperty: true }));
    const nameOf = (element: Element) => element.ariaLabel ?? element.textContent;
    const isHit = (part: Element, control: Element) => {
      const { left, right, top, bottom } = part.getBoundingClientRect();
      const y = (top + bottom) / 2;
      const points =
        part === control
          ? [[left + 5, y] as const, [right - 5, y] as const]
          : [[left, top] as const, [right, bottom] as const];
      return points.every(([x, y]) => control.contains(document.elementFromPoint(x, y)));
    };
    const isInReach = (control: HTMLElement) => {
      if (dialog) control.scrollIntoView({ block: "center" });
      const parts = control.matches(".card") ? [...control.querySelectorAll(".rank, .suit")] : [control];
      return parts.every((part) => isHit(part, control));
    };
    const isTiny = (element: HTMLElement) =>
      element.matches(".card")
        ? (element.querySelector(".rank")?.getBoundingClientRect().height ?? 0) < 10
        : !!element.textContent && Number.parseFloat(getComputedStyle(element).fontSize) < 10;
    return [
      ...(root.scrollWidth > root.clientWidth ? ["it scrolls sideways"] : []),
      ...shown("button:not(.card:disabled), input, textarea, summary").flatMap((e) =>
        isInReach(e) ? [] : `out of reach: ${nameOf(e)}`,
      ),
      ...shown(":not(.mini *)").flatMap((e) => (isTiny(e) ? `too small: ${nameOf(e)}` : [])),
    ];
  });
}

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

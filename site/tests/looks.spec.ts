import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Locator, Page } from "@playwright/test";
import { addressOf, quickAddress, quickDeck, quickWin, repeat } from "./support/decks";
import { expect, test } from "./support/fixtures";
import { GamePage } from "./support/game-page";
import { repository } from "./support/server";

/** The greys, from 0 to 255, of a card's paper between its rank and its suit, and of what lies just above it. */
async function greysOf(card: Locator): Promise<{ paper: number; edge: number }> {
  const face = card.locator(".face");
  const { x, y, width } = (await face.boundingBox()) ?? { x: 0, y: 0, width: 0 };
  const png = await card.page().screenshot({ clip: { x: x + width / 2, y: y - 3, width: 1, height: 10 } });
  return card.page().evaluate(
    async (bytes) => {
      const canvas = new OffscreenCanvas(1, 10).getContext("2d") as OffscreenCanvasRenderingContext2D;
      canvas.filter = "grayscale(1)";
      canvas.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
      const grey = (row: number) => canvas.getImageData(0, row, 1, 1).data[0] ?? 0;
      return { paper: grey(9), edge: grey(0) };
    },
    [...png],
  );
}

function styleOf(page: Page, card: string, property: string): Promise<string> {
  const face = page.locator(`main [data-face="${card}"]`);
  return face.evaluate((element, name) => getComputedStyle(element).getPropertyValue(name), property);
}

test("open, covered and selected cards differ in greyscale, in every theme and scheme", async ({ game, page }) => {
  await game.open(quickAddress);
  await game.play("D");
  for (const theme of ["classic", "reef"]) {
    for (const scheme of ["light", "dark"]) {
      await page.locator("html").evaluate((root, look) => Object.assign(root.dataset, look), { theme, scheme });
      const [covered, open] = [await greysOf(game.card("Ks")), await greysOf(game.card("Ah"))];
      await game.play("Ah");
      const selected = await greysOf(game.card("Ah"));
      await game.escape();
      expect(open.paper - covered.paper, `${theme}, ${scheme}`).toBeGreaterThan(35);
      expect(selected.edge - open.edge, `${theme}, ${scheme}`).toBeGreaterThan(70);
    }
  }
});

test("options change the theme, the faces and the colours, and are kept", async ({ game, page }) => {
  const colours = async () =>
    new Set(await Promise.all(["Kc", "Kd", "Kh", "Ks"].map((k) => styleOf(page, k, "color"))));
  await game.open(quickAddress);
  const classicKing = await styleOf(page, "Kc", "background-image");
  expect((await colours()).size).toBe(2);

  await game.menu("Options");
  await page.getByRole("radio", { name: "Underwater reef" }).check();
  await page.getByRole("switch", { name: "Four-colour deck" }).check();
  const reefKing = await styleOf(page, "Kc", "background-image");
  for (const king of [classicKing, reefKing]) expect(king).toMatch(/Kc-\w+\.svg/);
  expect(reefKing).not.toBe(classicKing);
  await page.getByRole("switch", { name: "Simple card faces" }).check();

  await game.reload();
  expect((await colours()).size).toBe(4);
  expect(await styleOf(page, "Kc", "background-image")).not.toContain("url");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "reef");
});

test("dark mode follows the system, unless the player chooses", async ({ game, page }) => {
  await game.open();
  await game.menu("Options");
  const dialog = game.dialog("Options");
  await expect(dialog).toHaveCSS("background-color", "rgb(255, 253, 248)");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(dialog).toHaveCSS("background-color", "rgb(23, 33, 30)");
  await page.getByRole("radio", { name: "Light" }).check();
  await expect(dialog).toHaveCSS("background-color", "rgb(255, 253, 248)");
});

for (const reducedMotion of ["no-preference", "reduce"] as const) {
  const isStill = reducedMotion === "reduce";
  test(`dealing, pairing and winning ${isStill ? "are still with reduced motion" : "move briefly"}`, async ({
    game,
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await game.open(quickAddress);
    /** Clicks, and gives how long the animations that this begins will take. */
    const lengthOf = (...selectors: string[]) =>
      page.evaluate((all) => {
        for (const animation of document.getAnimations()) animation.cancel();
        for (const selector of all) document.querySelector<HTMLElement>(selector)?.click();
        return Promise.resolve().then(() =>
          Math.max(0, ...document.getAnimations().map(({ effect }) => Number(effect?.getComputedTiming().endTime))),
        );
      }, selectors);
    const cards = quickWin.split(/[ +]/).map((card) => `main [data-card="${card}"]`);
    const [pairing, winning] = [await lengthOf(...cards.slice(0, 2)), await lengthOf(...cards.slice(2))];
    await expect(game.dialog("You won")).toBeVisible();
    await game.button("Play again").evaluate((button) => button.setAttribute("id", "again"));
    const dealing = await lengthOf("#again");
    for (const [ms, most] of [[pairing, 600] as const, [dealing, 700] as const, [winning, 2000] as const]) {
      expect(ms > 0).toBe(!isStill);
      expect(ms).toBeLessThan(most);
    }
  });
}

for (const rules of ["classic", "three-pass"]) {
  test(`once ${rules} moves have settled, the table looks as it does when loaded`, async ({ game, page }) => {
    const looksOf = (tab: Page) =>
      tab.evaluate(() => [
        ...[...document.querySelectorAll("main .card, main .face, .stock")].map((element) => {
          const { visibility, opacity, transform, translate, zIndex, backgroundColor } = getComputedStyle(element);
          return [visibility, opacity, transform, translate, zIndex, backgroundColor, element.textContent].join();
        }),
        ...["moves", "cards-left", "toolbar"].map((id) => document.getElementById(id)?.innerHTML),
      ]);
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await game.open(addressOf(quickDeck, rules));
    for (const log of ["4d+9d 5d+8d D D D U", "U U U", `${repeat("D", 24)} R D`]) {
      await game.play(log);
      const loaded = new GamePage(await page.context().newPage());
      await loaded.open(page.url());
      const expected = await looksOf(loaded.page);
      await loaded.page.close();
      await expect.poll(() => looksOf(page), log).toEqual(expected);
    }
  });
}

test("sound is off until it is asked for", async ({ game, page }) => {
  await page.addInitScript(() => {
    const notes: number[] = [];
    const { start } = OscillatorNode.prototype;
    Object.assign(globalThis, { notes });
    OscillatorNode.prototype.start = function (when) {
      notes.push(this.frequency.value);
      start.call(this, when);
    };
  });
  await game.open(quickAddress);
  await game.play("4d+9d");
  expect(await page.evaluate("notes.length")).toBe(0);
  await game.menu("Options");
  await page.getByRole("switch", { name: "Sound" }).check();
  await game.escape();
  await page.evaluate("notes.length = 0");
  await game.play("Kc");
  expect(await page.evaluate("notes.length")).toBe(2);
});

test("help gives the rules, the pairs, the rule sets with their odds, strategy and answers", async ({ game }) => {
  await game.open();
  await game.button("Help").click();
  const help = game.dialog("How to play");
  await expect(help.locator("h3")).toHaveText([
    "The rules",
    "The pairs",
    "Rule sets",
    "Strategy",
    "Questions",
    "Keyboard",
  ]);
  await expect(help.locator(".pairs li")).toContainText([
    "1 + 12",
    "2 + 11",
    "3 + 10",
    "4 + 9",
    "5 + 8",
    "6 + 7",
    "13",
  ]);
  const survey = readFileSync(join(repository, "docs", "inside", "difficulty.md"), "utf8").matchAll(
    /^\| `[\w-]+` \| [\d,]+ \| ([\d.]+)%/gm,
  );
  await expect(help.getByRole("cell", { name: /%/ })).toHaveText(
    [...survey].map(([, share]) => `${Math.round(Number(share))}%`),
  );
  await help.getByText("Can every deal be won?").click();
  await expect(help.getByText("Every daily can.")).toBeVisible();
});

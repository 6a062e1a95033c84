import type { Locator, Page } from "@playwright/test";
import { allLanguages } from "../src/text/languages";
import { addressOf, quickAddress, quickDeck, repeat } from "./support/decks";
import { expect, test } from "./support/fixtures";
import { GamePage } from "./support/game-page";
import { faultsOfLayout } from "./support/layout";
import { phone, store, visitQuietly } from "./support/scenes";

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

test("options change the scheme, the theme, the faces, the colours and the piles, and are kept", async ({
  game,
  page,
}) => {
  const colours = async () =>
    new Set(await Promise.all(["Kc", "Kd", "Kh", "Ks"].map((k) => styleOf(page, k, "color"))));
  await game.open(quickAddress);
  const classicKing = await styleOf(page, "Kc", "background-image");
  expect((await colours()).size).toBe(2);

  await game.menu("Options");
  const dialog = game.dialog("Options");
  await expect(dialog).toHaveCSS("background-color", "rgb(255, 253, 248)");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(dialog).toHaveCSS("background-color", "rgb(23, 33, 30)");
  await page.getByRole("radio", { name: "Light" }).check();
  await expect(dialog).toHaveCSS("background-color", "rgb(255, 253, 248)");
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

  await game.play("D D D");
  await game.menu("Options");
  await page.getByRole("switch", { name: "Fan the waste" }).check();
  await page.getByLabel("Right hand").check();
  await game.escape();
  await expect(page.locator('main [data-card="Ah"]')).toBeVisible();
  const piles = [...["Ah", "2h", "3h"].map((card) => `main [data-card="${card}"]`), ".stock"];
  const places = await Promise.all(piles.map(async (each) => (await page.locator(each).boundingBox()).x));
  expect(places).toEqual([...new Set(places)].sort((a, b) => a - b));
  await game.expectAccessible();
});

test("once moves have settled, the table looks as it does when loaded", async ({ game, page }) => {
  const looksOf = (tab: Page) =>
    tab.evaluate(() => [
      ...[...document.querySelectorAll("main .card, main .face, .stock")].map((element) => {
        const { visibility, opacity, transform, translate, zIndex, backgroundColor } = getComputedStyle(element);
        return [visibility, opacity, transform, translate, zIndex, backgroundColor, element.textContent].join();
      }),
      ...["moves", "cards-left", "toolbar"].map((id) => document.getElementById(id)?.innerHTML),
    ]);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  for (const rules of ["classic", "three-pass"]) {
    await game.open(addressOf(quickDeck, rules));
    for (const log of ["4d+9d 5d+8d D D D U", "U U U", `${repeat("D", 24)} R D`]) {
      await game.play(log);
      const loaded = new GamePage(await page.context().newPage());
      await loaded.open(page.url());
      const expected = await looksOf(loaded.page);
      await loaded.page.close();
      await expect.poll(() => looksOf(page), log).toEqual(expected);
    }
  }
});

test("a notice neither moves nor covers anything that play needs", async ({ newDevice }) => {
  const game = await newDevice(phone);
  const places = () =>
    game.page
      .locator("#menu, #hud, .stock, #toolbar")
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  await game.open("/?deal=617");
  await game.play("D");
  await game.open("/?deal=1&rules=three-pass");
  const sizes = [{ width: 844, height: 390 }, phone.viewport, { width: 320, height: 568 }];
  const found = [];
  for (const isShown of [true, false]) {
    await expect(game.notices).toContainText(isShown ? "Resume it" : /^$/);
    for (const size of sizes) {
      await game.page.setViewportSize(size);
      expect(await faultsOfLayout(game.page)).toEqual([]);
      const [notice, parts] = [await game.notices.boundingBox(), await places()];
      if (isShown)
        expect(parts.filter(({ top, right }) => top < notice.y + notice.height && right > notice.x)).toEqual([]);
      found.push(parts);
    }
    if (isShown) await game.button("Dismiss").click();
  }
  expect(found.slice(0, 3)).toEqual(found.slice(3));

  // On the smallest phone, three passes have a button for a finger, and Deal is in sight.
  const box = await game.button("Draw").boundingBox();
  expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
  await game.button("New game").click();
  await expect(game.button("Deal$")).toBeInViewport({ ratio: 1 });
});

test("at 200% text on a small phone, the whole table is in view and in reach, in every language", async ({
  newDevice,
}) => {
  const game = await newDevice({ ...phone, viewport: { width: 360, height: 640 } });
  const { page } = game;
  await (await page.context().newCDPSession(page)).send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  await visitQuietly(page);
  for (const language of allLanguages) {
    await page.evaluate(() => localStorage.clear());
    await store(page, "settings", { language });
    await game.open("/?deal=17&rules=three-pass&goal=score:250");
    await page.keyboard.press("h");
    await page.locator("main [data-marked]").first().waitFor();
    expect(await faultsOfLayout(page), language).toEqual([]);
    const [stock, line] = [await page.locator(".stock").boundingBox(), await game.message.locator("p").boundingBox()];
    expect(line.y, language).toBeGreaterThan(stock.y + stock.height);
    await expect(page.locator("html")).toHaveCSS("font-size", "32px");
    await expect(page.locator("#toolbar")).toBeInViewport({ ratio: 1 });
    await page.locator(".stock").tap();
    await expect(game.moves).toHaveText("1");
  }
});

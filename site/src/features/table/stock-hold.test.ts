// @vitest-environment happy-dom
import { expect, test, vi } from "vitest";
import { addressOf, quickAddress, quickDeck, repeat } from "../../testing/decks";
import { openPage, type Page } from "../../testing/page";

/** Has a key repeat, each time after `ms`. */
async function keepDown(page: Page, key: string, repeats: number, ms = 300): Promise<void> {
  for (let i = 0; i < repeats; i++) {
    vi.advanceTimersByTime(ms);
    await page.key(key, { repeat: true });
  }
}

// The stock starts with the hearts from the ace, and the 4 is the first of them with a partner in play.
test.each(["d", "Enter", " "])("holding %j draws until a card has a partner, each draw a move", async (key) => {
  const page = await openPage(quickAddress);
  page.control("Draw").focus();
  await page.key(key);
  await keepDown(page, key, 6);
  expect([page.log, page.figure("Moves")]).toEqual(["D D D D", "4"]);
});

test("with the stock face up, a hold stops as soon as its top card has a partner", async () => {
  const page = await openPage(addressOf(quickDeck, "three-pass"));
  await page.key("d");
  await keepDown(page, "d", 5);
  expect(page.log).toBe("D D D");
});

test("a card is not covered before it has been seen, however fast the key repeats or slow the page is", async () => {
  const page = await openPage(quickAddress);
  await page.key("d");
  await keepDown(page, "d", 2, 100);
  expect(page.log).toBe("D");
  for (let unpainted = 0; unpainted < 3; unpainted++) {
    vi.advanceTimersByTime(1000);
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "d", repeat: true, bubbles: true }));
  }
  expect(page.log).toBe("D D");
});

test("a hold stops at the stock's last card, and one that resets draws nothing", async () => {
  const page = await openPage(quickAddress);
  await page.play(repeat("D", 21));
  await page.key("d");
  await keepDown(page, "d", 4);
  expect(page.log).toBe(repeat("D", 24));
  await page.key("d");
  await keepDown(page, "d", 2);
  expect(page.log).toBe(`${repeat("D", 24)} R`);
});

test("a hold ends at any other move or a dialog, and a key that went down elsewhere holds nothing", async () => {
  const page = await openPage(quickAddress);
  await page.key("d");
  await page.play("Kc");
  await keepDown(page, "d", 1);
  await page.key("d");
  await page.press("Menu");
  await keepDown(page, "d", 1);
  await page.key("Enter");
  await page.key("Escape");
  page.control("Draw").focus();
  await keepDown(page, "Enter", 1);
  expect(page.log).toBe("D Kc D");
});

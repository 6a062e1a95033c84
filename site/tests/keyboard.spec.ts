import type { Page } from "@playwright/test";
import { quickAddress, quickWin } from "./support/decks";
import { expect, test } from "./support/fixtures";
import { buttonsFor } from "./support/game-page";

/** The name of what has the focus. A lost focus has none. */
function focused(page: Page): Promise<string> {
  return page.evaluate(() => {
    const element = document.activeElement;
    return element?.matches("body, :disabled") ? "" : (element?.ariaLabel ?? element?.textContent ?? "");
  });
}

async function tabTo(page: Page, name: string): Promise<void> {
  for (let presses = 0; !(await focused(page)).startsWith(name); presses++) {
    expect(presses, `presses of Tab to reach ${name}`).toBeLessThan(30);
    await page.keyboard.press("Tab");
  }
}

test("a whole game is won by keyboard, with each move announced and the focus never lost", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await game.open(quickAddress);
  const heard: string[] = [];
  for (const move of quickWin.split(" ")) {
    for (const name of buttonsFor(move)) {
      await tabTo(page, name);
      await page.keyboard.press("Enter");
      expect(await focused(page), `the focus after ${name}`).not.toBe("");
    }
    await expect(page.getByRole("log")).not.toHaveText(heard.at(-1) ?? "");
    heard.push((await page.getByRole("log").textContent()) ?? "");
  }
  expect(heard[0]).toBe("Removed 4 of diamonds and 9 of diamonds. Now open: Ace of diamonds. 26 cards left.");
  expect(heard.at(-2)).toContain("Now open: King of spades");
  await expect(game.dialog("You won").getByRole("heading", { name: "You won" })).toBeFocused();
  await game.escape();
  await expect(game.button("See result")).toBeFocused();
});

test("arrow keys reach every card, Enter chooses one and Escape lets it go", async ({ game, page }) => {
  await game.open(quickAddress);
  const steps = [
    ["ArrowDown", "4 of diamonds"],
    ["ArrowRight", "9 of diamonds"],
    ["ArrowLeft", "4 of diamonds"],
    ["ArrowUp", "Ace of diamonds, covered"],
  ] as const;
  for (const [key, name] of steps) {
    await page.keyboard.press(key);
    expect(await focused(page)).toBe(name);
  }
  const reached = new Set<string>();
  for (let i = 0; i < 29; i++) {
    await page.keyboard.press("ArrowRight");
    reached.add(await focused(page));
  }
  expect(reached.size).toBe(29);
  expect(reached).toContain("Draw, 24 cards in the stock");

  await game.card("4d").press("Enter");
  await expect(game.card("4d")).toHaveAttribute("aria-pressed", "true");
  await game.escape();
  await expect(game.card("4d")).toHaveAttribute("aria-pressed", "false");

  await game.menu("Options");
  await game.dialog("Options").waitFor();
  await game.escape();
  await expect(game.button("Menu")).toBeFocused();

  // Holding Enter down makes one move.
  await game.play("D D");
  await game.button("Undo").focus();
  for (let i = 0; i < 5; i++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  expect((await game.saved()).log).toBe("D D U");
});

import { quickDeck } from "./support/decks";
import { expect, test } from "./support/fixtures";
import { press } from "./support/scenes";

test("the browser decodes a deck's file, in UTF-8 or UTF-16", async ({ game, page }) => {
  await game.open();
  await page.keyboard.press("n");
  await page.getByText("Paste a deck").click();
  const box = page.getByRole("textbox", { name: /^Deck/ });
  const choose = async (buffer: Buffer) => {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), game.button("Open a text file").click()]);
    await chooser.setFiles({ name: "deck.txt", mimeType: "text/plain", buffer });
  };
  await choose(Buffer.alloc(300_000));
  await expect(page.getByRole("alert")).toHaveText("deck.txt is too large to be a deck.");
  await expect(page.getByRole("alert")).toBeInViewport();
  const text = `\ufeff${quickDeck.replaceAll("s", "♠")}\r\n`;
  for (const buffer of [Buffer.from(text), Buffer.from(text, "utf16le"), Buffer.from(text, "utf16le").swap16()]) {
    await box.clear();
    await choose(buffer);
    await expect(box).toHaveValue(quickDeck);
  }
  await press(game.dialog("New game"), "Deal");
  await expect(game.heading).toHaveText("Your deck · Classic");
});

import { quickDeck } from "./support/decks";
import { expect, test } from "./support/fixtures";
import type { GamePage } from "./support/game-page";
import { press } from "./support/scenes";

const withSigns = quickDeck.replace(/[cdhs]/g, (suit) => "♣♦♥♠".charAt("cdhs".indexOf(suit)));

async function openBox(game: GamePage) {
  await game.page.keyboard.press("n");
  await game.page.getByText("Paste a deck").click();
  return game.page.getByRole("textbox", { name: /^Deck/ });
}

/** Gives the deck that is dealt, in place of a numbered one, or the error. */
async function paste(game: GamePage, text: string): Promise<string> {
  if (await game.dialog("New game").isHidden()) await openBox(game);
  const box = game.page.getByRole("textbox", { name: /^Deck/ });
  await box.fill(text);
  await box.evaluate((area: HTMLTextAreaElement) => area.form?.requestSubmit());
  if (await game.dialog("New game").isHidden()) return (await game.saved()).deck;
  await expect(box).toHaveValue(text);
  await expect(box).toBeFocused();
  return game.page.getByRole("alert").innerText();
}

test.beforeEach(({ game }) => game.open());

test("a deck is read as people type it", async ({ game }) => {
  expect(await paste(game, `# My deck\n${withSigns.replaceAll("T", "10")}`)).toBe(quickDeck);
  await game.reload();
  await expect(game.heading).toHaveText("Your deck · Classic");
  await expect(game.card("Ks")).toHaveAccessibleName("King of spades, covered");
});

test("a file is read in UTF-8 or UTF-16", async ({ game, page }) => {
  const text = `\ufeff${withSigns}\r\n`;
  const box = await openBox(game);
  const choose = async (buffer: Buffer) => {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), game.button("Open a text file").click()]);
    await chooser.setFiles({ name: "deck.txt", mimeType: "text/plain", buffer });
  };
  await choose(Buffer.alloc(300_000));
  await expect(page.getByRole("alert")).toHaveText("deck.txt is too large to be a deck.");
  for (const buffer of [Buffer.from(text), Buffer.from(text, "utf16le"), Buffer.from(text, "utf16le").swap16()]) {
    await box.clear();
    await choose(buffer);
    await expect(box).toHaveValue(quickDeck);
  }
  await press(game.dialog("New game"), "Deal");
  await expect(game.heading).toHaveText("Your deck · Classic");
});

test("a wrong deck is refused with its cause, and stays in the box", async ({ game, page }) => {
  expect(await paste(game, quickDeck.replace("Ac", "Qc"))).toMatch(/has 52; missing: Ac; repeated: Qc/);
  expect(await paste(game, "Ks\n<b>1x</b>")).toMatch(/line 2, column 1\): "<b>1x<\/b>" is not a card/);
  await page.getByLabel("Deal number").fill("7");
  await press(game.dialog("New game"), "Deal");
  await expect(page.getByRole("alert")).toHaveText("Give a deal number or a deck, not both.");
});

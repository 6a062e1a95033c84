// @vitest-environment happy-dom
// The engine's own tests cover the ways of writing a deck. These are about the box.
import { expect, test } from "vitest";
import { quickDeck } from "../../testing/decks";
import { openPage, type Page } from "../../testing/page";

async function paste(page: Page, typed: string): Promise<void> {
  if (!page.dialog) await page.follow("Menu", "Free play", "Choose rules and deal", "Paste a deck");
  page.type("Deck", typed);
  page.box("Deck").form.requestSubmit();
  await page.settle();
}

test("a pasted deck is dealt, and is there after a reload", async () => {
  const page = await openPage();
  await paste(page, `# My deck\n${quickDeck.replaceAll("T", "10").replaceAll("s", "♠")}`);
  await page.open();
  expect([page.text("#deal"), page.services.sessions.current.save.deck]).toEqual(["Your deck · Classic", quickDeck]);
});

test("a wrong deck is refused with its cause, and stays in the box", async () => {
  const page = await openPage();
  await paste(page, quickDeck.replace("Ac", "Qc"));
  await page.shows(/has 52; missing: Ac; repeated: Qc/);
  await paste(page, "Ks\n<b>1x</b>");
  await page.shows(/line 2, column 1\): "<b>1x<\/b>" is not a card/);
  expect([page.box("Deck").value, document.activeElement]).toEqual(["Ks\n<b>1x</b>", page.box("Deck")]);
  page.type("Deal number", "7");
  await paste(page, quickDeck);
  await page.shows("Give a deal number or a deck, not both.");
});

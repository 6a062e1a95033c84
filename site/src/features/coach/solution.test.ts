// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { losingLine, trapAddress } from "../../testing/decks";
import { openPage } from "../../testing/page";

const show = ["Menu", "Free play", "Show the solution"];

test("the solution goes on from where a free game stands, and marks it as assisted", async () => {
  const page = await openPage("/?deal=1");
  await page.press(...show);
  await page.shows("From the deal, it takes 65 moves");
  await page.key("Escape");
  await page.play("D");
  await page.press(...show);
  await page.shows(/Move 2 of \d+.*From where you are/);
  expect(page.services.sessions.current.save.assisted).toBe(true);
});

test("a game that is lost is solved from its deal", async () => {
  const page = await openPage(trapAddress);
  await page.play(losingLine);
  if (page.dialog) await page.key("Escape");
  await page.press(...show);
  await page.shows(/Move 1 of .*can no longer be won\. From the deal/);
});

test("a deal that cannot be won gets the proof, which is no help", async () => {
  const page = await openPage("/?deal=3");
  await page.press(...show);
  await page.shows(/cannot be won.*[♣♦♥♠]/);
  expect(page.services.sessions.current.save.assisted).toBeFalsy();
});

test("the daily offers no solution, nor does its deck in free play", async () => {
  const page = await openPage("/");
  const { deck } = page.services.sessions.current.save;
  await page.press("Menu", "Free play");
  expect(page.control("Show the solution")).toBeUndefined();
  await page.open(`/?deck=${deck.replaceAll(" ", "")}`);
  await page.press(...show);
  await page.shows("This game is ranked");
});

// @vitest-environment happy-dom
import { expect, test, vi } from "vitest";
import { quickWin } from "../../testing/decks";
import { openPage } from "../../testing/page";

test("installing is offered once, when a streak has formed", async () => {
  const won = { outcome: "won", moves: 60, cardsLeft: 0, par: 60, solvedLater: false, inStreak: true };
  const page = await openPage("/", { records: { history: { "2026-12-23": won, "2026-12-24": won } } });
  const prompt = vi.fn();
  const browserOffers = () => dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
  browserOffers();
  expect(page.text("#notices")).toBe("");
  await page.play(quickWin);
  await page.press("Close", "Install");
  expect(prompt).toHaveBeenCalledOnce();
  await page.open();
  browserOffers();
  expect(page.text("#notices")).toBe("");
});

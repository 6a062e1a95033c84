import { expect, test } from "./support/fixtures";
import { rival } from "./support/scenes";

test.use({
  serviceWorkers: "allow",
  viewport: { width: 320, height: 568 },
  ownServer: { flags: ["--contact", "ops@example.com", "--terms-url", "https://example.com/terms"] },
});

test("once the game is kept for offline, a shared link still lands on its result", async ({ game, page, server }) => {
  await rival(server, "Ibis <b>", { log: "", resign: true });
  const { body } = await server.api("GET", "/daily/today/leaderboard");
  await game.open();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.goto(`/r/${body.entries[0].id}`, { waitUntil: "commit" });
  await expect(page.getByRole("dialog")).toContainText("Ibis <b>");
});

test("the plain pages fit a small phone, and are accessible in light and dark", async ({ game, page }) => {
  for (const path of ["/rules", "/strategy", "/odds", "/privacy"]) {
    await page.goto(path);
    await expect(page.getByRole("link", { name: "Contact" })).toHaveAttribute("href", "mailto:ops@example.com");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    for (const colorScheme of ["light", "dark"] as const) {
      await page.emulateMedia({ colorScheme });
      await game.expectAccessible();
    }
  }
});

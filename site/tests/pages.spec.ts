import { execFileSync } from "node:child_process";
import { newPlayer } from "./account/support";
import { expect, test } from "./support/fixtures";

test.use({
  viewport: { width: 320, height: 568 },
  ownServer: {
    flags: ["--site-name", "Tomb & <Club>", "--contact", "ops@example.com", "--terms-url", "https://example.com/terms"],
  },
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

test("the menu leads to the operator's terms and the API's reference, whose examples run in the page and in a shell", async ({
  game,
  page,
  server,
}) => {
  await game.open();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Tomb & <Club>");
  await game.menu("Options", "Privacy");
  await expect(page.getByRole("link", { name: "Terms" })).toHaveAttribute("href", "https://example.com/terms");
  await expect(page.getByRole("link", { name: "Contact" })).toHaveAttribute("href", "mailto:ops@example.com");
  await game.escape();
  await game.menu("Help");
  await page.getByRole("link", { name: "API for developers" }).click();
  await page.locator("#verify").getByRole("button", { name: "Run" }).click();
  await expect(page.locator("#verify output")).toContainText('"valid": true');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await game.expectAccessible();
  await page.goto("/api.html#verifyBatch");
  await expect(page.locator("#verifyBatch h3")).toBeInViewport();

  const env = { PATH: process.env.PATH, TOKEN: (await newPlayer(server, "Developer")).token };
  const expected = {
    verify: { valid: true },
    getDaily: { number: 359 },
    getSolution: { log: expect.any(String) },
    saveCheckpoint: { slot: "free" },
    createLeague: { memberCount: 1 },
  };
  for (const [id, fields] of Object.entries(expected)) {
    const command = await page.locator(`#${id} .command`).innerText();
    expect(JSON.parse(execFileSync("sh", ["-c", command], { env, stdio: "pipe" }).toString())).toMatchObject(fields);
  }
});

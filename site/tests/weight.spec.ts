import { expect, test } from "./support/fixtures";
import { store, visitQuietly } from "./support/scenes";
import { budgets, weigh } from "./support/weight";

for (const theme of ["classic", "reef"]) {
  test(`the ${theme} table and the engine are within their budgets`, async ({ page }) => {
    await visitQuietly(page);
    await store(page, "settings", { theme });
    const { beforeCards, engine } = await weigh(page, "/");
    expect(beforeCards).toBeLessThanOrEqual(budgets.beforeCards);
    expect(engine).toBeLessThanOrEqual(budgets.engine);
  });
}

test.describe(() => {
  test.use({ locale: "ja" });

  test("the table is within its budget in the heaviest language too", async ({ page }) => {
    expect((await weigh(page, "/")).beforeCards).toBeLessThanOrEqual(budgets.beforeCards);
  });
});

// Every other test fails on a breach of the policy, or on a request to another host: see support/fixtures.ts.
test("the page is under a policy that allows only its own files", async ({ page }) => {
  const policy = (await page.goto("/"))?.headers()["content-security-policy"] ?? "";
  const sources = policy.split("; ").flatMap((directive) => directive.split(" ").slice(1));
  expect(policy).toContain("default-src 'none'");
  expect(new Set(sources)).toEqual(new Set(["'none'", "'self'", "'wasm-unsafe-eval'"]));
});

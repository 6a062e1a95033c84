import { execFileSync } from "node:child_process";
import { expect, test } from "../support/fixtures";
import { newPlayer } from "./support";

test("the menu leads to a reference with every route, type and error", async ({ game, page, server }) => {
  const { paths, components } = (await server.api("GET", "/openapi.json")).body;
  await game.open();
  await game.button("Menu").click();
  await page.getByRole("link", { name: "API for developers" }).click();

  const operations = Object.values<object>(paths).flatMap((item) =>
    Object.values(item).filter((each) => each.operationId),
  );
  await expect(page.locator("article.route")).toHaveCount(operations.length);
  await expect(page.locator("article.type")).toHaveCount(Object.keys(components.schemas).length);
  const codes: string[] = components.schemas.Problem.properties.code.enum;
  await expect(page.locator("#errors .signature")).toHaveText(codes.map((code) => new RegExp(`^${code} [45]\\d\\d$`)));
  await expect(page.locator("#saveCheckpoint")).toContainText(/Needs a token.*slot.*If-Match.*deal.*assisted.*201/s);
  const brokenLinks = await page.evaluate(() =>
    [...document.links].map((link) => link.hash).filter((hash) => hash && !document.querySelector(hash)),
  );
  expect(brokenLinks).toEqual([]);
  await game.expectAccessible();
});

test("the examples run, in the page and in a shell", async ({ page, server }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto("/api.html#verifyBatch");
  await expect(page.locator("#verifyBatch h3")).toBeInViewport();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await page.locator("#verify").getByRole("button", { name: "Run" }).click();
  await expect(page.locator("#verify .reply")).toContainText('"valid": true');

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

test("the reference says when it cannot be loaded, and tries again", async ({ page }) => {
  await page.route("**/openapi.json", (route) => route.abort(), { times: 1 });
  await page.goto("/api.html");
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByRole("heading", { name: "Verification" })).toBeVisible();
});

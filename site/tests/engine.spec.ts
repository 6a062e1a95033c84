import { expect, test } from "./support/fixtures";

test("the cards do not wait for the engine, which is fetched until it comes, and early taps are kept", async ({
  game,
  page,
}) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto("/");
  await game.click("6h+7s D");
  await expect(game.card("7s")).toHaveAttribute("aria-pressed", "true");
  await expect(game.moves).toHaveText("0");
  await expect(game.notices).toContainText("has not finished loading");
  await page.unroute("**/*.wasm");
  await page.clock.fastForward(3000);
  await expect(game.moves).toHaveText("2");
  expect((await game.saved()).log).toBe("6h+7s D");
  await expect(game.notices).toBeEmpty();
});

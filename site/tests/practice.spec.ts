import { firstDrill } from "../src/testing/drills";
import { expect, test } from "./support/fixtures";
import { doubleTap, phone, store } from "./support/scenes";

test.use({ ...phone, serviceWorkers: "allow" });

test("drills are made offline, and a double tap on an answer does not skip its proof", async ({
  game,
  page,
  context,
}) => {
  await game.open();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await store(page, "practice", (await firstDrill(false)).progress);
  await context.setOffline(true);
  await game.open("/?practice");
  await doubleTap(page, game.button("Trap"), game.button("Next"));
  await expect(game.dialog("Practice")).toContainText("In fact it is safe");
  await game.button("Next").press("Enter");
  await expect(game.dialog("Practice")).toContainText(/1 of 5 today.*Safe, or a trap/);
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page).toHaveURL("/");
});

import { cardsOf } from "../src/engine/cards";
import { firstDrill } from "../src/testing/drills";
import { engineExports } from "../src/testing/engine";
import { expect, test } from "./support/fixtures";
import { centreOf, doubleTap, drag, makeTapsQuick, phone, store } from "./support/scenes";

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

test("the smallest phone shows the whole of the longest proof", async ({ newDevice }) => {
  const game = await newDevice({ ...phone, viewport: { width: 320, height: 568 }, locale: "de" });
  await game.page.goto("/?practice=deadlock");
  for (const card of cardsOf((await engineExports()).lesson("deadlock").move))
    await game.page.locator(`.spread [data-card="${card}"]`).tap();
  const proof = await game.page.getByText("keine Reihenfolge befreit alle").boundingBox();
  expect(proof.y + proof.height).toBeLessThanOrEqual((await game.button("Zug zurücknehmen").boundingBox()).y);
});

test("a lesson's pairs are dragged as on the table, by a finger or a mouse", async ({ game, page }) => {
  const { move, line } = (await engineExports()).lesson("partners_behind");
  const [lesson, card] = [game.dialog("Practice"), (name) => page.locator(`.spread [data-card="${name}"]`)];
  await game.open("/?practice=partners_behind");
  await expect(lesson).toContainText("see what goes wrong");

  const [from, to] = await Promise.all(cardsOf(move).map((name) => centreOf(card(name))));
  const touchscreen = await page.context().newCDPSession(page);
  const touch = (type, ...spots) =>
    touchscreen.send("Input.dispatchTouchEvent", { type, touchPoints: spots.map(([x, y]) => ({ x, y })) });
  await touch("touchStart", from);
  await touch("touchMove", [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2]);
  await touch("touchMove", to);
  await touch("touchEnd");
  // The button leaves the mouse over the bare dialog, which must not hold up a quick press elsewhere.
  await makeTapsQuick(page);
  await game.button("Take it back").click({ position: { x: 20, y: 2 } });
  await expect(lesson).toContainText("Your turn");
  const { x, y } = await lesson.locator(".actions").boundingBox();
  await page.mouse.move(x + 25, y + 1);

  for (const pair of line) {
    const [held, onto] = cardsOf(pair);
    await drag(page, card(held), await centreOf(card(onto)));
  }
  await expect(lesson).toContainText("That is the way");
});

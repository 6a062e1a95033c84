import { numberedDeck } from "../src/engine/deal";
import { KitchenTable } from "../src/testing/kitchen-table";
import { expect, test } from "./support/fixtures";
import { faultsOfLayout } from "./support/layout";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, serviceWorkers: "allow" });

test("offline on a phone, a three-pass deal is entered without its stock, and its steps win it", async ({
  game,
  page,
  context,
  server,
}) => {
  // With limited passes the coach needs luck, and in this deal it has it.
  const deal = 12;
  const table = new KitchenTable(numberedDeck(deal));
  const told = page.locator(".told");
  const key = (rank: string) => page.locator(`.key[data-rank="${rank}"]`);
  const check = async () => {
    expect(await faultsOfLayout(page)).toEqual([]);
    await game.expectAccessible();
  };
  await game.open();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const keptFiles = async () =>
    (await (await caches.open((await caches.keys()).join())).keys()).map(({ url }) => url).join();
  await expect.poll(() => page.evaluate(keptFiles)).toContain("en-solver");
  await context.setOffline(true);
  await page.goto("/solver");

  // Each key's place is found once, as a thumb learns it.
  const boxes = new Map();
  for (const rank of table.ranks) {
    if (!boxes.has(rank)) boxes.set(rank, await key(rank).boundingBox());
    await page.touchscreen.tap(boxes.get(rank).x + 20, boxes.get(rank).y + 20);
  }
  await check();
  await game.button("Solve").tap();

  await test.step("a double tap names one card", async () => {
    await expect(told).toContainText("Which card");
    await check();
    const { x = 0, y = 0 } = (await key(table.follow(await told.innerText()) ?? "").boundingBox()) ?? {};
    for (const _ of [1, 2]) await page.touchscreen.tap(x + 20, y + 20);
    await expect(told).toContainText("Step 2");
    await page.reload();
    await expect(told).toContainText("Step 2");
  });

  let isChecked = false;
  for (let step = 2; ; step++) {
    const onceShown = (now: number) =>
      document.querySelector(".told")?.textContent.match(`^(Step ${now} |Pyramid cleared|No win).*`)?.[0];
    const said = String(await page.waitForFunction(onceShown, step));
    if (!said.startsWith("Step")) break;
    const rank = table.follow(said);
    if (!rank && !isChecked) await check();
    isChecked ||= !rank;
    // These come quicker than a person's, so the tap guard would take some for double taps.
    await (rank ? key(rank) : page.locator(".key.next")).dispatchEvent("click");
  }
  await expect(told).toContainText("Pyramid cleared");
  await check();
  const verdict = await server.api("POST", "/verify", { deal, rules: "three-pass", log: table.log.join(" ") });
  expect(verdict.body).toMatchObject({ valid: true, status: "won" });
});

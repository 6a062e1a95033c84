// Taps, drops and keys do what the player meant.
import { addressOf, deckWith, quickAddress } from "./support/decks";
import { expect, test } from "./support/fixtures";
import { GamePage } from "./support/game-page";
import { centreOf, doubleTap, drag, makeTapsQuick, phone } from "./support/scenes";

const freeLog = async (game: GamePage) => (await game.stored("save:free")).log;

test("a card that is lifted and put back a little off goes back", async ({ newDevice }) => {
  const game = await newDevice(phone);
  await game.open("/?deal=2");
  const { mouse } = game.page;
  const [x, y] = await centreOf(game.card("Ad"));
  await mouse.move(x, y);
  await mouse.down();
  await mouse.move(x, y - 90, { steps: 3 });
  await mouse.move(x + 16, y + 10, { steps: 3 });
  await mouse.up();
  await game.play("D");
  expect(await freeLog(game)).toBe("D");
});

test("a drop on a covered card does not slide to its neighbour", async ({ newDevice }) => {
  const game = await newDevice(phone);
  await game.open("/?deal=17");
  await game.play("D");
  await drag(game.page, game.card("6c"), await centreOf(game.card("7s")));
  await expect(game.message).toContainText("7 of spades is still covered");
  expect(await freeLog(game)).toBe("D");
});

test("dragging the stock to the waste draws", async ({ game, page }) => {
  await game.open(quickAddress);
  await game.play("D");
  await drag(page, game.button("Draw"), await centreOf(game.card("Ah")));
  await expect(game.moves).toHaveText("2");
});

test("an undone card flies above its neighbours", async ({ newDevice }) => {
  const game = await newDevice({ reducedMotion: "no-preference" });
  await game.open(quickAddress);
  await game.play("4d+9d");
  await makeTapsQuick(game.page);
  await game.play("U");
  const layerOf = (card: string) => game.card(card).evaluate((element) => Number(getComputedStyle(element).zIndex));
  expect(await layerOf("4d")).toBeGreaterThan(await layerOf("Kc"));
});

test("a double tap on Deal does not reach the tool beneath it", async ({ newDevice }) => {
  const game = await newDevice({ ...phone, viewport: { width: 390, height: 664 } });
  await game.open("/?deal=617");
  await game.button("New game").click();
  await game.page.getByLabel("Deal number").fill("5");
  const clicks = await game.page.evaluateHandle(() => {
    const labels: string[] = [];
    addEventListener("click", ({ target }) => labels.push((target as Element).textContent));
    return labels;
  });
  await doubleTap(game.page, game.button("Deal$"), game.heading.getByText("Deal 5"));
  expect(await clicks.jsonValue()).toEqual(["Deal"]);
  await expect(game.message).toContainText("Pair open cards that add up to 13.");
  await expect(game.heading).toHaveText("Deal 5 · Classic");
});

test("a quick tap on the stock does not close the dialog that has just opened", async ({ newDevice }) => {
  const game = await newDevice(phone);
  const stuck = deckWith("7c 7d 7h 7s 8c 8d 8h 8s Kd Kh Ks ? ? ? ? ? ? ? ? ? ? 6c 6d 6h 6s 5c 5d Kc");
  await game.open(addressOf(stuck));
  const stock = await centreOf(game.button("Draw"));
  await makeTapsQuick(game.page);
  await game.play("Kc");
  await game.dialog("No matches").waitFor();
  await game.page.touchscreen.tap(...stock);
  await expect(game.dialog("No matches")).toBeVisible();
});

for (const { deal, before, log } of [
  { deal: 225, before: "D D", log: /^D D K.$/ },
  { deal: 1, before: "D U", log: /^D U Kc$/ },
]) {
  test(`a double tap on a king of deal ${deal} is one move, with no warning`, async ({ newDevice }) => {
    const game = await newDevice(phone);
    await game.open(`/?deal=${deal}`);
    await game.play(before);
    await doubleTap(game.page, deal === 1 ? game.card("Kc") : game.button("King of .*waste"));
    await expect(game.moves).toHaveText("3");
    await expect(game.message.locator(".warning")).toHaveCount(0);
    expect(await freeLog(game)).toMatch(log);
  });
}

test("a notice neither moves the board nor takes a tap from the stock", async ({ newDevice }) => {
  const game = await newDevice({ ...phone, viewport: { width: 844, height: 390 } });
  await game.open("/?deal=617");
  await game.play("D");
  const stock = await centreOf(game.button("Draw"));
  await game.open("/?deal=1");
  await expect(game.notices).toContainText("Resume it");
  expect(await centreOf(game.button("Draw"))).toEqual(stock);
  for (let i = 0; i < 3; i++) await game.page.touchscreen.tap(...stock);
  await expect(game.moves).toHaveText("3");
});

test("the keys work on a Russian layout", async ({ game, page }) => {
  await game.open(quickAddress);
  const keys = [
    ...Array(3).fill({ key: "в", code: "KeyD" }),
    { key: "г", code: "KeyU" },
    { key: "я", code: "KeyZ", ctrlKey: true },
  ];
  for (const key of keys) await page.dispatchEvent("body", "keydown", key);
  expect(await freeLog(game)).toBe("D D D U U");
});

test("Back closes a dialog, and then leaves", async ({ game, page }) => {
  await page.goto("/robots.txt");
  await game.open(quickAddress);
  await game.menu("Options");
  await game.dialog("Options").waitFor();
  await page.goBack();
  await expect(game.dialog("Options")).toBeHidden();
  await expect(game.card("Kc")).toBeVisible();

  await game.menu("Help");
  await game.dialog("How to play").waitFor();
  await game.escape();
  await page.evaluate(() => history.back());
  await expect(page).toHaveURL(/robots/);
});

test("on the smallest phone, three passes have a button for a finger, and Deal is in sight", async ({ newDevice }) => {
  const game = await newDevice({ ...phone, viewport: { width: 320, height: 568 } });
  await game.open("/?deal=1&rules=three-pass");
  const box = await game.button("Draw").boundingBox();
  expect(Math.min(box?.width ?? 0, box?.height ?? 0)).toBeGreaterThanOrEqual(44);
  await game.button("New game").click();
  await expect(game.button("Deal$")).toBeInViewport({ ratio: 1 });
});

test("the second half of a double tap is ignored, however late a busy page hears of it", async ({
  browser,
  server,
}) => {
  // The other tests' clock would replace the times of the events.
  const page = await browser.newPage({ ...phone, baseURL: server.url });
  const game = new GamePage(page);
  await game.open("/?deal=225");
  await game.play("D D");
  const [x, y] = await centreOf(page.locator('main [data-where="waste"][data-state="open"]'));
  const touchscreen = await page.context().newCDPSession(page);
  const tapAt = async (timestamp: number) => {
    await touchscreen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }], timestamp });
    await touchscreen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
  };
  const start = Date.now() / 1000;
  await tapAt(start);
  await expect(game.moves).toHaveText("3");
  await page.waitForTimeout(700);
  await tapAt(start + 0.2);
  expect(await freeLog(game)).toMatch(/^D D K.$/);
  await page.close();
});

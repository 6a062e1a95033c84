// Taps and drops do what the player meant.
import { addressOf, buried, buttonsFor, deckWith, quickAddress, quickDeck, quickWin, split } from "./support/decks";
import { expect, test } from "./support/fixtures";
import { GamePage } from "./support/game-page";
import { centreOf, doubleTap, drag, makeTapsQuick, phone, store } from "./support/scenes";

test("a mouse clicks, drags and slips", async ({ game, page }) => {
  await game.open(quickAddress);
  const removedPile = await centreOf(page.locator(".removed-pile"));
  await game.click("4d+9d");
  await drag(page, game.card("8d"), await centreOf(game.card("5d")));
  await drag(page, game.card("Kc"), removedPile);
  await drag(page, game.card("6d"), removedPile);
  await expect(game.message).toContainText(/6 of diamonds.*king/);
  for (const [card, slip] of [["6d", 3] as const, ["7d", 12] as const]) {
    const [x, y] = await centreOf(game.card(card));
    await drag(page, game.card(card), [x + slip, y + slip]);
  }
  await expect(game.figure("Cards left")).toHaveText("21");

  await test.step("a card dropped on bare table goes back, and the stock dragged to the waste draws", async () => {
    const home = await centreOf(game.card("Ad"));
    await drag(page, game.card("Ad"), [20, 150]);
    expect(await centreOf(game.card("Ad"))).toEqual(home);
    await game.play("D");
    await drag(page, game.button("Draw"), await centreOf(game.card("Ah")));
    expect((await game.saved()).log).toBe("4d+9d 5d+8d Kc 6d+7d D D");
  });
  await test.step("a card that is lifted and put back a little off does not pair with its neighbour", async () => {
    const [x, y] = await centreOf(game.card("Ad"));
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x, y - 90, { steps: 3 });
    await page.mouse.move(x + 16, y + 10, { steps: 3 });
    await page.mouse.up();
    expect((await game.saved()).log).toBe("4d+9d 5d+8d Kc 6d+7d D D");
  });
  await test.step("a drop on a covered card does not slide to its neighbour", async () => {
    await game.open("/?deal=17");
    await game.play("D");
    await drag(page, game.card("6c"), await centreOf(game.card("7s")));
    await expect(game.message).toContainText("7 of spades is still covered");
    expect((await game.saved()).log).toBe("D");
  });
});

test("a finger's every tap counts once, also if it wobbles, and a finger drags", async ({ newDevice }) => {
  const game = await newDevice(phone);
  await game.open(quickAddress);
  const touchscreen = await game.page.context().newCDPSession(game.page);
  const slide = async (name: string, ...steps: number[]) => {
    const [x, y] = await centreOf(game.button(name));
    await touchscreen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    for (const step of steps)
      await touchscreen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: x + step, y }] });
    await touchscreen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  await slide("Draw", 3);
  await slide("Draw", 10);
  await slide("Draw", 17, 0);
  await slide("Undo", 40, 80);
  await slide("Draw");
  await expect.poll(() => game.saved()).toHaveProperty("log", "D D D D");

  for (const name of buttonsFor("U 4d+9d")) await game.button(name).tap();
  const gap = (await centreOf(game.card("8d")))[0] - (await centreOf(game.card("5d")))[0];
  await slide("5 of diamonds", gap / 2, gap);
  await expect.poll(() => game.saved()).toHaveProperty("log", "D D D D U 4d+9d 5d+8d");
  for (const name of buttonsFor(split(quickWin, 2)[1])) await game.button(name).tap();
  await expect(game.dialog("You won")).toContainText("21 moves");
});

test("a card in flight takes no tap from the stock, and an undone one flies above its neighbours", async ({
  newDevice,
}) => {
  const game = await newDevice({ ...phone, reducedMotion: "no-preference" });
  for (const rules of ["classic", "three-pass"]) {
    await game.open(addressOf(quickDeck, rules));
    const reachesStock = await game.button("Draw").evaluate((stock: HTMLElement) => {
      stock.click();
      const { x, y, width, height } = stock.getBoundingClientRect();
      const flights = document.getAnimations();
      return [0, 20, 40, 60, 80, 100, 140].map((ms) => {
        for (const flight of flights) flight.currentTime = ms;
        return flights.length > 0 && stock.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      });
    });
    expect(reachesStock, rules).not.toContain(false);
  }
  await game.play("4d+9d");
  await makeTapsQuick(game.page);
  await game.play("U");
  const layerOf = (card: string) => game.card(card).evaluate((element) => Number(getComputedStyle(element).zIndex));
  expect(await layerOf("4d")).toBeGreaterThan(await layerOf("Kc"));
});

test("the second half of a double tap does not reach what the first has brought up", async ({ newDevice }) => {
  const game = await newDevice({ ...phone, viewport: { width: 390, height: 664 } });
  const { page } = game;
  await test.step("the tool beneath Deal", async () => {
    await game.open("/?deal=617");
    await game.button("New game").click();
    await page.getByLabel("Deal number").fill("5");
    const clicks = await page.evaluateHandle(() => {
      const labels: string[] = [];
      addEventListener("click", ({ target }) => labels.push((target as Element).textContent));
      return labels;
    });
    await doubleTap(page, game.button("Deal$"), game.heading.getByText("Deal 5"));
    expect(await clicks.jsonValue()).toEqual(["Deal"]);
    await expect(game.message).toContainText("Pair open cards that add up to 13.");
    await expect(game.heading).toHaveText("Deal 5 · Classic");
  });
  await test.step("the card under a king", async () => {
    for (const [deal, before, king] of [
      [225, "D D", "King of .*waste"] as const,
      [1, "D U", "King of clubs"] as const,
    ]) {
      await game.open(`/?deal=${deal}`);
      await game.play(before);
      await doubleTap(page, game.button(king));
      await expect(game.moves).toHaveText("3");
      await expect(game.message.locator(".warning")).toHaveCount(0);
      expect((await game.saved()).log).toMatch(new RegExp(`^${before} K.$`));
    }
  });
  await test.step("Deal, beneath New game on a small phone", async () => {
    await page.setViewportSize({ width: 360, height: 640 });
    await game.open("/?deal=617");
    await game.play("D D");
    await doubleTap(page, game.button("New game"), game.dialog("New game"));
    await expect(game.button("Deal$")).toBeVisible();
    expect(await game.saved()).toMatchObject({ deal: 617, log: "D D" });
    await page.setViewportSize({ width: 390, height: 664 });
  });
  await test.step("the backdrop of a dialog that has just opened", async () => {
    await game.open(addressOf(deckWith(buried)));
    const stock = await centreOf(game.button("Draw"));
    await makeTapsQuick(page);
    await game.play("Kc");
    await game.dialog("No matches").waitFor();
    await page.touchscreen.tap(...stock);
    await expect(game.dialog("No matches")).toBeVisible();
  });
  await test.step("with one-tap pairs, the cards where the partner lay", async () => {
    await page.setViewportSize(phone.viewport);
    await store(page, "settings", { oneTap: true });
    await game.open("/?deal=2");
    const [x, y] = await centreOf(game.card("Qd"));
    await makeTapsQuick(page);
    await game.card("Ad").tap();
    await expect(game.moves).toHaveText("1");
    for (const dx of [-12, 12]) await page.touchscreen.tap(x + dx, y - 20);
    expect((await game.saved()).log).toMatch(/^(Ad\+Qd|Qd\+Ad)$/);
    await expect(page.locator("[aria-pressed=true], .warning")).toHaveCount(0);
  });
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
  expect((await game.saved()).log).toMatch(/^D D K.$/);
  await page.close();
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

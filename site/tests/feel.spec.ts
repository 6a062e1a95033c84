import { quickAddress, quickWin, repeat } from "./support/decks";
import { expect, test } from "./support/fixtures";
import { untilTapsLand } from "./support/layout";
import { centreOf, phone } from "./support/scenes";

test("a finger, a mouse or Space held on the stock draws up to a pair, and letting go draws no more", async ({
  newDevice,
}) => {
  const game = await newDevice(phone);
  const { page } = game;
  await game.open(quickAddress);
  const [x, y] = await centreOf(game.button("Draw"));
  const touchscreen = await page.context().newCDPSession(page);
  const touch = (type: "touchStart" | "touchEnd") =>
    touchscreen.send("Input.dispatchTouchEvent", { type, touchPoints: type === "touchStart" ? [{ x, y }] : [] });
  const expectToStopAt = async (draws: number, letGo: () => Promise<unknown>) => {
    await expect(game.moves).toHaveText(String(draws));
    await page.clock.runFor(1000);
    await letGo();
    await page.clock.runFor(1000);
    expect((await game.saved()).log).toBe(repeat("D", draws));
  };

  await touch("touchStart");
  await expectToStopAt(4, () => touch("touchEnd"));
  // After the 9 of hearts, the next card with a partner is the 4 of spades.
  await game.play(repeat("D", 5));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await expectToStopAt(16, () => page.mouse.up());
  await game.button("Draw").focus();
  await page.keyboard.down("Space");
  await expectToStopAt(17, () => page.keyboard.up("Space"));
});

test("moves are brief, a win is seen or skipped before its result, and with reduced motion nothing moves", async ({
  game,
  page,
}) => {
  /** Clicks, and gives how long the animations that this begins will take. They are held still, so none ends unseen. */
  const lengthOf = (...selectors: string[]) =>
    page.evaluate(async (all) => {
      for (const animation of document.getAnimations()) animation.finish();
      for (const selector of all) document.querySelector<HTMLElement>(selector)?.click();
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 50)));
      // The tap guard's animations move nothing.
      const effects = document.getAnimations().map(({ effect }) => effect as KeyframeEffect);
      const moving = effects.filter((effect) => !effect.getKeyframes()[0]?.pointerEvents);
      return Math.max(0, ...moving.map((effect) => Number(effect.getComputedTiming().endTime)));
    }, selectors);
  const cards = quickWin.split(/[ +]/).map((card) => `main [data-card="${card}"]`);
  const [result, win] = [game.dialog("You won"), page.locator(".effect.win")];
  const cdp = await page.context().newCDPSession(page);
  const setSpeed = (playbackRate: number) => cdp.send("Animation.setPlaybackRate", { playbackRate });
  const dealAgain = async () => {
    await result.waitFor();
    await game.escape();
    await game.button("Restart").evaluate((button) => button.setAttribute("id", "again"));
    return lengthOf("#again");
  };

  await game.open(quickAddress);
  await expect(page.locator("#par")).toHaveText("16");
  // Effects are fetched with the dialogs.
  await game.button("Menu").press("Enter");
  await game.dialog("Menu").waitFor();
  await game.escape();
  await setSpeed(0);
  expect([await lengthOf(...cards.slice(0, 7)), await lengthOf(...cards.slice(7)), await dealAgain()]).toEqual([
    0, 0, 0,
  ]);

  await page.emulateMedia({ reducedMotion: "no-preference" });
  const [pairing, perfect] = [await lengthOf(...cards.slice(0, 7)), await lengthOf(...cards.slice(7))];
  await expect(win).toBeVisible();
  await expect(page.locator("dialog, .panel")).toHaveCount(0);
  await page.keyboard.press("Escape");
  await expect(win).toHaveCount(0);
  const dealing = await dealAgain();

  const bronze = await lengthOf(...Array(16).fill(".stock"), ...cards);
  await setSpeed(1);
  await result.waitFor();
  await untilTapsLand(page);
  await expect(page.locator(".effect")).toHaveCount(0);
  for (const [ms, least, most] of [
    [pairing, 200, 800],
    [dealing, 200, 700],
    [bronze, 1500, 2000],
    [perfect, 3000, 4000],
  ]) {
    expect(ms).toBeGreaterThan(least);
    expect(ms).toBeLessThan(most);
  }
});

test("a move and a tick of the clock restyle only what they change", async ({ game, page, browser }) => {
  await game.open(quickAddress);
  // It comes with the last of the styles, which restyle everything once.
  await page.locator("#today").waitFor({ state: "attached" });
  await page.screenshot();
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await game.click("D 4d+9d");
  await page.clock.runFor(2000);
  await page.screenshot();
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  const most = Math.max(
    ...traceEvents.map(({ name, args }) => (name === "UpdateLayoutTree" && args.elementCount) || 0),
  );
  expect(most).toBeGreaterThan(0);
  // The table has over 500 elements.
  expect(most).toBeLessThan(100);
});

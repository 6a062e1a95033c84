import { addressOf, deckWith, quickAddress, quickWin, repeat, split } from "./support/decks";
import { expect, test } from "./support/fixtures";
import { cardsOnShow, centreOf, drag, press } from "./support/scenes";

test("one player clicks, another drags, and a third slips while clicking", async ({ game, page }) => {
  await game.open(quickAddress);
  await game.click("4d+9d");
  await drag(page, game.card("8d"), await centreOf(game.card("5d")));
  await drag(page, game.card("Kc"), await centreOf(page.locator(".removed-pile")));
  for (const [card, slip] of [["6d", 3] as const, ["7d", 12] as const]) {
    const [x, y] = await centreOf(game.card(card));
    await drag(page, game.card(card), [x + slip, y + slip]);
  }
  await expect(game.figure("Cards left")).toHaveText("21");
  expect((await game.stored("save:free")).log).toBe("4d+9d 5d+8d Kc 6d+7d");

  await test.step("a card dropped on bare table goes back, and costs nothing", async () => {
    const home = await centreOf(game.card("Ad"));
    await drag(page, game.card("Ad"), [20, 150]);
    expect(await centreOf(game.card("Ad"))).toEqual(home);
    await expect(game.moves).toHaveText("4");
  });
});

test("a finger taps and drags", async ({ newDevice }) => {
  const game = await newDevice({ hasTouch: true, isMobile: true });
  await game.open(quickAddress);
  for (const card of ["Kc", "4d", "9d"]) await game.card(card).tap();
  const touchscreen = await game.page.context().newCDPSession(game.page);
  const [[fromX, y], [toX]] = [await centreOf(game.card("5d")), await centreOf(game.card("8d"))];
  const touch = (type: "touchStart" | "touchMove" | "touchEnd", ...xs: number[]) =>
    touchscreen.send("Input.dispatchTouchEvent", { type, touchPoints: xs.map((x) => ({ x, y })) });
  await touch("touchStart", fromX);
  for (const x of [(fromX + toX) / 2, toX]) await touch("touchMove", x);
  await touch("touchEnd");
  await expect(game.moves).toHaveText("3");
  expect((await game.stored("save:free")).log).toBe("Kc 4d+9d 5d+8d");
});

test("a refusal says why, and costs no move", async ({ game, page }) => {
  await game.open(quickAddress);
  await game.play("4d+8d");
  await expect(game.message).toHaveText("The pair sums to 12, not 13.");
  await game.escape();
  await game.play("Qd");
  await expect(game.message).toContainText("Queen of diamonds is still covered");
  await game.play("4d+9c");
  await expect(game.message).toContainText(/9 of clubs is still covered by/);
  await drag(page, game.card("6d"), await centreOf(page.locator(".removed-pile")));
  await expect(game.message).toContainText(/6 of diamonds.*king/);
  await expect(game.moves).toHaveText("0");
});

test("the stock draws, then resets in the same order", async ({ game }) => {
  await game.open(quickAddress);
  await game.click("D");
  await expect(game.card("Ah")).toHaveAccessibleName("Ace of hearts, top of the waste");
  await game.play(repeat("D", 23));
  await expect(game.button("Draw")).toBeHidden();
  await expect(game.button("Reset")).toHaveText("Reset");
  await game.click("R D");
  await expect(game.card("Ah")).toBeVisible();
  await expect(game.moves).toHaveText("26");
  await expect(game.page.getByText("Passes left")).toBeHidden();
});

test("an undo restores the board and adds a move", async ({ game, page }) => {
  await game.open(quickAddress);
  const dealt = await cardsOnShow(page);
  await expect(game.button("Undo")).toBeDisabled();
  await game.click("Kc D 4d+9d U U U");
  expect(await cardsOnShow(page)).toEqual(dealt);
  await expect(game.moves).toHaveText("6");
  await expect(game.figure("Par")).toHaveText("16");
  await expect(game.button("Undo")).toBeDisabled();
});

test("a newcomer is taught on the board, with nothing to dismiss", async ({ game, page }) => {
  await game.open(quickAddress);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(game.notices).toBeEmpty();
  await expect(game.message.locator("span")).toHaveText("Pair open cards that add up to 13. Kings go alone.");
  await game.play("4d");
  await expect(game.message).toHaveText("A 4 pairs with a 9.");
  await game.play("9d");
  await expect(game.message).toContainText("A king is 13 by itself");
  await game.play("Kc Ad");
  await expect(game.message).toHaveText("An ace (1) pairs with a queen (12).");
});

test("the clock pauses in menus and in a hidden tab, and ignores the device's time", async ({ game, page }) => {
  const setHidden = (value: boolean) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await game.open(quickAddress);
  await page.clock.pauseAt("2026-12-25T13:00:00Z");
  await game.play("Kc");
  await page.clock.fastForward("01:05");
  await expect(game.time).toHaveText("1:05");

  await game.button("Menu").click();
  await expect(game.dialog("Menu")).toBeVisible();
  await page.clock.fastForward("10:00");
  await game.escape();
  await expect(game.dialog("Menu")).toBeHidden();
  await setHidden(true);
  await page.clock.fastForward("10:00");
  await setHidden(false);
  await page.clock.setSystemTime("2026-12-25T03:00:00Z");
  await page.clock.fastForward("02:00:00");
  await expect(game.time).toHaveText("2:01:05");

  await page.reload();
  await expect(game.time).toHaveText("2:01:05");
});

test.describe("the notice of no matches", () => {
  /** Once the king has gone, the open cards are 6s and 5s whose partners are all buried. */
  const buried = "7c 7d 7h 7s 8c 8d 8h 8s Kd Kh Ks ? ? ? ? ? ? ? ? ? ? 6c 6d 6h 6s 5c 5d Kc";

  test("offers the board, an undo, or giving up", async ({ game }) => {
    await game.open(addressOf(deckWith(buried)));
    const notice = game.dialog("No matches");
    await game.play("Kc");
    await press(notice, "Undo");
    await expect(game.card("Kc")).toBeVisible();
    await game.play("Kc");
    await press(notice, "Return to the board");
    await game.click("D");
    await expect(game.moves).toHaveText("4");
    await expect(notice).toBeHidden();
    await press(game.message, "What now?");
    await press(notice, "Give up");
    await expect(game.dialog("Game over")).toContainText("27 cards left");
  });

  test("stays away while a match lies deep in the waste", async ({ game }) => {
    await game.open(addressOf(deckWith(`${buried.replace("7c", "?")} 7c`)));
    await game.play(`Kc ${repeat("D", 24)}`);
    await expect(game.message).not.toContainText("No matches");
    await game.click("R D 6c+7c");
    await expect(game.dialog("No matches")).toBeVisible();
  });

  test("stays away while a parent pair is left, under those rules alone", async ({ game }) => {
    const deck = deckWith("? 7d 7h 7s 8c 8d 8h 8s Kd Kh Ks ? ? ? ? ? ? ? ? ? 7c 6c 6d 6h 5c 5d 6s Kc");
    await game.open(addressOf(deck, "parent-pair"));
    await game.play("Kc");
    await expect(game.message).not.toContainText("No matches");
    await game.play("6s+7c");
    await expect(game.figure("Cards left")).toHaveText("25");
    await game.open(addressOf(deck));
    await game.play("Kc");
    await expect(game.dialog("No matches")).toBeVisible();
  });
});

test("a win says so, stays after a reload, and leads on", async ({ game, page }) => {
  const [most, last] = split(quickWin, -1);
  await game.open(quickAddress);
  await game.play(most);
  await game.click(last);
  await expect(game.dialog("You won")).toContainText("16 moves");
  await game.reload();
  await expect(page.getByRole("heading", { name: "Pyramid cleared" })).toBeVisible();
  await game.button("See result").click();
  await press(game.dialog("You won"), "Next deal");
  await expect(game.heading).toHaveText(/^Deal \d+ · Classic$/);
  await expect(game.moves).toHaveText("0");
});

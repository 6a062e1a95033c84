import { addressOf, losingLine, quickAddress, quickWin, solvedDaily, split, trapAddress } from "./support/decks";
import { expect, test } from "./support/fixtures";
import { cardsOnShow, press, store, visitQuietly } from "./support/scenes";

test("following the hints that see the stock wins at par, and the win is marked as assisted", async ({
  game,
  page,
}) => {
  const [start] = split(quickWin, 11);
  await visitQuietly(page);
  await store(page, "settings", { peekingHints: true });
  await game.open(quickAddress);
  await game.play(start);
  for (let left = 5; left > 0; left--) {
    await page.keyboard.press("h");
    await expect(game.message).toContainText(`You can win in ${left} move`);
    for (const card of await page.locator("main [data-marked]").elementHandles()) await card.click();
  }
  await expect(game.dialog("You won")).toContainText(/16 moves.*Assisted/);
  expect((await game.stored("stats")).classic).toEqual({ played: 1, won: 1, assisted: 1, winsByMoves: { 16: 1 } });
});

test("a game stays assisted after a hint, an undo and a reload", async ({ game }) => {
  await game.open(quickAddress);
  await game.play("Kc");
  await expect(game.figure("Par")).toHaveText("16");
  await expect(game.heading).not.toContainText("Assisted");
  await game.button("Hint").click();
  await expect(game.heading).toContainText("Assisted");
  await game.click("U");
  await game.reload();
  await expect(game.heading).toContainText("Assisted");
});

test("the coach says whether the game can be won, and leads back to where it could", async ({ game }) => {
  const ask = () => game.button("Can I still win").click();
  await game.open(trapAddress);
  await game.play(`${losingLine} Kh`);
  await ask();
  await expect(game.message).toContainText("can no longer be won. 2 undos would save it");
  await game.message.getByRole("button", { name: "Go back" }).press("Enter");
  await expect(game.page.locator(".board :focus")).toBeVisible();
  await ask();
  await expect(game.message).toHaveText("Yes, this game can still be won.");
  await expect(game.moves).toHaveText("6");

  await game.open("/?deal=3");
  await ask();
  await expect(game.message).toContainText("This deal cannot be won");
});

test("the review marks what cost moves and what lost, and tries again from there", async ({ game, page }) => {
  const [safe, fatal] = split(`D U ${losingLine}`, -1);
  await game.open(trapAddress);
  await game.play(safe);
  const before = await cardsOnShow(page);
  await game.play(`${fatal} Kh`);
  await game.menu("Review this game");
  const review = game.dialog("Review");
  await expect(review).toContainText("Move 5 lost the game");
  await review.getByText("With hindsight").click();
  const mistakes = review.locator("details").getByRole("listitem");
  await expect(mistakes.first()).toContainText("Move 1 +2 moves");
  await expect(mistakes.last()).toContainText("Move 5 Lost the game");
  const moments = review.locator(".section").getByRole("listitem");
  await expect(moments.last()).toContainText(/Move 5 Lost the game.*6♣ needed 7♣/s);
  await expect(review.locator(".timeline i")).toHaveCount(await moments.count());
  await expect(review.getByRole("slider")).toHaveValue("4");
  await press(review, "Try again from here");
  await expect(game.moves).toHaveText("4");
  expect(await cardsOnShow(page)).toEqual(before);
  await expect(game.heading).toContainText("Assisted");
});

test("an open daily locks the coach, also as a pasted deck, until the result is in", async ({ game, server }) => {
  const pasted = addressOf((await solvedDaily(server)).deck, "three-pass");
  const locked = "unlocks once your result is in";
  for (const address of [pasted, "/"]) {
    await game.open(address);
    await expect(game.button("(Hint|Can I still win)")).toHaveCount(0);
    for (const key of ["h", "w"]) {
      await game.play("D");
      await game.page.keyboard.press(key);
      await expect(game.message).toContainText(locked);
    }
    await game.menu("Review this game");
    await expect(game.dialog("Review")).toContainText(locked);
    await game.escape();
  }
  await press(await game.giveUp(), "Review");
  await expect(game.dialog("Review")).toContainText("it can still be won");
  for (const address of [pasted, "/?date=2026-12-24"]) {
    await game.open(address);
    await game.button("Hint").click();
    await expect(game.message.locator(".coach")).toContainText(/^(Pair|Remove|Draw) /);
  }
});

test("the page plays on while the coach is busy, and drops an answer that is out of date", async ({ game, page }) => {
  await game.open(quickAddress);
  await expect(game.figure("Par")).toHaveText("16");
  const worker = page.workers()[0];
  await worker?.evaluate(() => {
    const held: unknown[] = [];
    const post = postMessage;
    Object.assign(self, { postMessage: (answer: unknown) => held.push(answer), held, post });
  });
  await game.button("Hint").click();
  await expect(game.message).toHaveText("Thinking…");
  await game.click("Kc 4d+9d");
  await expect(game.moves).toHaveText("2");

  await expect.poll(() => worker?.evaluate("held.length")).toBe(1);
  await worker?.evaluate("post(held[0]); self.postMessage = post");
  await game.click("5d+8d");
  await expect(page.locator("[data-marked]")).toHaveCount(0);
  await expect(game.heading).not.toContainText("Assisted");
});

import { addressOf, deckWith, quickAddress, quickWin, solvedDaily, split } from "./support/decks";
import { expect, test } from "./support/fixtures";
import { cardsOnShow, press } from "./support/scenes";

/** The 6 of clubs lies on three 7s, so it needs the fourth, which is drawn first. The 6 of diamonds would waste it. */
const trapAddress = addressOf(deckWith("? ? ? ? ? ? 7d ? ? ? 7h ? ? ? ? 7s ? ? ? ? ? 6c Kc Kd Kh Ks ? 6d 7c"));
const losingLine = "Kc D 6d+7c";

test("following the hints wins at par, and the win is marked as assisted", async ({ game, page }) => {
  const [start] = split(quickWin, 11);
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
  const mistakes = review.getByRole("listitem");
  await expect(mistakes.first()).toContainText("Move 1 +2 moves");
  await expect(mistakes.last()).toContainText("Move 5 Lost the game");
  await expect(review.locator(".timeline i")).toHaveCount(await mistakes.count());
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
    for (const question of ["Hint", "Can I still win"]) {
      await game.play("D");
      await game.button(question).click();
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
    await expect(game.message).toContainText("You can win in");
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

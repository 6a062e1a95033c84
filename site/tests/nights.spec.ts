// A night passes, or the player's date is not their friend's.
import { solvedChallenge, solvedDaily } from "./support/decks";
import { expect, test } from "./support/fixtures";
import type { GamePage } from "./support/game-page";
import { press, winDaily } from "./support/scenes";

const ways: Record<string, (game: GamePage) => Promise<void>> = {
  async "trying again from the review"(game) {
    await game.menu("Review this game");
    await press(game.dialog("Review"), "To the start");
    await press(game.dialog("Review"), "Try again from here");
  },
  async practising(game) {
    await game.button("Result").click();
    await press(game.dialog("You gave up"), "Practise this deal");
  },
  async restarting(game) {
    await game.button("Restart").click();
    await press(game.dialog("Restart?"), "Restart");
  },
};

test.describe("in Los Angeles, where a daily closes at 04:00", () => {
  const [evening, morning] = ["2026-12-26T06:00:00Z", "2026-12-26T16:00:00Z"];
  test.use({ ownServer: { now: evening }, timezoneId: "America/Los_Angeles" });

  for (const [way, startAgain] of Object.entries(ways)) {
    test(`a daily given up at 22:00 and won at 08:00 by ${way} keeps the streak`, async ({ game, page, server }) => {
      await game.open();
      await game.play("D");
      await game.button("Give up").click();
      await expect(game.dialog("Give up?")).toContainText("by 2 Jan 2027, 04:00, to keep your streak");
      await game.escape();
      await expect(await game.giveUp()).toContainText("Verified");
      await server.restart(morning);
      await page.clock.setSystemTime(morning);
      await game.open("/?date=2026-12-25");
      await startAgain(game);
      await expect(game.moves).toHaveText("0");
      await game.play((await solvedDaily(server)).win);
      const { token } = await game.stored("identity");
      await expect
        .poll(async () => (await server.api("GET", "/me?today=2026-12-26", undefined, token)).body.streak)
        .toBe(1);
      await expect(game.figure("Streak")).toHaveText("1");
    });
  }
});

test.describe("after a win", () => {
  test.use({ ownServer: { now: "2026-12-25T21:00:00Z" } });

  test("a page that was left open shows today's daily in the morning, and after a reload", async ({ game, server }) => {
    await expect(await winDaily(game, server)).toContainText("Verified");
    await game.escape();
    await game.page.clock.fastForward("11:00:00");
    await expect(game.heading).toContainText("26 Dec");
    await game.reload();
    await expect(game.heading).toContainText("26 Dec");
    await expect(game.moves).toHaveText("0");
  });

  test("so does one that was left on the bonus", async ({ game, server }) => {
    const { id, win } = await solvedChallenge(server, "bonus-2026-12-25");
    await game.open(`/?challenge=${id}`);
    await game.play(win);
    await expect(game.dialog("You won")).toContainText("Verified");
    await game.page.clock.fastForward("11:00:00");
    await expect(game.heading).toContainText("#360");
  });
});

test("a daily that was given up gives way to today's at a reload in the morning", async ({ game }) => {
  await game.open();
  await game.play("D");
  await expect(await game.giveUp()).toContainText("Verified");
  await game.escape();
  await game.page.clock.fastForward("20:00:00");
  await expect(game.notices).toContainText("A new daily is ready");
  await game.reload();
  await expect(game.heading).toContainText("26 Dec");
});

test("a link to tomorrow's daily says which day it is, and offers today's", async ({ newDevice, server }) => {
  const game = await newDevice({ timezoneId: "America/New_York" });
  await game.open("/?date=2026-12-26");
  await expect(game.notices).toContainText("This is tomorrow’s daily, for 26 Dec");
  await game.play((await solvedDaily(server, "2026-12-26")).win);
  const result = game.dialog("You won");
  await expect(result).toContainText("That was tomorrow’s daily. Today’s is still to play.");
  await expect(result).not.toContainText("Next daily in");
  await expect(game.figure("Streak")).toHaveText("1");
  await press(result, "Today’s daily");
  await expect(game.heading).toContainText("25 Dec");
  await game.button("Calendar").click();
  await expect(game.button("26 December 2026, won")).toBeVisible();
});

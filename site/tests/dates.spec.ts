import { solvedDaily, split } from "./support/decks";
import { expect, test } from "./support/fixtures";
import { cardsOnShow, leaderboard, press } from "./support/scenes";

const clockChanges = [
  { change: "forward", midnight: "2026-03-29T00:00:00Z", hours: 23, dates: ["28 Mar", "29 Mar", "30 Mar"] },
  { change: "back", midnight: "2026-10-24T23:00:00Z", hours: 25, dates: ["24 Oct", "25 Oct", "26 Oct"] },
] as const;

for (const { change, midnight, hours, dates } of clockChanges) {
  test(`when the clocks go ${change}, the daily advances once and the countdown is right`, async ({ newDevice }) => {
    const before = (ms: number) => new Date(Date.parse(midnight) - ms).toISOString();
    const game = await newDevice({ timezoneId: "Europe/London", now: before(3_600_000) });
    const { clock } = game.page;
    await game.open();
    await clock.pauseAt(before(2000));
    await expect(game.heading).toContainText(dates[0]);
    await clock.fastForward(3000);
    await expect(game.heading).toContainText(dates[1]);

    await game.button("Menu").click();
    await expect(game.page.getByRole("timer")).toHaveText(`${hours - 1}:59:59`);
    await game.escape();
    await expect(game.dialog("Menu")).toBeHidden();
    await clock.fastForward(hours * 3_600_000 - 2000);
    await expect(game.heading).toContainText(dates[1]);
    await clock.fastForward(2000);
    await expect(game.heading).toContainText(dates[2]);
  });
}

test.describe("at the two ends of the Earth", () => {
  test.use({ ownServer: { now: "2026-12-24T10:30:00Z" } });

  test("one date has one deck and one leaderboard", async ({ newDevice, server }) => {
    const east = await newDevice({ timezoneId: "Pacific/Kiritimati" });
    await east.open();
    await expect(await east.giveUp()).toContainText("Verified");

    const now = "2026-12-26T10:30:00Z";
    await server.restart(now);
    const west = await newDevice({ timezoneId: "Pacific/Pago_Pago", now });
    await west.open();
    for (const game of [east, west]) await expect(game.heading).toContainText("#359 · 25 Dec");
    expect(await cardsOnShow(west.page)).toEqual(await cardsOnShow(east.page));
    await expect(await west.giveUp()).toContainText("Rank1 of 2");
  });
});

test.describe("around midnight", () => {
  test.use({ ownServer: { now: "2026-12-25T23:50:00Z" } });

  test("a game counts for the day that it began, and the new daily is still to play", async ({
    game,
    page,
    server,
  }) => {
    const [start, rest] = split((await solvedDaily(server)).win, 10);
    await game.open();
    await page.clock.setSystemTime("2026-12-25T23:58:00Z");
    await game.play(start);
    await page.clock.fastForward("05:00");
    await expect(game.notices).toContainText("A new daily is ready");
    await game.reload();
    await game.play(rest);
    await expect(game.dialog("You won")).toContainText(/25 December.*Verified by the server/);
    await expect(game.dialog("You won")).not.toContainText("Next daily in");
    expect(await leaderboard(server)).toMatchObject([{ playedOn: "2026-12-25", ranked: true }]);

    await press(game.dialog("You won"), "Today’s daily");
    await expect(game.heading).toHaveText(/^#360 · 26 Dec · \w+$/);
    await expect(game.moves).toHaveText("0");
  });

  test("a game that was closed overnight is offered again", async ({ game, page }) => {
    await game.open();
    await game.play("6h+7s");
    await page.goto("about:blank");
    await page.clock.setSystemTime("2026-12-26T00:03:00Z");
    await game.open();
    await press(game.notices, "Finish it");
    await expect(game.heading).toContainText("25 Dec");
    await expect(game.moves).toHaveText("1");
  });
});

test("a clock set ahead gets no future deal, no coach and a plain message", async ({ newDevice }) => {
  const game = await newDevice({ now: "2027-01-10T12:00:00Z" });
  await game.open();
  await expect(game.notices).toContainText("clock looks wrong: 10 January 2027 is not open yet");
  await expect(game.heading).toContainText("#359 · 25 Dec");
  await game.page.keyboard.press("h");
  await expect(game.message).toContainText("unlocks once your result is in");
  await expect(await game.giveUp()).toContainText("Verified by the server");
});

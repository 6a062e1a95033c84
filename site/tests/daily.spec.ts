import { repeat, solvedDaily, split } from "./support/decks";
import { expect, test } from "./support/fixtures";
import { cardsOnShow, leaderboard, press, rival, store, visitQuietly, winDaily } from "./support/scenes";

test.use({ ownServer: {} });

test("the daily is won by clicking, and the result is on the board", async ({ game, page, server }) => {
  const { win } = await solvedDaily(server);
  await rival(server, "At par", { log: win });
  await rival(server, "Slower", { log: `${repeat("D U", 9)} ${win}` });
  await rival(server, "Quitter", { log: "", resign: true });
  await game.open();
  await expect(game.heading).toHaveText("#359 · 25 Dec · Medium");
  await expect(game.figure("Par")).toHaveText("54");
  await game.click(`D U ${win}`);

  const result = game.dialog("You won");
  await expect(result).toContainText(
    /56 moves.*2 over par.*You beat 66% of 3 other players.*Rank2 of 4.*Verified.*Everyone’s scores.*Leaderboard/,
  );
  await expect(result.getByRole("img", { name: /^Players by moves/ })).toHaveAccessibleName(
    "Players by moves. 54–56: 2, with you; 72–74: 1; Gave up: 1",
  );
  await expect(result.getByRole("timer")).toHaveText(/^11:5\d:\d\d$/);

  await page.getByLabel("Display name").fill("Nefertiti");
  await press(result, "Save name");
  await result.getByText("Leaderboard", { exact: true }).click();
  await expect(result.getByRole("row")).toHaveText([
    /^Rank/,
    /^1At par54 moves/,
    /^2Nefertiti You56 moves/,
    /^3Slower72 moves/,
    /^4QuitterGave up, 28 left/,
  ]);
  expect((await leaderboard(server))[1]).toMatchObject({
    player: { name: "Nefertiti" },
    moves: 56,
    rank: 2,
    playedOn: "2026-12-25",
  });
});

test("a restart is one more move of the same log", async ({ game, page, server }) => {
  await game.open();
  const dealt = await cardsOnShow(page);
  await game.play("6h+7s D");
  await game.button("Restart").click();
  await press(game.dialog("Restart the daily?"), "Restart");
  await expect(game.moves).toHaveText("3");
  expect(await cardsOnShow(page)).toEqual(dealt);
  await expect(await game.giveUp()).toContainText("Verified");
  const { body } = await server.api("GET", "/me/results/2026-12-25", undefined, (await game.stored("identity")).token);
  expect(body.log).toBe("6h+7s D S");
});

test("giving up asks first, and a later win is practice that keeps the streak", async ({ game, server }) => {
  const [start, rest] = split((await solvedDaily(server)).win, 20);
  await game.open();
  await game.play(start);
  await game.button("Give up").click();
  await press(game.dialog("Give up?"), "Keep playing");
  expect(await game.stored("history")).toBeUndefined();

  await expect(await game.giveUp()).toContainText(/18 cards left.*Streak0.*Verified/);
  await game.escape();
  await expect(game.heading).toContainText("Practice");
  await game.play(rest);
  await expect(game.dialog("You won")).toContainText(/That was practice.*Streak1.*Verified/);
  expect(await leaderboard(server)).toMatchObject([{ outcome: "resigned", cardsLeft: 18, solvedLater: true }]);
});

test("a better try after a win changes nothing", async ({ game, server }) => {
  const result = await winDaily(game, server, "D U");
  await expect(result).toContainText("Verified");
  await press(result, "Practise this deal");
  await expect(game.heading).toContainText("Practice");
  await game.play((await solvedDaily(server)).win);
  await expect(result).toContainText("Your result stands: 56 moves");
  expect(await leaderboard(server)).toMatchObject([{ moves: 56 }]);
  expect((await game.stored("stats")).classic).toMatchObject({ played: 1, won: 1, bestMoves: 56 });
});

test("a long leaderboard comes in pages, with the player's own row on the first", async ({ game, server }) => {
  const { win } = await solvedDaily(server);
  await Promise.all([..."abcdefghijkl"].map((letter) => rival(server, `Player ${letter}`, { log: win })));
  const result = await winDaily(game, server, "D U");
  const rows = result.locator("tbody tr");
  await result.getByText("Leaderboard", { exact: true }).click();
  await expect(rows).toHaveText([...Array(10).fill(/^1Player/), /^13.* You56 moves/]);
  await press(result, "Show more");
  await expect(rows).toHaveText([...Array(12).fill(/^1Player/), /^13.* You56 moves/]);
  await expect(game.button("Show more")).toBeHidden();
});

test("the calendar marks each day, counts the streaks and opens any date", async ({ game, page }) => {
  const day = { outcome: "won", moves: 70, cardsLeft: 0, par: 60, solvedLater: false, inStreak: true };
  await visitQuietly(page);
  await store(page, "history", {
    ...Object.fromEntries(["11-29", "11-30", "12-01", "12-23"].map((date) => [`2026-${date}`, day])),
    "2026-12-22": { ...day, outcome: "resigned", cardsLeft: 5, inStreak: false },
    "2026-12-24": { ...day, moves: 60 },
  });
  await game.open();
  await game.button("Calendar").click();
  await expect(game.figure("Current streak")).toHaveText("2");
  await expect(game.figure("Best streak")).toHaveText("3");
  for (const [date, mark] of Object.entries({ 22: "given up", 23: "won", 24: "won at par", 25: "unplayed" }))
    await expect(game.button(`${date} December`)).toHaveAccessibleName(`${date} December 2026, ${mark}`);
  await expect(game.button("26 December")).toBeHidden();
  await expect(game.button("Next month")).toBeDisabled();

  for (let month = 12; month > 1; month--) await game.button("Previous month").press("Enter");
  await expect(game.button("Previous month")).toBeDisabled();
  await game.button("1 January").click();
  await expect(page).toHaveURL("/?date=2026-01-01");
  await expect(game.heading).toContainText("#1 · 1 Jan");
  await expect(await game.giveUp()).toContainText("Verified, and unranked");
});

test("the result's review is of the game that gave it, also during practice", async ({ game, server }) => {
  const result = await winDaily(game, server, "D U");
  await expect(result).toContainText("Verified");
  await press(result, "Practise this deal");
  await game.click("D");
  await game.button("Result").click();
  await press(result, "Review");
  await expect(game.dialog("Review")).toContainText("Won in 56 moves, 2 over par.");
  await expect(game.moves).toHaveText("1");
});

test("today's leaderboard is in the menu during free play", async ({ game }) => {
  await game.open();
  await game.open("/?deal=1");
  await game.menu("Leaderboard");
  await expect(game.dialog("Leaderboard #359")).toBeVisible();
});

test("giving up offers to keep the streak only while a win can", async ({ game }) => {
  for (const [date, offers] of [["2026-12-25", 1] as const, ["2026-12-20", 0] as const]) {
    await game.open(`/?date=${date}`);
    await game.button("Give up").click();
    await expect(game.dialog("Give up?")).toContainText("28 cards left");
    await expect(game.dialog("Give up?").getByText("keep your streak")).toHaveCount(offers);
  }
});

import { repeat, solvedDaily, split } from "./support/decks";
import { expect, test } from "./support/fixtures";
import { cardsOnShow, leaderboard, press, rival, winDaily } from "./support/scenes";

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

test("a restart is a move of the same log, and a win after giving up keeps the streak", async ({
  game,
  page,
  server,
}) => {
  const [start, rest] = split((await solvedDaily(server)).win, 20);
  await game.open();
  const dealt = await cardsOnShow(page);
  await game.play("6h+7s D");
  await game.button("Restart").click();
  await press(game.dialog("Restart the daily?"), "Restart");
  await expect(game.moves).toHaveText("3");
  expect(await cardsOnShow(page)).toEqual(dealt);

  await game.play(start);
  await expect(await game.giveUp()).toContainText(/18 cards left.*Streak0.*Verified/);
  const { body } = await server.api("GET", "/me/results/2026-12-25", undefined, (await game.stored("identity")).token);
  expect(body.log).toBe(`6h+7s D S ${start}`);
  await game.escape();
  await expect(game.heading).toContainText("Practice");
  await game.play(rest);
  await expect(game.dialog("You won")).toContainText(/That was practice.*Streak1.*Verified/);
  expect(await leaderboard(server)).toMatchObject([{ outcome: "resigned", cardsLeft: 18, solvedLater: true }]);

  await game.open("/?date=2026-01-01");
  await expect(await game.giveUp()).toContainText("Verified, and unranked");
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

  // Practice changes nothing on the board, and the review is of the game that the server holds.
  await press(result, "Practise this deal");
  await game.play(win);
  await expect(result).toContainText("Your result stands: 56 moves");
  expect((await leaderboard(server)).at(-1)).toMatchObject({ moves: 56 });
  await press(result, "Review");
  await expect(game.dialog("Review")).toContainText("Won in 56 moves, 2 over par.");
});

import { readFileSync } from "node:fs";
import { newLeague, newPlayer, signIn } from "./account/support";
import { repeat, solvedDaily, split } from "./support/decks";
import { expect, test } from "./support/fixtures";
import { leaderboard, phone, press, rival, store, visitQuietly, winDaily } from "./support/scenes";

test.use({ ownServer: {} });

test("the daily is won, and the result is on the board", async ({ game, page, server }) => {
  const { win } = await solvedDaily(server);
  await rival(server, "At par", { log: win });
  await rival(server, "Slower", { log: `${repeat("D U", 9)} ${win}` });
  await rival(server, "Quitter", { log: "", resign: true });
  await game.open();
  await expect(game.heading).toHaveText("#359 · 25 Dec · Medium");
  await expect(game.figure("Par")).toHaveText("54");
  const [start, rest] = split(win, 8);
  await game.click(`D U ${start}`);
  await game.play(rest);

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

test("a phone's first screen has the medal, the coach, the leagues and the next daily", async ({
  newDevice,
  server,
}) => {
  const [me, friend] = [await newPlayer(server, "Me"), await newPlayer(server, "Friend", "2026-12-25")];
  for (const name of ["Family", "Work"]) await newLeague(server, name, me, friend);
  const game = await newDevice({ ...phone, viewport: { width: 390, height: 664 } });
  const { page } = game;
  const earlier = { outcome: "won", moves: 60, cardsLeft: 0, par: 60, solvedLater: false, inStreak: false, skill: 70 };
  await signIn(game, server, me);
  await visitQuietly(page);
  await store(page, "results", { "daily-2026-12-20": earlier });
  const result = await winDaily(game, server, "D U");
  for (const words of ["Gold medal", /coach took/, "Family: 2 of 2", "Work: 2 of 2", /^Next daily in/, /^Share$/])
    await expect(result.getByText(words).last()).toBeInViewport({ ratio: 1 });
  await expect(result.getByRole("row").first()).toBeHidden();
  await expect(page.locator("#streak")).toHaveText("1");
  await game.escape();

  await test.step("the statistics have a trend", async () => {
    await game.menu("Statistics");
    await page.locator(".trend").waitFor();
    await game.expectAccessible();
    await game.escape();
  });
  await test.step("the reminder is a daily event, with an address for where its download is blocked", async () => {
    await game.menu("Today", "Calendar");
    await game.button("Remind me").click();
    await page.getByLabel("At", { exact: true }).fill("19:30");
    const [file] = await Promise.all([page.waitForEvent("download"), game.button("Add to my calendar").click()]);
    const lines = readFileSync(await file.path(), "utf8").split("\r\n");
    expect(lines).toEqual(
      expect.arrayContaining(["DTSTART:20261226T193000", "RRULE:FREQ=DAILY", `URL:${server.url}/`]),
    );
    await expect(page.getByLabel("If your calendar did not open")).toHaveValue(file.url());
  });
});

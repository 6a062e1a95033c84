import { readFileSync } from "node:fs";
import type { Locator } from "@playwright/test";
import { numberedDeck } from "../src/engine/deal";
import { losingLog } from "../src/testing/engine";
import { newLeague, newPlayer, signIn } from "./account/support";
import { quickAddress, quickWin, repeat, solvedDaily, split } from "./support/decks";
import { expect, test } from "./support/fixtures";
import { leaderboard, phone, press, rival, store, visitQuietly, winDaily } from "./support/scenes";

test.use({ ownServer: {} });

test("the daily is won, and the result is on the board", async ({ game, page, server }) => {
  const { win } = await solvedDaily(server);
  await rival(server, "At par", { log: win });
  await rival(server, "Slower", { log: `${repeat("D U", 9)} ${win}` });
  for (const letter of "ABCDEFG") await rival(server, letter, { log: "", resign: true });
  await game.open();
  await expect(game.heading).toHaveText("#359 · 25 Dec · Medium");
  await expect(game.figure("Par")).toHaveText("54");
  const [start, rest] = split(win, 8);
  await game.click(`D U ${start}`);
  await game.play(rest);

  const result = game.dialog("You won");
  await expect(result).toContainText(/56 moves.*2 over par.*You beat 88% of 9 other players Rank 2 of 10.*Verified/);
  await press(result, "More");
  const more = game.dialog("More");
  await expect(more.getByRole("timer")).toHaveText(/^11:5\d:\d\d$/);
  await page.getByLabel("Display name").fill("Nefertiti");
  await press(more, "Save name");
  await expect(more).toContainText("Name saved");
  await game.button("Leaderboard").click();
  const board = game.dialog("Leaderboard");
  await expect(board.getByRole("img", { name: /^Players by moves/ })).toHaveAccessibleName(
    "Players by moves. 54–56: 2, with you; 72–74: 1; Gave up: 7",
  );
  await expect(board.getByRole("row")).toContainText([
    /^RankPlayerScore$/,
    /^1At par54 moves$/,
    /^2Nefertiti You56 moves$/,
    /^3Slower72 moves$/,
    /^4AGave up, 28 left$/,
  ]);
  expect((await leaderboard(server))[1]).toMatchObject({
    player: { name: "Nefertiti" },
    moves: 56,
    rank: 2,
    playedOn: "2026-12-25",
  });
});

const smallPhone = { ...phone, viewport: { width: 360, height: 640 } };

async function expectWhole(result: Locator, ...words: (string | RegExp)[]): Promise<void> {
  for (const each of words) await expect(result.getByText(each).last()).toBeInViewport({ ratio: 1 });
  const controls = await result.locator("button, a, input, summary").all();
  expect(controls.length).toBeLessThanOrEqual(5);
  for (const control of controls) await expect(control).toBeInViewport({ ratio: 1 });
  expect(await result.evaluate((dialog) => dialog.scrollHeight - dialog.clientHeight)).toBe(0);
}

test("the smallest phone shows the whole of a dead end, and of a win at the second try", async ({
  newDevice,
  server,
}) => {
  const game = await newDevice(phone);
  const expectWholeBothWays = async (title: string, ...words: string[]) => {
    for (const [width, height] of [
      [568, 320],
      [320, 568],
    ]) {
      await game.page.setViewportSize({ width, height });
      await expectWhole(game.dialog(title), ...words);
    }
  };
  await game.open("/?deal=31");
  await game.play(await losingLog(numberedDeck(31)));
  await expectWholeBothWays("No matches", "Lesson: ", "That is a restart");

  await game.open();
  await game.play("D");
  await press(await game.giveUp(), "Try again");
  await game.play((await solvedDaily(server)).win);
  await expectWholeBothWays("You won", "an extra game", "the coach", "Verified");
});

test("a phone shows the whole of a result, lost or won, beside a friend's, and of a free game's", async ({
  newDevice,
  server,
}) => {
  const { win } = await solvedDaily(server);
  const { id } = await rival(server, "Ann", { log: `D U ${win}` });
  const game = await newDevice(smallPhone);
  await game.open(`/?result=${id}`);
  await press(game.dialog("Beat Ann’s 56"), "Play this deal");
  await expectWhole(await game.giveUp(), "They stay ahead", "Verified");
  await game.button("Try again").click();
  await game.play(win);
  await expectWhole(game.dialog("You won"), "Bronze medal", "Keep playing as a league", "Verified");
  await game.open(quickAddress);
  await game.play(quickWin);
  await expectWhole(game.dialog("You won"), /coach took/);
});

test("a phone shows the whole of a result, with the player's leagues", async ({ newDevice, server }) => {
  const [me, friend] = [await newPlayer(server, "Me"), await newPlayer(server, "Friend", "2026-12-25")];
  for (const name of ["Family", "Work"]) await newLeague(server, name, me, friend);
  const game = await newDevice(smallPhone);
  const { page } = game;
  const earlier = { outcome: "won", moves: 60, cardsLeft: 0, par: 60, solvedLater: false, inStreak: false, skill: 70 };
  await signIn(game, server, me);
  await visitQuietly(page);
  await store(page, "results", { "daily-2026-12-20": earlier });
  const result = await winDaily(game, server, "D U");
  await expectWhole(result, "Gold medal", "Family: 2 of 2", "Work: 2 of 2", "Verified");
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

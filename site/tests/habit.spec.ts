// Medals, badges, statistics, and what brings a player back.
import { readFileSync } from "node:fs";
import { badgeOf, medalOf } from "../src/game/medals";
import { call, newLeague, newPlayer, signIn, uploadWin, winOf } from "./account/support";
import { quickAddress, quickWin } from "./support/decks";
import { expect, test } from "./support/fixtures";
import { phone, store, visitQuietly, winDaily } from "./support/scenes";

const won = { outcome: "won", moves: 60, cardsLeft: 0, par: 60, solvedLater: false, inStreak: true };

test("medals and badges are the server's, and follow the account", async ({ game, page, server }) => {
  const player = await newPlayer(server, "Collector");
  for (const [i, overPar] of [0, 3, 5, 6, 15, 16].entries()) {
    const date = `2026-12-0${i + 1}`;
    const log = `${overPar % 2 ? "D D S " : ""}${"D U ".repeat((overPar - 3 * (overPar % 2)) / 2)}${await winOf(server, date)}`;
    await call(server, player, "POST", `/daily/${date}/results`, { log });
  }
  await call(server, player, "POST", "/daily/2026-12-07/results", { log: "", resign: true });
  await uploadWin(server, player, "2026-12-07");
  const { entries, badges } = await call(server, player, "GET", "/me/calendar");
  expect(entries.map(medalOf)).toEqual(["perfect", "gold", "gold", "silver", "silver", "bronze", "bronze"]);
  expect(entries.map(medalOf)).toEqual(entries.map((day) => day.medal));
  for (const badge of badges) {
    const inMonth = entries.filter((day) => day.date.startsWith(badge.month));
    expect(badge).toMatchObject({ ...badgeOf(`${badge.month}-01`, inMonth, "2026-01-01") });
  }

  await signIn(game, server, player);
  await game.button("Calendar").click();
  await expect(game.dialog("Calendar")).toContainText("Sandstone badge15 more points for the Copper badge");
  await expect(game.button("4 December")).toHaveAccessibleDescription("Silver medal");

  // The reminder is a daily event at the chosen hour, with an address for where its download is blocked.
  await game.button("Remind me").click();
  await page.getByLabel("At", { exact: true }).fill("19:30");
  const [file] = await Promise.all([page.waitForEvent("download"), game.button("Add to my calendar").click()]);
  const lines = readFileSync(await file.path(), "utf8").split("\r\n");
  expect(lines).toEqual(expect.arrayContaining(["DTSTART:20261226T193000", "RRULE:FREQ=DAILY", `URL:${server.url}/`]));
  await expect(page.getByLabel("If your calendar did not open")).toHaveValue(file.url());
});

test.describe(() => {
  test.use({ ownServer: {} });

  test("a phone's first screen has the medal, the coach, the leagues and the next daily", async ({
    newDevice,
    server,
  }) => {
    const [me, friend] = [await newPlayer(server, "Me"), await newPlayer(server, "Friend", "2026-12-25")];
    for (const name of ["Family", "Work"]) await newLeague(server, name, me, friend);
    const game = await newDevice({ ...phone, viewport: { width: 390, height: 664 } });
    await signIn(game, server, me);
    const result = await winDaily(game, server, "D U");
    for (const words of ["Gold medal", /coach took/, "Family: 2 of 2", "Work: 2 of 2", /^Next daily in/, /^Share$/])
      await expect(result.getByText(words).last()).toBeInViewport({ ratio: 1 });
    await expect(result.getByRole("row").first()).toBeHidden();
    await expect(game.page.locator("#streak")).toHaveText("1");
  });
});

test("statistics measure the dailies apart from free play", async ({ game, page }) => {
  await visitQuietly(page);
  await store(page, "history", {
    "2026-12-20": { ...won, difficulty: 1, skill: 70 },
    "2026-12-21": { ...won, difficulty: 5, skill: 80, moves: 67 },
    "2026-12-22": { ...won, difficulty: 5, skill: 90, outcome: "resigned", cardsLeft: 3 },
    "2026-12-23": { ...won, difficulty: 1, skill: 100, moves: 62 },
    "2026-12-24": { ...won, difficulty: 1, assisted: true },
  });
  await game.open(quickAddress);
  await game.play(`D U ${quickWin}`);
  await expect(game.dialog("You won")).toContainText("the coach took 16");
  await expect.poll(() => game.stored("ended")).toMatchObject([{ overPar: 2 }]);
  await game.escape();
  await game.menu("Statistics");
  await expect(game.figure("Average over par")).toHaveText("+2");
  await page.getByLabel("Dailies").check();
  await expect(game.figure("Average over par")).toHaveText("+3");
  await expect(game.figure("Average skill")).toHaveText("85");
  await expect(game.dialog("Statistics")).toContainText("Up 20 in your last 2 games");
  await expect(page.locator("tbody tr")).toHaveText(["Gentle2 of 2+1", "Fiendish1 of 2+7"]);
  await game.expectAccessible();
});

// @vitest-environment happy-dom
// A daily from its first move to the server's word, on a board that starts empty.
import { expect, test } from "vitest";
import { badgeOf, medalOf } from "../../game/medals";
import { repeat, split } from "../../testing/decks";
import { losingLog } from "../../testing/engine";
import { today, World } from "../../testing/world";

const world = new World({ isFresh: true });

const patiently = { timeout: 10_000 };
const board = async () => (await world.server.api("GET", `/challenges/${today}/leaderboard`)).body.entries;
const like = (count, pattern) => Array(count).fill(expect.stringMatching(pattern));

test("a restart is a move of the same log, and a win after giving up keeps the streak", async () => {
  const [page, [start, rest]] = [await world.openPage(), split(await world.winOf(today), 20)];
  const dealt = page.cards();
  await page.play("6h+7s D");
  await page.press("Restart");
  expect(page.title).toBe("Restart the daily?");
  await page.press("Restart");
  expect([page.figure("Moves"), page.cards()]).toEqual(["3", dealt]);

  await page.play(start);
  const cardsLeft = Number(page.figure("Cards left"));
  expect(cardsLeft).toBeLessThan(28);
  await page.press("Give up", "Give up");
  await page.shows(new RegExp(`${cardsLeft} cards left.*Streak0.*Verified`));
  const { log } = await world.call(page.services.player.identity, "GET", `/me/challenges/${today}/result`);
  expect(log).toBe(`6h+7s D S ${start}`);
  await page.press("Close");
  expect(page.text("#deal")).toContain("Extra game");
  await page.play(rest);
  await page.shows(/That was an extra game.*Streak1.*Verified/);
  expect(await board()).toMatchObject([{ outcome: "resigned", cardsLeft, solvedLater: true }]);

  await page.open("/?date=2026-01-01");
  await page.follow("Give up", "Give up");
  await page.shows("Verified, and unranked");
});

test("a long leaderboard comes in pages, with the player's own row on the first, at its rank of the moment", async () => {
  const win = await world.winOf(today);
  const winAtPar = async (letters) => {
    for (const letter of letters)
      await world.call(await world.newPlayer(`Player ${letter}`), "POST", `/challenges/${today}/results`, { log: win });
  };
  await winAtPar("abcdefghijkl");
  const page = await world.openPage();
  await page.play(`D U ${win}`);
  await page.follow("Rank 13 of 13");
  await expect.poll(() => page.rows(), patiently).toEqual([...like(10, /^1Player/), ...like(1, /^13.* You56 moves/)]);
  await winAtPar("mnop");
  await page.press("Show more");
  await expect.poll(() => page.rows(), patiently).toEqual([...like(16, /^1Player/), ...like(1, /^17.* You56 moves/)]);
  expect(page.control("Show more")).toBeUndefined();
  await page.press("Close");
  await page.shows("Rank 17 of 17");

  // An extra game changes nothing on the board, and the review is of the game that the server holds.
  await page.press("More", "Play this deal again");
  await page.play("D");
  await page.press("Result", "More", "Review");
  await page.shows("Won in 56 moves, 2 over par.");
  await page.press("Close", "Close", "Close");
  await page.play(`U D U ${win}`);
  await page.shows("Your result stands: 56 moves");
  expect((await board()).at(-1)).toMatchObject({ moves: 56 });
});

test("someone who was stuck is not told that they gave up, or beat nobody", async () => {
  await world.win(await world.newPlayer("Winner"), today);
  const page = await world.openPage();
  await page.play(await losingLog(page.services.sessions.current.save.deck));
  await page.shows(/^No matches.*lost the game/);
  await page.press("Give up", "Give up");
  await page.shows(/^Not this time.*Verified.*Try again/);
  expect(page.dialog.textContent).not.toMatch(/You gave up|You beat/);
  await page.open();
  await page.press("What now?", "See result");
  await page.shows("Verified");

  const friend = await world.openPage(`/?result=${page.services.results.on(today).verified.id}`);
  await friend.shows("Win where");
  await friend.press("Close", "Menu", "Today", "Leaderboard");
  await friend.shows(/Stuck, \d+ left/, "tbody tr");
  await friend.press(page.services.player.identity.name);
  await friend.shows("Played to a dead end by");
});

test("a refusal says why, until another try has been made", async () => {
  const [page, win] = [await world.openPage(), await world.winOf(today)];
  const { device } = page.setting;
  const refusal = Response.json({ code: "bad_log", detail: "Unreadable" }, { status: 400 });
  device.network = (request) => (/^POST .*results$/.test(request) ? refusal : "answered");
  await page.play(win);
  await page.shows(/Refused: ./);
  expect(page.text("#notices")).toContain("25 December");
  device.setOffline(false);
  await page.press("Try again");
  await page.play(win);
  await page.shows("Verified by the server");
  expect(page.text("#notices")).not.toContain("25 December");
});

test("medals and badges are the server's, and follow the account", async () => {
  const player = await world.newPlayer();
  for (const [i, detour] of ["", "D D S", "D D S D U", repeat("D U", 3), `D D S ${repeat("D U", 6)}`].entries()) {
    const id = `daily-2026-12-0${i + 1}`;
    await world.call(player, "POST", `/challenges/${id}/results`, { log: `${detour} ${await world.winOf(id)}` });
  }
  await world.win(player, "daily-2026-12-06", 8);
  await world.giveUp(player, "daily-2026-12-07");
  await world.win(player, "daily-2026-12-07");
  const { entries, badges } = await world.call(player, "GET", "/me/calendar");
  const medals = ["perfect", "gold", "gold", "silver", "silver", "bronze", "bronze"];
  expect(entries.map(({ medal }) => medal)).toEqual(medals);
  const unlabelled = entries.map((day) => ({ ...day, medal: undefined }));
  expect(unlabelled.map(medalOf)).toEqual(medals);
  const badgeIn = (month) => badgeOf(`${month}-01`, month === "2026-12" ? unlabelled : [], "2026-01-01");
  expect(badges).toHaveLength(12);
  expect(badges).toMatchObject(badges.map(({ month }) => badgeIn(month)));

  const page = await world.openPage("/", player);
  await page.press("Calendar");
  await page.shows("Sandstone badge15 more points for the Copper badge");
  expect(page.control("4 December").title).toBe("Silver medal");
});

// @vitest-environment happy-dom
import { describe, expect, test } from "vitest";
import { defaultNow } from "../../../tests/support/server";
import { quickAddress, quickWin } from "../../testing/decks";
import { openPage } from "../../testing/page";
import { markup, World, yesterday } from "../../testing/world";

const world = new World();

const won = { outcome: "won", moves: 70, cardsLeft: 0, par: 60, solvedLater: false, inStreak: true };
const winsOn = (...days: number[]) => ({
  records: { results: Object.fromEntries(days.map((day) => [`daily-2026-12-${day}`, won])) },
});

test("a newcomer gets tips, and from the first win on gets Today, which leaves when play begins", async () => {
  const page = await openPage();
  expect([page.text("#today"), page.text("#message span")]).toEqual([undefined, expect.stringMatching(/^Pair open/)]);
  await page.play(quickWin);
  expect(page.text("#today .agenda")).toBe("Today Daily (Done) Bonus Five drills");
  await page.press("Close");

  await page.setTime("2026-12-26T09:00");
  await page.shows("Yesterday: 16 moves", "#today");
  expect([page.dialog, page.text("#message"), page.text("#today .done")]).toEqual([undefined, "", undefined]);
  await page.press("Today");
  await page.shows(/1-day streak.*Daily Par 16: the fewest moves that can win it.*Yesterday: 16 moves/);
  await page.press("Daily");
  await page.play("4d");
  expect(page.text("#message")).toBe("");
  await page.play("9d");
  expect(page.text("#today")).toBeUndefined();
});

test("par explains itself at a tap, and to a newcomer unasked", async () => {
  const page = await openPage(quickAddress);
  const words = "Par is 16: the fewest moves that can win this deal.";
  await page.press("Par");
  expect(page.text("#message")).toBe(words);
  await page.play("D D D D D");
  expect(page.text("#message")).not.toBe(words);
  await page.play("D");
  expect(page.text("#message")).toBe(words);
});

describe("a streak", () => {
  test("keeps a lost daily on the list until it is won, which is said to have saved it", async () => {
    const page = await openPage("/", winsOn(23, 24));
    await page.press("Give up", "Give up", "Try again");
    await page.shows("Today Daily Bonus", "#today");
    await page.press("Today");
    await page.shows(/Daily Gave up, 28 left.*win it for your streak/);
    await page.press("Daily");
    await page.play(quickWin);
    await page.shows(/Streak saved.*That was an extra game.*Streak3/);
    expect(page.text("#today .agenda")).toContain("Daily (Done)");
  });

  test("is not said to be saved by the win that starts it", async () => {
    const page = await openPage();
    await page.press("Give up", "Give up", "Try again");
    await page.play(quickWin);
    await page.shows(/Won afterwards.*That was an extra game.*Streak1/);
  });

  test("can be saved while the day that was missed is open, and then has ended, which is said once", async () => {
    const page = await openPage("/", winsOn(22, 23, 24));
    expect(page.text("#today")).not.toContain("streak");
    await page.setTime("2026-12-26T00:00");
    await page.shows(/Your 3-day streak can still be saved/, "#today");
    await page.press("Today");
    await page.shows("Win the daily of 25 Dec by 26 Dec");
    await page.press("Close");
    await page.setTime("2026-12-27T00:00");
    await page.shows("Your 3-day streak has ended", "#today");
    await page.play("D");
    await page.press("Give up", "Give up", "Close");
    await page.setTime("2026-12-28T00:00");
    await page.open("/?date=2026-12-28");
    await page.shows(/Yesterday: Gave up/, "#today");
    expect(page.text("#today")).not.toContain("streak");
  });

  test("with two gaps does not promise that one win saves it", async () => {
    const page = await openPage("/", winsOn(23, 24));
    await page.play("D");
    await page.setTime("2026-12-27T09:00");
    await page.open("/?date=2026-12-27");
    await page.follow("Menu", "Today");
    await page.shows(/2-day streak can still be saved Win the daily of 26 Dec by 27 Dec[^·]*· then 1 more/);
  });

  test("has a week more if the day was begun, and winning it then saves the streak", async () => {
    const page = await openPage("/", winsOn(23, 24));
    await page.play("D U");
    await page.setTime("2026-12-26T20:00");
    await page.open("/?date=2026-12-26");
    await page.shows(/2-day streak can still be saved.*Yesterday’s daily is unfinished/, "#today");
    await page.play(quickWin);
    await page.press("Close", "Today", "Your 3-day streak");
    await page.play(quickWin);
    await page.press("Close", "Menu", "Today");
    await page.shows("4-day streak");
    expect(page.text("dialog")).not.toContain("saved");
  });
});

test("yesterday's line names those who passed the player, and not those who were ahead already", async () => {
  const [me, early, late, stranger] = await Promise.all(
    ["Me", "Early", markup, "Stranger"].map((name) => world.newPlayer(name)),
  );
  await world.server.restart("2026-12-24T08:00:00Z");
  await world.win(early, yesterday);
  await world.server.restart("2026-12-24T12:00:00Z");
  await world.win(me, yesterday, 2);
  await world.server.restart("2026-12-24T20:00:00Z");
  await world.win(late, yesterday, 1);
  await world.win(stranger, yesterday);
  await world.server.restart(defaultNow);

  const page = await world.openPage("/", me);
  await page.shows(`Yesterday: 60 moves · Stranger and ${markup} passed you`, "#today");
  await world.newLeague("Club", me, early, late);
  await page.press("Today");
  await page.shows(`Yesterday: 60 moves 4 over par of 56 · ${markup} passed you · Club: 3 of 3`);
  await page.press("Yesterday");
  await page.showsRows(...[/Early/, /img/, /You/].map((row) => expect.stringMatching(row)));
});

test("an open event shows until it is played, and an answer until it is looked at", async () => {
  const [me, friend] = [await world.newPlayer("Me"), await world.newPlayer("Bo")];
  const league = await world.newLeague("Club", friend, me);
  await world.call(friend, "POST", "/challenges", { league: league.id, name: "Cup", deal: 1 });
  await world.call(friend, "POST", "/challenges", { league: league.id, deal: 2, opensAt: "2026-12-27T00:00:00Z" });
  const sent = await world.call(me, "POST", "/challenges", { deal: 1 });
  await world.giveUp(friend, sent.id);

  const page = await world.openPage("/", me);
  await page.shows(/An event is open in Club.*Your challenge was answered/, "#today");
  expect(page.all("#today :is(.headline, .badge)")).toHaveLength(2);
  await page.press("Today");
  await page.shows(/Cup · To play by.*Played by Bo/);
  await page.press("Your challenge");
  await page.showsRows(expect.stringContaining("Bo"));
  await page.follow("Close", "An event");
  await page.shows("Cup", "header");
  await page.follow("Give up", "Give up");
  await page.shows("Verified");
  await page.open("/");
  await page.press("Today");
  await expect
    .poll(() => page.setting.device.requests.filter((each) => each.includes("/challenges?")).length)
    .toBeGreaterThan(7);
  await page.settle();
  expect(page.text("dialog")).not.toMatch(/event|answered/);
});

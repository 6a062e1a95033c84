// @vitest-environment happy-dom
// A night passes, the clocks change, or the player's date is not the server's.
import { afterEach, expect, test, vi } from "vitest";
import { quickWin, split } from "../../testing/decks";
import { openPage } from "../../testing/page";
import { bonus, World } from "../../testing/world";

const world = new World();
afterEach(() => vi.unstubAllEnvs());

const withServer = (address) => openPage(address, { device: world.newDevice().device });

test.each([
  ["forward", "2026-03-29", "22:59:59", "2026-03-30"],
  ["back", "2026-10-25", "24:59:59", "2026-10-26"],
])("when the clocks go %s, the daily advances once and the countdown is right", async (_, date, countdown, next) => {
  vi.stubEnv("TZ", "Europe/London");
  const page = await openPage();
  const dateOnTable = () => page.services.sessions.current.daily.date;
  await page.setTime(`${date}T00:00`);
  await page.press("Menu", "Today");
  expect([dateOnTable(), page.text("[role=timer]")]).toEqual([date, countdown]);
  await page.press("Close");
  await page.setTime(`${date}T23:59:58`);
  expect(dateOnTable()).toBe(date);
  await page.setTime(`${next}T00:00`);
  expect(dateOnTable()).toBe(next);
});

test("a game that is under way at midnight stays, across a reload, and leads to the new daily", async () => {
  const [page, [start, rest]] = [await openPage(), split(quickWin, 10)];
  await page.play(start);
  await page.setTime("2026-12-26T00:03");
  expect(page.text("#notices")).toContain("A new daily is ready");
  await page.open();
  await page.play(rest);
  expect(page.dialog.textContent).toMatch(/^(?!.*Next daily in).*25 December/);
  await page.press("Today’s daily");
  expect([page.text("#deal"), page.log]).toEqual(["#360 · 26 Dec · Medium", ""]);
});

test("the table counts down to the next daily after a win of today's, even one that the server refused", async () => {
  const page = await openPage();
  await page.play(quickWin);
  await page.press("Close");
  page.services.results.refuse("daily-2026-12-25", "No.");
  await page.settle();
  expect(page.text("#panel")).toContain("Next daily in");
});

test("a game that was closed overnight is offered again", async () => {
  const page = await openPage();
  await page.play("D");
  await page.close();
  vi.setSystemTime(Date.parse("2026-12-26T00:03"));
  await page.open("/");
  await page.press("Today", "Yesterday’s daily is unfinished");
  expect([page.text("#deal"), page.log]).toEqual(["#359 · 25 Dec · Medium", "D"]);
});

test("a daily that was given up gives way to today's at a reload in the morning", async () => {
  const page = await openPage();
  await page.play("D");
  await page.press("Give up", "Give up", "Close");
  await page.setTime("2026-12-26T08:00");
  expect(page.text("#notices")).toContain("A new daily is ready");
  await page.open();
  expect(page.text("#deal")).toContain("26 Dec");
});

test("a page that was left on a bonus that was won shows the next daily in the morning", async () => {
  const page = await withServer(`/?challenge=${bonus}`);
  await page.play(await world.winOf(bonus));
  await page.follow("Close");
  await page.setTime("2026-12-26T08:00");
  await page.shows("#360", "#deal");
});

test("a link to tomorrow's daily says which day it is, and offers today's", async () => {
  const page = await openPage("/?date=2026-12-26");
  expect(page.text("#notices")).toContain("This is tomorrow’s daily, for 26 Dec");
  await page.play(quickWin);
  expect(page.dialog.textContent).toMatch(/^(?!.*Next daily in).*That was tomorrow’s daily. Today’s is still to play./);
  expect(page.figure("Streak")).toBe("1");
  await page.press("Today’s daily", "Calendar");
  expect([page.text("#deal"), !!page.control("26 December 2026, won")]).toEqual(["#359 · 25 Dec · Medium", true]);
});

test.each([
  ["2025-12-31", "before the first challenge"],
  ["2026-12-27", "27 December 2026 is still to come"],
])("%s has no daily, and the page says why", async (date, why) => {
  await (await withServer(`/?date=${date}`)).shows(why, "#panel");
});

test("a clock set ahead gets no future deal, no coach and a plain message", async () => {
  const page = await withServer("/");
  await page.close();
  vi.setSystemTime(Date.parse("2027-01-10T12:00"));
  await page.open("/");
  expect(page.text("#notices")).toContain("clock looks wrong: 10 January 2027 is not open yet");
  await page.key("h");
  expect([page.text("#deal"), page.text("#message")]).toEqual([
    "#359 · 25 Dec · Medium",
    expect.stringContaining("unlocks once your result is in"),
  ]);
});

test.each([
  ["untouched", "", []],
  ["won", quickWin, ["Close"]],
  ["under way", "D", ["Play it"]],
])("a flight from Tokyo to Los Angeles, with Tokyo's daily %s, leads to the local day's", async (_, log, presses) => {
  vi.stubEnv("TZ", "Asia/Tokyo");
  const page = await openPage();
  if (log) await page.play(log);
  vi.stubEnv("TZ", "America/Los_Angeles");
  await page.setTime("2026-12-24T20:00");
  await page.press(...presses);
  expect([page.text("#deal"), page.services.saves.get("daily-2026-12-25")?.log ?? ""]).toEqual([
    "#358 · 24 Dec · Medium",
    log,
  ]);
});

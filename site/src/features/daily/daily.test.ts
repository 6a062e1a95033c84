// @vitest-environment happy-dom
import { describe, expect, test } from "vitest";
import { quickWin } from "../../testing/decks";
import { nameOf, openPage } from "../../testing/page";
import { formatsFor } from "../../text/formats";
import { text } from "../../text/text";

const won = { outcome: "won", moves: 70, cardsLeft: 0, par: 60, solvedLater: false, inStreak: true };

describe("the calendar", () => {
  test("marks each day, counts the streaks and opens any date", async () => {
    const history = {
      ...Object.fromEntries(["11-29", "11-30", "12-01", "12-23"].map((date) => [`2026-${date}`, won])),
      "2026-12-22": { ...won, outcome: "resigned", cardsLeft: 5, inStreak: false },
      "2026-12-24": { ...won, moves: 60 },
    };
    const page = await openPage("/", { records: { history } });
    await page.press("Calendar");
    expect([page.figure("Current streak"), page.figure("Best streak")]).toEqual(["2", "3"]);
    for (const [date, mark] of Object.entries({ 22: "given up", 23: "won", 24: "won at par", 25: "unplayed" }))
      expect(nameOf(page.control(`${date} December`))).toBe(`${date} December 2026, ${mark}`);
    expect(page.control("26 December")).toBeUndefined();
    expect(page.control("Next month").getAttribute("aria-disabled")).toBe("true");

    await page.press(...Array(11).fill("Previous month"));
    expect(page.control("Previous month").getAttribute("aria-disabled")).toBe("true");
    await page.press("1 January");
    expect([location.search, page.text("#deal")]).toEqual(["?date=2026-01-01", "#1 · 1 Jan · Medium"]);
  });

  test.each([
    ["en-GB", "MTWTFSS.1"],
    ["en-US", "SMTWTFS..1"],
    ["en-EG", "SSMTWTF...1"],
  ])("starts its weeks as %s does", async (region, start) => {
    const page = await openPage();
    Object.assign(text, { format: formatsFor("en-GB", [region]) });
    await page.press("Calendar");
    const cells = page.all(".days > *").map((cell) => cell.textContent || ".");
    expect(cells.slice(0, start.length).join("")).toBe(start);
  });
});

test("a daily's link for sharing opens it as its date's own address does", async () => {
  const page = await openPage("/?challenge=daily-2026-12-26");
  expect(location.search).toBe("?date=2026-12-26");
  await page.shows(text.daily.tomorrows("2026-12-26"), ".masthead");
});

test("giving up asks first, and offers to keep the streak only while a win can", async () => {
  const page = await openPage("/?date=2026-12-20");
  await page.press("Give up");
  expect(page.text("dialog")).toContain("28 cards left");
  expect(page.text("dialog")).not.toContain("count for your streak");
  await page.open("/");
  await page.press("Give up");
  expect(page.text("dialog")).toMatch(/28 cards left.*count for your streak/);
  await page.press("Keep playing");
  expect(page.services.sessions.current.isAtStake).toBe(true);
});

test("an extra game counts for nothing, and the result's review is of the game that gave it", async () => {
  const page = await openPage();
  await page.play(`D U ${quickWin}`);
  await page.press("More", "Play this deal again");
  expect(page.text("#deal .badge")).toBe("Extra game");
  await page.play("4d+9d");
  await page.press("Result", "More", "Review");
  await expect.poll(() => page.text(".verdict")).toContain("Won in 18 moves, 2 over par.");
  expect(page.text("#moves")).toBe("1");
  await page.open();
  await page.play(quickWin.replace("4d+9d ", ""));
  expect(page.text("dialog")).toContain("Your result stands: 18 moves");
  expect(page.services.stats.of("classic")).toMatchObject({ played: 1, won: 1, bestMoves: 18 });
});

test("today's leaderboard is in the menu during free play", async () => {
  const page = await openPage();
  await page.open("/?deal=1");
  await page.press("Menu", "Today", "Leaderboard");
  expect(page.title).toBe("Leaderboard #359");
});

describe("at midnight", () => {
  test("an open dialog stays, and the new daily is dealt once it and any that it leads to have closed", async () => {
    const page = await openPage();
    await page.play(quickWin);
    const { dialog } = page;
    await page.setTime("2026-12-26T00:00");
    expect([page.title, dialog.isConnected]).toEqual(["You won", true]);
    await page.press("More", "Review", "Close", "Close");
    expect([dialog.isConnected, page.text("#deal")]).toEqual([true, "#359 · 25 Dec · Medium"]);
    await page.press("Close");
    expect(page.text("#deal")).toBe("#360 · 26 Dec · Medium");
  });

  test("what the player opens from that dialog is not replaced", async () => {
    const page = await openPage();
    await page.press("Calendar");
    await page.setTime("2026-12-26T00:00");
    await page.press("20 December");
    expect(page.text("#deal")).toBe("#354 · 20 Dec · Medium");
  });
});

test("a flight back across midnight deals the local day's daily", async () => {
  const page = await openPage();
  await page.setTime("2026-12-24T19:00");
  expect(page.text("#deal")).toBe("#358 · 24 Dec · Medium");
  await page.press("Menu", "Today");
  expect(page.text("[role=timer]")).toBe("4:59:59");
});

test("a reminder that cannot be fetched says so, and its dialog stays", async () => {
  const page = await openPage();
  await page.press("Calendar", "Remind me", "Add to my calendar");
  expect([page.title, page.text("[role=alert]")]).toEqual(["Remind me", expect.stringMatching(/server|connect/)]);
});

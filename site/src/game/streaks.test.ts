import { expect, test } from "vitest";
import { streakDeadline, streaksOf } from "./streaks";

const won = (...days) => Object.fromEntries(days.map((day) => [`2026-12-${day}`, { inStreak: true }]));

test.each([
  ["nothing played", {}, 0, 0],
  ["today is still to play", won(23, 24), 2, 2],
  ["yesterday was missed", won(21, 22, 23), 0, 3],
  ["a gap starts another", won(20, 21, 22, 24, 25), 2, 3],
  ["a late win is a gap", { ...won(23, 25), "2026-12-24": { inStreak: false } }, 1, 1],
  ["tomorrow was won early", won(24, 25, 26), 3, 3],
])("%s", (_, days, current, best) => {
  expect(streaksOf(days, "2026-12-25")).toEqual({ current, best });
});

test("a daily that was played on its own date has a week more than the close", () => {
  expect(streakDeadline("2026-12-25", "2026-12-26")).toBe(Date.parse("2026-12-26T12:00Z"));
  expect(streakDeadline("2026-12-25", "2026-12-25")).toBe(Date.parse("2027-01-02T12:00Z"));
});

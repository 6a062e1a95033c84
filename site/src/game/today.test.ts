import { expect, test } from "vitest";
import { Today } from "./today";

function clockAt(time) {
  const clock = { time, turns: [], today: undefined };
  clock.today = new Today(() => Date.parse(clock.time));
  clock.today.turned.subscribe((ended) => clock.turns.push(ended));
  return clock;
}

test("the day turns once, however long the tab slept", () => {
  const clock = clockAt("2026-12-25T22:00");
  for (const time of ["2026-12-25T23:59", "2026-12-28T08:00", "2026-12-28T09:00"]) {
    clock.time = time;
    clock.today.check();
  }
  expect([clock.today.date, clock.turns]).toEqual(["2026-12-28", ["2026-12-25"]]);
});

test("the server's date holds through a night, and gives way when the clock is set", () => {
  const clock = clockAt("2027-01-10T12:00");
  clock.today.correct("2026-12-25");
  clock.time = "2027-01-11T12:00";
  clock.today.check();
  expect(clock.today.date).toBe("2026-12-26");
  clock.time = "2026-12-26T13:00";
  clock.today.check();
  expect([clock.today.date, clock.turns]).toEqual(["2026-12-26", ["2026-12-25"]]);
});

import { expect, test } from "vitest";
import { addDays, isDate, span } from "./dates";

test("days are added across months, years and leap days", () => {
  expect([addDays("2026-12-31", 1), addDays("2028-03-01", -1)]).toEqual(["2027-01-01", "2028-02-29"]);
});

test.each(["2026-02-29", "2026-13-01", "2026-1-1", "25.12.2026", ""])("“%s” is not a date", (typed) => {
  expect(isDate(typed)).toBe(false);
});

test("a week runs from Monday, and a month to its last day", () => {
  expect(span("week", "2027-01-03")).toEqual(["2026-12-28", "2027-01-03"]);
  expect(span("month", "2028-02-10")).toEqual(["2028-02-01", "2028-02-29"]);
});

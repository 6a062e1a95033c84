import { expect, test } from "vitest";
import { formatsFor } from "./formats";

test.each([
  ["en-GB", ["en-US", "en"], 7, "+4.5", "Dec 25"],
  ["en-GB", ["en"], 1, "+4.5", "25 Dec"],
  ["es", ["es-MX"], 7, "+4.5", "25 dic"],
  ["es", ["es", "es-419"], 1, "+4.5", "25 dic"],
  ["es", ["en-US", "es-ES"], 1, "+4,5", "25 dic"],
  ["es", ["en-US"], 7, "+4.5", "25 dic"],
  ["de-DE", ["de-CH"], 1, "+4.5", "25. Dez."],
  ["en-GB", ["ar-EG"], 6, "+4.5", "Dec 25"],
  ["en-GB", ["zh-Hant-TW"], 7, "+4.5", "Dec 25"],
])("words for %s, in a browser that asks for %j, follow its region", (home, browsers, weekday, number, date) => {
  const format = formatsFor(home, browsers);
  expect([format.firstWeekday(), format.signedTenths(4.5), format.shortDate("2026-12-25")]).toEqual([
    weekday,
    number,
    date,
  ]);
});

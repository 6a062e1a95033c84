import { expect, test } from "vitest";
import { codeIn } from "./forms";

test.each([
  "ZSY53-AB2CD",
  "ＺＳＹ５３－ＡＢ２ＣＤ",
  "ＺＳＹ５３ーＡＢ２ＣＤ\u3000",
  "\u2068ZSY53\u2011AB2\u200bCD\u2069",
  "ZSY٥٣–AB२CD",
  "https://example.com/＃join＝ZSY53−AB2CD",
  "Join “#1 Club”: https://example.com/games/i/ZSY53-AB2CD?utm_source=chat",
  "Try #golf (https://example.com/#join=ZSY53-AB2CD). See you there",
])("%s is read as its code", (typed) => {
  expect(codeIn(typed, "join")).toBe("ZSY53-AB2CD");
});

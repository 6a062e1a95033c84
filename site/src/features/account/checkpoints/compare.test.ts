import { expect, test } from "vitest";
import { saveOf } from "../../../testing/stand-ins";
import { compare } from "./compare";

test.each([
  ["the longer of one game", saveOf(1, "D D"), saveOf(1, "D"), "mine"],
  ["the longer of one game, elsewhere", saveOf(1, "D"), saveOf(1, "D D"), "theirs"],
  ["two ways through one deal", saveOf(1, "D U"), saveOf(1, "D D"), "ask"],
  ["two wins of one deal", saveOf(1, "Kc", "won"), saveOf(1, "Kd", "won"), "theirs"],
  ["two deals", saveOf(1, "D"), saveOf(2, "D"), "mine"],
  ["an untouched deal and a game", saveOf(1, ""), saveOf(2, "D"), "theirs"],
])("where both have changed: %s", (_, mine, theirs, winner) => {
  expect(compare(mine, theirs, { mine: true, theirs: true })).toBe(winner);
});

test("a restart on one side alone holds, though the other's game is longer", () => {
  expect(compare(saveOf(1, "D"), saveOf(1, "D D"), { mine: true, theirs: false })).toBe("mine");
  expect(compare(saveOf(1, "D D"), saveOf(1, "D"), { mine: false, theirs: true })).toBe("theirs");
});

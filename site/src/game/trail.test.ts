import { expect, test } from "vitest";
import { trailOf, trailPicture } from "./trail";

const draws = (count) => Array(count).fill("D").join(" ");

test("a win fills the pyramid from the bottom, and shows where it slipped", () => {
  const choices = [
    { at: 1, risk: 0, regret: 1.5 },
    { at: 3, risk: 0, regret: 0 },
    { at: 20, risk: 0.2, regret: 0 },
  ];
  const trail = trailOf(`${draws(9)} U ${draws(10)}`, { cardsLeft: 0 }, choices);
  expect(trailPicture(trail)).toBe("🟥\n🟩🟩\n🟦🟩🟩\n🟨🟩🟩🟩");
});

test("a game that was not won stops short of the top", () => {
  expect([
    trailOf(draws(40), { cardsLeft: 1 }),
    trailOf(draws(20), { cardsLeft: 14 }),
    trailOf("D", { cardsLeft: 28 }),
    trailOf("", { cardsLeft: 28 }),
  ]).toEqual(["cccccccccn", "cccccnnnnn", "cnnnnnnnnn", "nnnnnnnnnn"]);
});

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { numberedDeck } from "./deal";

test("the page's shuffle gives the vectors' decks", () => {
  const text = readFileSync(new URL("../../../testdata/vectors/deals.jsonl", import.meta.url), "utf8");
  const lines = text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(lines).toHaveLength(7);
  expect(lines.map(({ deal }) => numberedDeck(deal))).toEqual(lines.map(({ deck }) => deck));
});

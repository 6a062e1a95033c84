import { expect, test } from "vitest";
import { quickDeck, repeat } from "../testing/decks";
import { engineExports, loadEngine } from "../testing/engine";
import { dealtView, numberedDeck } from "./deal";
import { readPasted } from "./pasted";
import { allRules, ruleSets } from "./rules";

const engine = await loadEngine();
const address = "https://pyramid.example/games/?deal=31&rules=one-pass";
const query = "deal=31&rules=one-pass";

test.each([
  ["as it was copied", `# ${address}\n5c+8c D\n`],
  ["with a space for its line break", `# ${address} 5c+8c D`],
  ["under a line of chat", `Look at this!\r\n# ${address}\r\n5c+8c D`],
  ["after chat on one line", `[18:02] Ann: # ${address} 5c+8c D`],
  ["with a title after the address", `# ${address} my best game\n5c+8c D`],
  ["with the address below", `5c+8c D\n${address}`],
  ["numbered and spelt out", `#${address}\n1. Remove 5c and 8c\n2. Draw`],
])("a pasted log is read %s", (_, typed) => {
  expect(readPasted(engine, typed)).toEqual({ log: "5c+8c D", query });
});

test.each([
  ["Look!\n5c+8c", { text: "Look!", line: 1, column: 1 }],
  [`Look!\n# ${address}\n5c+8c 6x`, { text: "6x", line: 3, column: 7 }],
  [`# ${address} 5c+8c 6x`, { text: "6x", line: 1, column: address.length + 10 }],
  ["D ".repeat(20_001), { reason: "too_long" }],
])("a pasted log that cannot be read is refused with its place (%#)", (typed, refusal) => {
  expect(readPasted(engine, typed)).toMatchObject({ refusal });
});

test("an address alone holds no moves", () => {
  expect(readPasted(engine, `# ${address}\n`)).toEqual({ log: "", query });
});

test("decks that differ only in their suits or their stocks share a key", () => {
  const deck = numberedDeck(1);
  const swapped = deck.replace(/[hs]/g, (suit) => (suit === "h" ? "s" : "h"));
  expect(engine.pyramidKey(swapped)).toBe(engine.pyramidKey(deck));
  expect(engine.pyramidKey(deck.replace(/(..) (..)$/, "$2 $1"))).toBe(engine.pyramidKey(deck));
  expect(engine.pyramidKey(numberedDeck(2))).not.toBe(engine.pyramidKey(deck));
});

test("a search takes its goal, tells of its progress and gives the solver's JSON", async () => {
  const { review, hint } = await engineExports();
  const shares = [];
  expect(review(numberedDeck(31), "classic", "5c+8c As+Qs", undefined, (share) => shares.push(share))).toMatchObject({
    par: 88,
    lostAt: 2,
    why: { code: "partners_behind", needed: ["Qs"] },
    moments: [{ at: 2, risk: 1, reason: { code: "loses" } }],
  });
  expect(shares).toEqual([0, 0.5]);
  expect(hint(numberedDeck(1), "classic", "", "score:10")).toMatchObject({ outcome: "winnable", movesToWin: 2 });
  expect(hint("Ah", "classic", "")).toHaveProperty("error");
});

test.each(allRules)("what the page shows of %s before the engine loads is what the engine says", (rules) => {
  const replay = (log) => engine.replay({ deck: quickDeck, rules, log });
  const [dealt, cycled] = [replay(""), replay(repeat(`${repeat("D", 24)} R`, 4))];
  expect({ ...dealt.view, legal: [] }).toEqual(dealtView(quickDeck));
  expect(cycled.illegal ? cycled.view.pass : 0).toBe(ruleSets[rules].passes);
});

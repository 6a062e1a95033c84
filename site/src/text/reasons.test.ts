import { expect, test } from "vitest";
import { numberedDeck } from "../engine/deal";
import { cardsIn } from "../engine/reasons";
import { engineExports } from "../testing/engine";
import { languages } from "./languages";

const engine = await engineExports();
const traps = Array.from({ length: 60 }, (_, number) => engine.drill(1, number, "", 4)).filter(({ trap }) => trap);

/** The hints and the faults in the start of a careless game. */
function advice(deal: number, rules: string) {
  const [deck, moves, hints] = [numberedDeck(deal), [], []];
  while (moves.length < 36) {
    const { legal } = engine.replay(deck, rules, moves.join(" ")).view;
    if (legal.length > 1 || moves.length < 3) hints.push(engine.fairHint(deck, rules, moves.join(" ")));
    moves.push(legal.at(moves.length % 3 ? 0 : -1));
  }
  const { moments, mistakes } = engine.review(deck, rules, moves.join(" "));
  return { hints: hints.filter(({ move }) => move), faults: [...moments, ...mistakes] };
}

const games = [advice(1, "classic"), advice(2, "three-pass")];

test.each(Object.keys(languages))("in %s, the coach names the cards that it lights", async (code) => {
  const [{ coach, deadEnd, review }, { cards }] = [
    await import(`./${code}/coach.ts`),
    await import(`./${code}/cards.ts`),
  ];
  const check = (words: string, named: string[]) => {
    expect(words).not.toMatch(/undefined|NaN| {2}| [.,]/);
    for (const card of named) expect(words).toContain(cards.short(card));
  };
  const named = (reason) => (reason.proof || reason.against?.proof ? reason.cards : cardsIn(reason));
  for (const { why } of traps) check(deadEnd.proof(why), [...why.stuck, ...why.blocked, ...why.needed]);
  for (const code of ["out_of_passes", "pyramid_gone", "too_few_points", "too_few_cards", "too_few_partners"])
    for (const some of [["7h"], ["7h", "7s"]]) check(deadEnd.proof({ code, cards: some }), some);
  for (const hint of games.flatMap(({ hints }) => hints)) check(coach.fairHint(hint), named(hint.reason));
  for (const fault of games.flatMap(({ faults }) => faults)) check(review.remark(fault), named(fault.reason));
});

test("partners on both sides of a card are told apart", async () => {
  const { deadEnd } = await import("./en/coach");
  const { why } = engine.lesson("partners_in_line");
  expect(deadEnd.proof(why)).toBe("10♦ needed 3♦: of the only other threes, 3♥ covers it, and 3♠ lies behind it.");
  expect(why.text).toBe(deadEnd.proof(why));
});

test("a deadlock's cards are listed by the pairs that they make", async () => {
  const { deadEnd } = await import("./en/coach");
  const cards = ["7c", "Ac", "Qh", "6d", "Ah", "7s"];
  expect(deadEnd.proof({ code: "deadlock", cards })).toContain("A♣, A♥, Q♥, 6♦, 7♣ and 7♠");
});

test("a remark names the better move only where that is the point", async () => {
  const { review } = await import("./en/coach");
  const verdict = (move: string, better: string) =>
    review.remark({ move, better, reason: { code: "keep_card", cards: [] } }).split("\n")[0];
  expect([verdict("D", "Kh"), verdict("5s+8h", "Kh"), verdict("5s+8h", "5s+8c")]).toEqual([
    "It was too soon to draw.",
    "It was better to leave 5♠ and 8♥.",
    "It was better to take 5♠ and 8♣ than to take 5♠ and 8♥.",
  ]);
  expect(
    review.remark({ move: "5s+8h", better: "5s+8c", reason: { code: "pair_in_pyramid", cards: ["5s", "8c"] } }),
  ).toBe("It was better to leave 5♠ and 8♥.\n5♠ is better paired with 8♣: two pyramid cards for one move.");
});

test("luck that cost moves is bad", async () => {
  const { review } = await import("./en/coach");
  expect([15, -2, 0].map(review.luck)).toEqual(["Bad luck", "Good luck", "Luck"]);
});

// @vitest-environment happy-dom
import { describe, expect, test, vi } from "vitest";
import { numberedDeck } from "../../engine/deal";
import { pauseMs } from "../../game/assess";
import { delay } from "../../lib/schedule";
import { addressOf, losingLine, quickAddress, quickDaily, quickWin, split, trapAddress } from "../../testing/decks";
import { engineExports, greedyLog } from "../../testing/engine";
import { openPage } from "../../testing/page";

/** The usual daily would lock the coach on the quick deck. */
const otherDaily = { deck: numberedDeck(2) };

describe("a hint", () => {
  test("that sees the stock leads to a win at par, which is marked as assisted", async () => {
    const page = await openPage(quickAddress, { ...otherDaily, records: { settings: { peekingHints: true } } });
    await page.play(split(quickWin, 11)[0]);
    for (let left = 5; left > 0; left--) {
      await page.key("h");
      expect(page.text("#message")).toContain(`You can win in ${left} move`);
      await page.play(
        page
          .all("main [data-marked]")
          .map(({ dataset }) => dataset.card)
          .join("+"),
      );
    }
    expect(page.text("dialog")).toMatch(/^You won.*16 moves.*Assisted/);
    expect(page.services.stats.of("classic")).toEqual({ played: 1, won: 1, assisted: 1, winsByMoves: { 16: 1 } });
  });

  test("leaves the game assisted, after an undo and a reload", async () => {
    const page = await openPage(quickAddress, otherDaily);
    await page.play("Kc");
    expect([page.figure("Par"), page.text("#deal .badge")]).toEqual(["16", undefined]);
    await page.press("Hint");
    expect(page.text("#deal .badge")).toBe("Assisted");
    await page.play("U");
    await page.open();
    expect(page.text("#deal .badge")).toBe("Assisted");
  });

  test("says why, and is the same whatever lies face down", async () => {
    const [start, stock] = split(numberedDeck(17), 29);
    const page = await openPage(addressOf(`${start} ${stock}`));
    await page.play("D");
    await page.press("Hint");
    const hint = page.text("#message .coach");
    expect(hint).toMatch(/^(Pair|Remove|Draw) .+\. .+\.$/);
    await page.open(addressOf(`${start} ${stock.split(" ").reverse().join(" ")}`));
    await page.play("D");
    await page.press("Hint");
    expect(page.text("#message .coach")).toBe(hint);
  });

  test("says why a pair is better left, and lights the cards that it names", async () => {
    const page = await openPage("/?deal=31");
    await page.play("5c+8c");
    await page.press("Hint");
    expect(page.text("#message")).toBe(
      "Draw a card. Taking A♠ and Q♠ would lose. A♥ needs Q♠: the only other queens, Q♦, Q♣ and Q♥, lie behind it.",
    );
    const lit = page.all("main [data-lit]").map(({ dataset }) => dataset.card);
    expect(lit).toEqual(expect.arrayContaining(["As", "Qs", "Ah", "Qd", "Qc", "Qh"]));
    expect(page.all("main [data-lit=reason]")).toEqual([]);
  });

  test("lights no card as a danger when nothing would lose", async () => {
    const page = await openPage("/?deal=1");
    await page.play("Kc Kh");
    await page.press("Hint");
    expect(page.text("#message")).not.toContain("lose");
    expect(new Set(page.all("main [data-lit]").map(({ dataset }) => dataset.lit))).toEqual(new Set(["reason"]));
  });

  test("holds up no move, and is dropped if it is out of date", async () => {
    const answers = [];
    const page = await openPage(quickAddress, { ...otherDaily, worker: (answer) => answers.push(answer) });
    answers.pop()();
    await page.press("Hint");
    expect(page.text("#message")).toBe("Thinking…");
    await page.play("Kc 4d+9d");
    expect([page.figure("Moves"), answers.length]).toEqual(["2", 1]);
    answers.pop()();
    await page.settle();
    expect(page.all("[data-marked], #deal .badge")).toEqual([]);
  });
});

test("the coach says whether the game can be won, and leads back to where it could", async () => {
  const page = await openPage(trapAddress);
  await page.play(`${losingLine} Kh`);
  await page.press("Can I still win");
  expect(page.text("#message")).toContain("can no longer be won. 2 undos would save it");
  page.control("Go back").focus();
  await page.press("Go back");
  expect(document.activeElement.matches(".board [data-live]")).toBe(true);
  await page.press("Can I still win");
  expect([page.text("#message"), page.figure("Moves")]).toEqual(["Yes, this game can still be won.", "6"]);
});

test("a deal that cannot be won says so, and why", async () => {
  const page = await openPage("/?deal=3");
  await page.press("Why?");
  expect(page.text("dialog")).toMatch(/^Why it is lost.*cannot be won, however it is played\. .*[♣♦♥♠]/);
  expect(page.all("dialog [data-lit]")).not.toEqual([]);
  await page.press("Close", "Can I still win");
  expect(page.text("#message .coach")).toContain("This deal cannot be won");
});

test("the review marks what cost moves and what lost, and tries again from there", async () => {
  const [safe, fatal] = split(`D U ${losingLine}`, -1);
  const page = await openPage(trapAddress);
  await page.play(safe);
  const before = page.cards();
  await page.play(`${fatal} Kh`);
  await page.press("Menu", "Free play", "Review this game");
  await expect.poll(() => page.text("dialog .section li")).toMatch(/Move 5 Lost the game.*6♣ needed 7♣/s);
  expect(page.text(".verdict")).toContain("Move 5 lost the game");
  expect(page.text("details")).toMatch(/^With hindsight.*Move 1 \+2 moves.*Move 5 Lost the game/s);
  expect(page.all(".timeline i")).toHaveLength(page.all("dialog .section li").length);
  expect(page.all("[type=range]")[0].value).toBe("4");
  await page.press("Try again from here");
  expect([page.figure("Moves"), page.cards(), page.text("#deal .badge")]).toEqual(["4", before, "Assisted"]);
});

test("each part of a review that could not run is tried again", async () => {
  let isBroken = false;
  const page = await openPage(quickAddress, {
    ...otherDaily,
    worker: (answer, fail) => (isBroken ? fail() : answer()),
  });
  await page.play("Kc");
  isBroken = true;
  await page.press("Menu", "Free play", "Review this game");
  await expect.poll(() => page.all("dialog [role=alert]")).toHaveLength(2);
  isBroken = false;
  await page.press("Try again", "Try again");
  await page.shows("too few choices", ".skill");
  await page.shows("can still be won", ".verdict");
});

test("a free game that is lost counts towards skill, unless its deal could never be won", async () => {
  const page = await openPage();
  let log = "";
  for (const deal of [3, 31]) {
    await page.open(`/?deal=${deal}`);
    log = await greedyLog(numberedDeck(deal));
    await page.play(log);
    await page.press("Give up", "Review");
    await page.shows(deal === 3 ? "too few choices" : "Skill", ".skill");
  }
  const { skill } = (await engineExports()).review(numberedDeck(31), "classic", log);
  expect(page.services.stats.ended().map((game) => game.skill)).toEqual([undefined, skill]);
});

test("a game of a few moves has no skill", async () => {
  const page = await openPage("/?deal=1");
  await page.play("Kc Kh D");
  await page.services.show("review");
  await page.shows("too few choices to judge your skill");
  expect(page.all(".dial")).toEqual([]);
});

test("the coach plays the deal while the player thinks, so the result opens with its score", async () => {
  let isListening = true;
  const page = await openPage("/", { worker: (answer) => isListening && answer() });
  await page.press("Menu", "Close");
  const [start, end] = split(quickWin, -1);
  await page.play(start);
  await delay(pauseMs);
  await page.settle();
  expect(document.body.textContent).not.toMatch(/coach|Assisted/);
  isListening = false;
  await page.play(end);
  await page.shows(/the coach took \d+/);
});

test("with no celebration to watch, the result waits for the review of the last move", async () => {
  const page = await openPage();
  const { analyses, dialogs, sessions } = page.services;
  const [start, end] = split(quickWin, -1);
  await page.play(start);
  await analyses.of("review", sessions.current.save).answer;
  const reviewsAtOpening = [];
  const review = vi.fn();
  sessions.changed.subscribe(() => analyses.of("review", sessions.current.save).answer.then(review));
  dialogs.changed.subscribe(() => reviewsAtOpening.push(review.mock.calls.length));
  await page.play(end);
  await page.shows("You won");
  expect(reviewsAtOpening).toEqual([1]);
});

describe("an open daily", () => {
  test("locks the coach, also as a pasted deck, until the result is in", async () => {
    const [pasted, locked] = [addressOf(quickDaily, "three-pass"), "unlocks once your result is in"];
    // Every daily here has the same deck, and tomorrow's is open too.
    const page = await openPage();
    await page.open("/?date=2026-12-26");
    await page.press("Give up", "Give up");
    for (const address of [pasted, "/"]) {
      await page.open(address);
      expect([page.control("Hint"), page.control("Can I still win")]).toEqual([undefined, undefined]);
      for (const key of "hw") {
        await page.play("D");
        await page.key(key);
        expect(page.text("#message")).toContain(locked);
      }
      await page.press("Menu", "Free play", "Review this game");
      expect(page.text("dialog")).toContain(locked);
    }
    await page.press("Close", "Give up", "Give up", "More", "Review");
    await expect.poll(() => page.text("dialog")).toContain("it can still be won");
    for (const address of [pasted, "/?date=2026-12-24"]) {
      await page.open(address);
      await page.press("Hint");
      expect(page.text("#message .coach")).toMatch(/^(Pair|Remove|Draw) /);
    }
  });

  test("says which move lost and why, but no better one, and leads back", async () => {
    const deck = numberedDeck(31);
    const [page, log] = [await openPage("/", { deck }), await greedyLog(deck)];
    const [{ lostAt, why }, moves] = [(await engineExports()).review(deck, "classic", log), log.split(" ")];
    await page.play(log);
    await page.shows(`Move ${lostAt} lost the game`);
    expect(page.dialog.textContent).not.toContain("Better");
    const lit = page.all("main [data-lit]").map(({ dataset }) => dataset.card);
    expect(lit).not.toEqual([]);
    expect(why.cards).toEqual(expect.arrayContaining(lit));

    const price = Math.min(moves.length - lostAt + 1, lostAt);
    await page.press(`Go back to just before it (+${price} moves)`);
    expect([page.figure("Moves"), page.text("#deal .badge")]).toEqual([String(moves.length + price), undefined]);
    const back = page.cards();
    await page.play(`U ${moves[lostAt - 2]}`);
    expect(page.cards()).toEqual(back);
    await page.play(moves[lostAt - 1]);
    expect(page.figure("Moves")).toBe(String(moves.length + price + 3));
    await page.press("Give up", "Give up", "More", "Review");
    await page.shows(`Move ${lostAt} lost the game`, "dialog .section");
  });

  test("does not have its stock turned over by a pasted log", async () => {
    const page = await openPage();
    await page.press("Menu", "Free play", "Copy or watch a log");
    page.all("textarea")[0].value = "D D D D";
    await page.press("Watch");
    await page.shows("This game is ranked", "[role=alert]");
  });

  test("gets no word on its loss with limited passes", async () => {
    const deck = numberedDeck(31);
    const page = await openPage("/", { deck });
    await page.open(addressOf(deck, "one-pass"));
    await page.play(await greedyLog(deck, "one-pass"));
    expect(page.text("dialog")).toMatch(/^No matches.*Undo to try another way/);
    const undo = page.control("Undo");
    await page.press("Restart");
    expect([page.title, undo?.textContent]).toEqual(["Restart?", "Undo"]);
  });
});

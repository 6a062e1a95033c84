// @vitest-environment happy-dom
import { afterEach, describe, expect, test, vi } from "vitest";
import { numberedDeck } from "../../engine/deal";
import { randomAddress } from "../../game/addresses";
import { addressOf, buried, deckWith, quickAddress, quickDeck, repeat } from "../../testing/decks";
import { engineExports } from "../../testing/engine";
import { openPage } from "../../testing/page";

afterEach(() => vi.restoreAllMocks());

const lines = (page) => page.all(".stack li", page.dialog).map((line) => line.textContent);
const like = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));

async function deal(page, number) {
  page.type("Deal number", number);
  await page.press("Deal");
}

describe("New game", () => {
  test("takes a deal's number and rules, and gives it an address", async () => {
    const page = await openPage();
    await page.press("Menu", "Free play", "Choose rules and deal");
    for (const wrong of ["0", "50001", "1.5", "-3", "six"]) {
      await deal(page, wrong);
      expect([page.text("[role=alert]"), page.box("Deal number").value]).toEqual([...like(/1 to 50,000/), wrong]);
    }
    await page.press("Parent pair");
    await deal(page, " 50,000 ");
    expect([location.search, page.text("#deal")]).toEqual([
      "?deal=50000&rules=parent-pair",
      "Deal 50000 · Parent pair",
    ]);
    expect(page.services.sessions.current.save.deck).toBe(numberedDeck(50_000));
  });

  test.each(["１７", "\u200e17\u00a0", "١٧"])("reads %s as a number", async (typed) => {
    const page = await openPage();
    await page.press("Menu", "Free play", "Choose rules and deal");
    await deal(page, typed);
    expect(location.search).toBe("?deal=17");
  });

  test("starts from the rules and the goal of a game that came by a link", async () => {
    const page = await openPage("/?deal=1&rules=one-pass&goal=score:700");
    await page.press("New game");
    await deal(page, "2");
    expect(location.search).toBe("?deal=2&rules=one-pass&goal=score:700");
  });

  test("takes a hunt or points, and refuses others in its own words", async () => {
    const page = await openPage("/?deal=1");
    await page.press("New game", "Card hunt");
    page.type("Take off all four", "K");
    await deal(page, "1");
    expect([page.text("#deal"), page.all("main [data-hunted]").length]).toEqual(["Deal 1 · Classic · Four kings", 4]);
    expect(page.text("#message")).toContain("Take off all four kings");
    await page.press("New game", "Points");
    page.type("Points to earn", "1291");
    await deal(page, "1");
    expect(page.text("[role=alert]")).toBe("The points must be a whole number from 5 to 1,290.");
    page.type("Points to earn", "1,290");
    await page.press("Deal");
    expect(location.search).toBe("?deal=1&goal=score:1290");
  });

  test("with no number deals at random, and skips deals that cannot be won unless that is turned off", async () => {
    const page = await openPage();
    const [random, dealt] = [vi.spyOn(Math, "random"), []];
    for (const presses of [[], ["Winnable deals only"]]) {
      await page.press("Menu", "Free play", "Choose rules and deal", ...presses);
      // Deals 3 and 4 cannot be won.
      let next = 2;
      random.mockImplementation(() => (next++ + 0.5) / 50_000);
      await page.press("Deal");
      await expect.poll(() => page.dialog).toBeUndefined();
      dealt.push(location.search);
    }
    expect(dealt).toEqual(["?deal=5", "?deal=3"]);
  });
});

test("a card hunt shows its progress across a reload, and ends at its goal", async () => {
  const page = await openPage(`${quickAddress}&goal=CARDS:10`);
  expect(page.text("#deal")).toContain("Four tens");
  await page.open(`${addressOf(deckWith(`${repeat("?", 24)} Kc Kd Kh Ks`))}&goal=cards:K`);
  await page.play("Kc Kd Kh");
  await page.open();
  expect([page.figure("Kings"), page.figure("Par")]).toEqual(["3/4", "4"]);
  await page.play("Ks");
  expect(page.dialog.textContent).toContain("A perfect game");
});

test("points go up with a row and back with an undo, and hints reach the goal", async () => {
  // The coach is locked on the daily's pyramid, so the daily has another.
  const page = await openPage(`${quickAddress}&goal=score:60`, { deck: quickDeck.replace("Ac Qc", "Qc Ac") });
  await page.play("4d+9d 5d+8d 6d+7d Kc");
  expect(page.figure("Points")).toBe("45/60");
  await page.play("U");
  expect(page.figure("Points")).toBe("15/60");
  for (let hints = 0; hints < 4; hints++) {
    await page.press("Hint");
    for (const card of page.all("main [data-marked]")) card.click();
    await page.settle();
  }
  expect(page.dialog.textContent).toMatch(/You won.*60 points/);
});

test("limited passes are counted down, and then the stock is spent", async () => {
  const page = await openPage(addressOf(quickDeck, "three-pass"));
  for (const left of ["3", "2", "1"]) {
    expect(page.figure("Passes left")).toBe(left);
    await page.play(`${repeat("D", 24)} R`);
  }
  expect([page.figure("Passes left"), page.figure("Moves"), page.text("#message")]).toEqual(
    like(/^0$/, /^74$/, /pass/),
  );
});

test("a free game restarts from nothing", async () => {
  const page = await openPage(quickAddress);
  const dealt = page.cards();
  await page.play("Kc D");
  await page.press("Restart", "Restart");
  expect([page.figure("Moves"), page.cards()]).toEqual(["0", dealt]);
});

test.each(["Hint", "Can I still win"])("a link and %s there replace neither the daily nor a free game", async (ask) => {
  const page = await openPage();
  await page.play("D");
  await page.open("/?deal=1");
  await page.play("Kc Kh D");
  await page.open("/?deal=617&rules=parent-pair");
  await page.press(ask, "Resume it");
  expect(page.log).toBe("Kc Kh D");
  await page.press("Menu", "Today", "Daily");
  expect(page.log).toBe("D");
  await page.press("Menu", "Free play", "Deal 1");
  expect([page.text("#deal"), page.log]).toEqual(["Deal 1 · Classic", "Kc Kh D"]);
  await page.press("Menu", "Free play", "Play a random deal");
  await page.shows(/^Deal \d\d+ · Classic/, "#deal");
  await page.press("Free play");
  await page.shows("Deal 1 · Classic", "#deal");
  expect(page.log).toBe("Kc Kh D");
});

test("the offer to resume a game goes when that game ends", async () => {
  const page = await openPage("/?deal=1");
  await page.play("D");
  await page.open("/?deal=2");
  expect(page.text("#notices")).toContain("Resume it");
  await page.press("Menu", "Free play", "Discard Deal 1", "Discard");
  expect(page.text("#notices")).toBe("");
});

test("games that were left wait in the menu, until they are resumed, discarded or given up", async () => {
  const page = await openPage();
  for (const address of ["/", "/?deal=1", "/?deal=2&goal=cards:K", addressOf(deckWith(buried))]) {
    await page.open(address);
    if (address.includes("deck")) await page.play("Kc");
    else await page.play("D");
  }
  await page.press("Give up", "Close", "Menu", "Free play");
  expect(lines(page)).toEqual(like(/Four kings.*Discard$/, /Deal 1.*1 move.*Discard$/, /^Daily(?!.*Discard)/));
  await page.press("Discard Deal 2", "Discard", "Deal 1");
  expect([location.search, page.log]).toEqual(["?deal=1", "D"]);
  await page.press("Menu", "Free play");
  expect(lines(page)).toEqual(like(/Deal 1/, /Daily/));
});

test.each([
  ["/?deal=50001", "Deals run from 1 to 50,000"],
  ["/?deal=1&rules=spider", "no rules called “spider”"],
  ["/?deck=AhAh", "repeated: Ah"],
  ["/?deal=1&goal=score:9000", "“score:9000” is not a goal. Choose clear, a rank such as cards:7"],
  ["/?date=2026-02-30", "“2026-02-30” is not a date"],
])("%s says what is wrong, and offers a way on", async (address, explanation) => {
  const page = await openPage(address);
  expect([page.text("#panel"), page.cards()]).toEqual([expect.stringContaining(explanation), []]);
  await page.press("Today’s daily");
  expect(page.text("#deal")).toContain("#359");
});

test("a difficulty, from New game or from a link, holds for the next deal", async () => {
  const [page, { grade }] = [await openPage("/?deal=&grade=4"), await engineExports()];
  const dealt = () => {
    const save = page.services.sessions.current?.save;
    return save && [grade(save.deck, save.rules, "").grade, randomAddress(save)];
  };
  await expect.poll(dealt, { timeout: 10_000 }).toEqual([4, "/?deal=&rules=classic&grade=4"]);
  await page.open();
  await page.shows(/^Deal \d+ · Classic · Hard$/, "#deal");
  await page.services.show("newGame");
  expect(page.box("Difficulty").value).toBe("4");
  page.type("Difficulty", "1");
  await page.press("Deal");
  await expect.poll(dealt, { timeout: 10_000 }).toEqual([1, "/?deal=&rules=classic&grade=1"]);
  expect(page.services.settings.get().grade).toBe(1);
});

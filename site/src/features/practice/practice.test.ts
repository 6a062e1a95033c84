// @vitest-environment happy-dom
import { describe, expect, test } from "vitest";
import { cardsOf } from "../../engine/cards";
import { numberedDeck } from "../../engine/deal";
import { Practice } from "../../game/practice";
import { patterns } from "../../store/practice";
import { firstDrill, progressAt } from "../../testing/drills";
import { engineExports, losingLog } from "../../testing/engine";
import { openPage, type Page } from "../../testing/page";

async function openDrill(isTrap: boolean, setting = {}) {
  const { drill, progress } = await firstDrill(isTrap);
  const page = await openPage("/?practice", { records: { practice: progress }, ...setting });
  await page.shows("Safe, or a trap?");
  return { page, drill };
}

const cardsWith = (page: Page, mark: string) =>
  page.all(`.spread:not([aria-hidden]) [data-${mark}]`).map(({ dataset }) => dataset.card);
const answers = (page: Page) => new Practice(page.services).answersToday;

async function tap(page: Page, ...cards: string[]): Promise<void> {
  for (const card of cards) page.all(`.spread:not([aria-hidden]) [data-card="${card}"]`)[0].click();
  await page.settle();
}

describe("a drill", () => {
  test("shows every card of the pair's ranks that is still in the game", async () => {
    const { page, drill } = await openDrill(true);
    const { pyramid, stock, waste } = (await engineExports()).replay(drill.deck, "classic", drill.log).view;
    const spares = [...stock, ...waste].filter((card) => cardsOf(drill.move).some(([rank]) => rank === card[0]));
    expect(cardsWith(page, "card").sort()).toEqual([...pyramid, ...spares].sort());
    expect(cardsWith(page, "marked").sort()).toEqual(cardsOf(drill.move).sort());
    expect(cardsWith(page, "lit")).toEqual([]);
  });

  test("that is a trap asks for the stranded card, and then lights the proof", async () => {
    const { page, drill } = await openDrill(true);
    await page.press("Trap");
    expect([answers(page), cardsWith(page, "lit")]).toEqual([[], []]);
    await tap(page, drill.strands[0]);
    expect(page.text(".practice [role=status]")).toMatch(/is stranded .* behind/);
    expect(cardsWith(page, "lit")).toEqual(expect.arrayContaining([...drill.why.stuck, ...drill.why.blocked]));
    expect([answers(page), document.activeElement.textContent]).toEqual([[true], "Next"]);
    await page.press("Next");
    await page.shows(/1 of 5 today.*Safe, or a trap/);
  });

  test("tints the cards to look at, but only at the first levels", async () => {
    const { page, drill } = await openDrill(true);
    const atIssue = cardsWith(page, "card").filter((card) => cardsOf(drill.move).some(([rank]) => rank === card[0]));
    expect(cardsWith(page, "tint")).toEqual(atIssue);
    const later = await openPage("/?practice", { records: { practice: progressAt(4) } });
    await later.shows("Level 3");
    expect(cardsWith(later, "tint")).toEqual([]);
  });

  test("is wrong if another card is tapped, and then suggests the lesson", async () => {
    const { page, drill } = await openDrill(true);
    await page.press("Trap");
    const choices = page.all('.spread:not([aria-hidden]) [tabindex="0"]').map(({ dataset }) => dataset.card);
    await tap(page, choices.filter((card) => !drill.strands.includes(card))[0]);
    expect([answers(page), document.activeElement.textContent]).toEqual([[false], "Lesson"]);
  });

  test("that is safe numbers the pairs that prove it", async () => {
    const { page, drill } = await openDrill(false);
    await page.press("Safe");
    expect(cardsWith(page, "paired").sort()).toEqual(drill.pairs.flatMap(cardsOf).sort());
    expect(answers(page)).toEqual([true]);
  });

  test("outlasts a reload half-way, and so does a wrong answer", async () => {
    const { page } = await openDrill(true);
    const cards = cardsWith(page, "card");
    await page.press("Trap");
    await page.open();
    await page.shows("Safe, or a trap?");
    expect(cardsWith(page, "card")).toEqual(cards);
    await page.press("Safe");
    await page.open();
    await page.shows(/1 of 5 today.*Safe, or a trap/);
    expect(answers(page)).toEqual([false]);
  });

  test("that cannot be made can be asked for again", async () => {
    let isBroken = true;
    const worker = (answer, fail) => (isBroken ? fail() : answer());
    const page = await openPage("/?practice", { records: { practice: progressAt(0) }, worker });
    await page.shows("Try again");
    isBroken = false;
    await page.press("Try again");
    await page.shows("Safe, or a trap?");
  });
});

test.each(patterns)("the lesson on %s is played: the trap, and then the way round it", async (pattern) => {
  const { move, line, why } = (await engineExports()).lesson(pattern);
  const page = await openPage(`/?practice=${pattern}`, { records: { practice: progressAt(0) } });
  await page.shows("see what goes wrong");
  await tap(page, ...cardsOf(move));
  expect(cardsWith(page, "lit").sort()).toEqual(why.cards.toSorted());
  await page.press("Take it back");
  expect(cardsWith(page, "marked")).toEqual([]);
  await tap(page, ...cardsOf(move));
  expect(cardsWith(page, "marked").sort()).toEqual(cardsOf(line[0]).sort());
  await tap(page, ...line.flatMap(cardsOf));
  expect(new Practice(page.services).standing(pattern).hasHadLesson).toBe(true);
  await page.press("Try it in a drill");
  await page.shows("Safe, or a trap?");
});

test("the focus goes from a lesson's pair to a card that is in play", async () => {
  const { move, line } = (await engineExports()).lesson("deadlock");
  const page = await openPage("/?practice=deadlock");
  await page.shows("see what goes wrong");
  await tap(page, ...cardsOf(move));
  await page.press("Take it back");
  page.all(`.spread [data-card="${cardsOf(line[0])[0]}"]`)[0].focus();
  await tap(page, ...cardsOf(line[0]));
  expect(document.activeElement.getAttribute("data-look")).toBe("live");
});

test("it opens from the menu over the game on the table, whose address it gives back", async () => {
  const page = await openPage("/?deal=31", { records: { practice: progressAt(0) } });
  await page.press("Menu", "Practice");
  expect(location.search).toBe("?deal=31&practice");
  await page.open();
  await page.press("Close");
  expect([location.search, page.services.sessions.current.save.deal]).toEqual(["?deal=31", 31]);
});

test("a dead end leads to its pattern's lesson, and its move comes back the next day", async () => {
  const [deck, page] = [numberedDeck(31), await openPage("/?deal=31", { records: { practice: progressAt(0) } })];
  const log = await losingLog(deck);
  const { move, why } = (await engineExports()).loss(deck, "classic", log);
  await page.play(log);
  await page.follow("Lesson: ");
  expect(location.search).toBe(`?deal=31&practice=${why.code}`);
  await page.setTime("2026-12-26T09:00");
  await page.open("/?practice");
  await page.shows("Safe, or a trap?");
  expect(cardsWith(page, "marked").sort()).toEqual(cardsOf(move).sort());
  expect(page.text("dialog")).not.toContain("your game");
  await page.press("Trap", "Show me");
  await page.shows("This lost your game on 25 Dec. It comes back tomorrow.");
});

test.each(["/", "/?date=2026-12-01", "/?deal=31"])(
  "a loss at %s leads to practice, among five controls",
  async (address) => {
    const page = await openPage(address, { records: { practice: progressAt(0) } });
    await page.play("D");
    if (address.includes("deal")) await page.services.show("gameOver");
    else await page.press("Give up", "Give up");
    expect(page.all("button", page.dialog).length).toBeLessThanOrEqual(5);
    await page.press("Practice");
    await page.shows("Safe, or a trap?");
  },
);

test("Today counts five drills", async () => {
  const day = { date: "2026-12-25", answers: [true, false, true, true] };
  const { progress } = await firstDrill(false);
  const page = await openPage("/", { records: { practice: { ...progress, day } } });
  await page.press("Menu", "Today");
  await page.follow("Five drills 4 of 5 today", "Safe", "Done");
  await page.shows("Five drills (Done) 5 done today");
});

test("a game that is given up before its dead end is kept too, and only once", async () => {
  const page = await openPage("/");
  await page.play("D");
  await page.press("Give up", "Give up");
  const practice = new Practice(page.services);
  expect(practice.lostGames).toMatchObject([{ log: "D", due: "2026-12-26" }]);
  practice.record.clear();
  await page.open();
  await page.press("Menu");
  expect(new Practice(page.services).lostGames).toEqual([]);
});

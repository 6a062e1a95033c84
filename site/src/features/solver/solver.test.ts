// @vitest-environment happy-dom
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { numberedDeck } from "../../engine/deal";
import { newSave } from "../../store/save";
import { deckWith, quickDeck } from "../../testing/decks";
import { engineExports, repository } from "../../testing/engine";
import { KitchenTable } from "../../testing/kitchen-table";
import { openPage, type Page } from "../../testing/page";
import { allLanguages } from "../../text/languages";
import { solverWordsIn } from "../../text/solver";

const engine = await engineExports();
const ranksOf = (deck: string) => deck.replace(/[cdhs ]/g, "");
const query = () => Object.fromEntries(new URLSearchParams(location.search));

/** The usual daily has `quickDeck`'s pyramid, which the page would decline. */
const openSolver: typeof openPage = (address, setting) => openPage(address, { deck: numberedDeck(99), ...setting });

/** The address of a deck's steps, with so many of its cards entered. */
function stepsAddress(deck: string, cards = 52, more = "rules=classic") {
  const ranks = ranksOf(deck);
  return `/solver?pyramid=${ranks.slice(0, 28)}&stock=${ranks.slice(28, cards)}&view=steps&${more}`;
}

function type(keys: string | string[]) {
  for (const key of keys) document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
}

/** What the page says once it has stopped searching, or has ended the steps. */
async function told(page: Page, unlike?: string): Promise<string> {
  const now = () => page.text(".told") ?? "";
  const isReady = () => !!now() && now() !== unlike && !page.all(".key.stop").length;
  await expect.poll(isReady, { interval: 2, timeout: 20_000 }).toBe(true);
  return now();
}

/** Follows the steps to their end, or for so many. */
async function follow(page: Page, table: KitchenTable, most = Number.POSITIVE_INFINITY): Promise<string> {
  let said = await told(page);
  for (let steps = 0; steps < most && said.startsWith("Step"); steps++) {
    type(table.follow(said) ?? ["ArrowRight"]);
    said = await told(page, said);
  }
  return said;
}

const viewOf = (deck: string, rules: string, table: KitchenTable, goal?: string) => {
  const replayed = engine.replay(deck, rules, table.log.join(" "), goal);
  expect(replayed.illegal).toBeUndefined();
  return replayed.view;
};

async function paste(page: Page, pasted: string) {
  await page.press("Paste");
  page.type("Deck", pasted);
  await page.press("Fill in");
}

describe("entering the cards", () => {
  test("the pad fills the pyramid, dims a rank that is used up, and mends a card that is tapped", async () => {
    const page = await openSolver("/solver");
    await page.press("7", "7", "King", "7", "7", "7");
    expect(page.control("7").getAttribute("aria-disabled")).toBe("true");
    expect(page.text(".prompt")).toContain("only four sevens");
    await page.press("7: Row 2, card 1", "Queen", "7", "Erase", "2", "Solve");
    expect(query().pyramid).toBe("7QK772");
    expect(page.text(".prompt")).toBe("The pyramid still needs 22 cards.");
  });

  test.each([
    ["a10t0j1q", "ATTTJAQ"],
    ["111110", "AAAAT"],
    ["７ｋ", "7K"],
    [["2", "3", "4", "ArrowLeft", "ArrowUp", "9", "5", "6", "Backspace"], "9345"],
  ])("the keys %j enter %s", async (keys, pyramid) => {
    await openSolver("/solver");
    type(keys);
    expect(query().pyramid).toBe(pyramid);
  });

  test("what was entered outlasts a reload and a visit with no game in its address, and another tab's is its own", async () => {
    const page = await openSolver("/solver");
    type(ranksOf(numberedDeck(1)).slice(0, 30));
    const first = location.search;
    expect(query().stock).toHaveLength(2);
    await page.open("/solver?utm_source=chat");
    expect(location.search).toBe(first);
    await page.press("Clear", "Clear");
    type("K");
    await page.open(`/solver${first}`);
    expect(page.text(".parts")).toBe("Pyramid 28Stock 2");
  });

  test.each([
    "pyramid=7Z",
    "pyramid=7&rules=spider",
    "pyramid=7&goal=score:2",
    "pyramid=7&done=52",
    "pyramid=7&stage=toString",
  ])("the link %s is said to be damaged, and loses nothing", async (damaged) => {
    const page = await openSolver("/solver?pyramid=K9");
    await page.open(`/solver?${damaged}`);
    expect(page.text(".prompt")).toContain("damaged");
    expect(query().pyramid).toBe("K9");
  });

  test("a pasted deck, position or link fills it, and one that is wrong says where", async () => {
    const page = await openSolver("/solver");
    await paste(page, numberedDeck(1).replaceAll("T", "10").replaceAll(" ", ", "));
    expect(query().pyramid + query().stock).toBe(ranksOf(numberedDeck(1)));
    const { position } = engine.lay(quickDeck, "classic", "4d+9d Kc D D", undefined);
    await paste(page, JSON.stringify({ ...position, pass: 2 }));
    expect(query()).toMatchObject({
      pyramid: expect.stringMatching(/--5867-$/),
      waste: "A2",
      stage: "known",
      pass: "2",
    });
    await paste(page, "Try https://example.com/solver?pyramid=K9&rules=one-pass.");
    expect(query()).toEqual({ pyramid: "K9", rules: "one-pass" });
    await paste(page, "7 9 4 z");
    expect(page.text(".error")).toBe("Row 3, card 1: “z” is not a card.");
    expect(query().pyramid).toBe("K9");
  });

  test("a game under way that cannot exist is refused at its place, and empty piles are asked about", async () => {
    const page = await openSolver("/solver");
    type(`-${ranksOf(quickDeck).slice(1, 28)}`);
    await page.press("Solve");
    expect(page.title).toBe("No waste and no stock?");
    await page.press("Both are empty");
    expect(page.text(".prompt")).toBe("Row 1, card 1: This card cannot be gone while another covers it.");
    expect(page.control("Gone: Row 1, card 1").getAttribute("aria-current")).toBe("true");
  });
});

describe("the steps", () => {
  test("with every card known they are a shortest win, with runs joined, and the list says the same", async () => {
    const [deck, page] = [numberedDeck(1), await openSolver(stepsAddress(numberedDeck(1)))];
    await told(page);
    await page.press("All steps");
    const list = await page.copy("Copy the steps");
    await page.key("Escape");
    const [table, reader] = [new KitchenTable(deck), new KitchenTable(deck)];
    expect(await follow(page, table)).toContain("That took 65 moves");
    expect(viewOf(deck, "classic", table)).toMatchObject({ status: "won", moves: 65 });
    for (const line of list.split("\n")) reader.follow(line);
    expect(reader.log).toEqual(table.log);
    expect(list).toMatch(/Draw \d+ times/);
    expect(list).not.toMatch(/Draw .*\n.*Draw /);
  });

  test.each([
    [2, "classic"],
    [12, "parent-pair"],
  ])("with its stock unseen, deal %d is won under %s rules, across a reload", async (deal, rules) => {
    const [deck, table] = [numberedDeck(deal), new KitchenTable(numberedDeck(deal))];
    const page = await openSolver(stepsAddress(deck, 28, `rules=${rules}`));
    const before = await follow(page, table, 12);
    await page.open();
    expect(await told(page)).toBe(before);
    expect(await follow(page, table)).toContain("Pyramid cleared");
    expect(viewOf(deck, rules, table).status).toBe("won");
  });

  test("a card that was named wrongly is mended by Back, and a used-up rank is refused", async () => {
    const page = await openSolver(stepsAddress(quickDeck, 28, "rules=three-pass"));
    const asking = await told(page);
    expect(page.control("Unseen card: Stock")).toBeDefined();
    type("K");
    expect(page.text(".told .warning")).toContain("All four kings");
    type("10");
    await told(page, asking);
    expect(query().done).toBe("nT");
    await page.press("Back", "Ace");
    await told(page, asking);
    expect(query().done).toBe("nA");
    expect(page.control("Ace: Stock")).toBeDefined();
  });

  test("the player plays something else on the board, and the steps go on from there", async () => {
    const [deck, table] = [quickDeck, new KitchenTable(quickDeck)];
    const page = await openSolver(stepsAddress(deck, 28));
    await told(page);
    await page.press("I played differently", "Draw", "Ace", "Draw", "2");
    expect(page.text(".told")).toContain("What did you play?");
    table.follow("Draw 2 times");
    await page.press("Solve from here");
    expect(await follow(page, table)).toContain("That took 18 moves");
    expect(viewOf(deck, "classic", table).status).toBe("won");
  });

  test("a slip that is found half-way is mended, and the steps go on from where they were", async () => {
    const [deck, table] = [quickDeck, new KitchenTable(quickDeck)];
    const page = await openSolver(stepsAddress(deck, 28).replace("pyramid=KA", "pyramid=K4"));
    await follow(page, table, 3);
    await page.press("Edit cards", "4: Row 2, card 1", "Ace", "Solve");
    expect(await told(page)).toContain("Step 4");
    await follow(page, table);
    expect(viewOf(deck, "classic", table).status).toBe("won");
  });

  test("starting over keeps the cards that were named", async () => {
    const page = await openSolver(stepsAddress(numberedDeck(2), 28));
    await follow(page, new KitchenTable(numberedDeck(2)), 10);
    const named = query()
      .done.match(/(?<=n)./g)
      .join("");
    await page.press("Start over", "Start over");
    expect(await told(page)).toContain("Step 1 ");
    expect(query().stock).toBe(named);
  });

  test("steps in a link that cannot be played are dropped", async () => {
    const page = await openSolver(stepsAddress(quickDeck, 52, "done=27.21-21.D99.0&rules=classic"));
    expect(await told(page)).toContain("Step 2 of 16");
  });

  test("a game under way is solved from its pass, with its stock known or unseen", async () => {
    const deck = numberedDeck(12);
    const { log } = engine.steps(deck, "three-pass", "", undefined, () => {});
    const played = log.split(" ").slice(0, 14);
    const { position } = engine.lay(deck, "three-pass", played.join(" "), undefined);
    const [pyramid, waste, stock] = [position.pyramid, position.waste, position.stock].map((cards) =>
      ranksOf(cards.join("")),
    );
    const page = await openSolver("/solver");
    await page.press("Just dealt", "Under way", "Done");
    type(pyramid + waste);
    await page.press("Stock");
    type(stock);
    await page.press("Solve");
    await told(page);
    for (let steps = 0; steps < 60; steps++) type(["ArrowRight"]);
    expect(await told(page)).toContain(`That took ${log.split(" ").length - 14} moves`);

    await page.press("Edit cards", "Under way", "Under way, with the stock unseen", "Done", "Stock");
    type(Array(24).fill("Backspace"));
    await page.press("Solve");
    expect(page.text(".prompt")).toContain("too many cards");
    await page.press("Taken off");
    type(ranksOf(played.filter((move) => move.length > 1).join("")).replaceAll("+", ""));
    await page.press("Solve");
    expect(await told(page)).toContain("Which card is now on top of the stock?");
  });

  test("with no win it shows the proof, and leads to the most that can be had", async () => {
    const [deck, table] = [numberedDeck(3), new KitchenTable(numberedDeck(3))];
    const page = await openSolver(stepsAddress(deck));
    const said = await told(page);
    expect(said).toMatch(/^This deal cannot be won.*5, 5, 8, 8, 8 and 8.*The most: 90 points$/);
    expect(said).not.toMatch(/[♣♦♥♠]/);
    expect(page.all(".card[data-lit]")).not.toHaveLength(0);
    await page.press("Play for the most");
    expect(await follow(page, table)).toContain("You have 90 points");
    expect(viewOf(deck, "classic", table, "score:90").status).toBe("won");
  });

  test("a proof about a few cards says which, by their rows", async () => {
    const page = await openSolver(stepsAddress(deckWith("7d 6c 6d 6h 6s"), 28));
    expect(await told(page)).toMatch(/7\s\(row\s1\) can never be paired/);
  });

  test.each([
    ["Card hunt", "How many", "2", "cards:7:2", "Goal reached"],
    ["Card hunt", "How many", "max", "cards:7:3", "You have 3 sevens"],
    ["Points", "Points to earn", "1,00", undefined, "from 5 to 1,290"],
    ["Points", "Points to earn", "１２０", "score:120", "Goal reached"],
  ])("a challenge's goal: %s, %s %s", async (kind, label, value, goal, ending) => {
    const [deck, table] = [numberedDeck(12), new KitchenTable(numberedDeck(12))];
    const page = await openSolver(stepsAddress(deck).replace("&view=steps", ""));
    await page.press("Unlimited passes", kind);
    if (kind === "Card hunt") page.type("Rank", "7");
    page.type(label, value);
    await page.press("Done");
    if (!goal) return expect(page.text(".error")).toContain(ending);
    await page.press("Solve");
    expect(await follow(page, table)).toContain(ending);
    expect(viewOf(deck, "classic", table, goal).status).toBe("won");
  });

  test("a long search shows its progress, and can be stopped and taken up again", async () => {
    const workers = [];
    const page = await openSolver(stepsAddress(quickDeck), {
      worker: (answer, fail) => workers.push({ answer, fail }),
    });
    await page.shows("Solving…", ".told");
    page.services.solver.worker.onmessage({ data: 40_000 });
    expect(page.text(".told")).toContain("40,000 positions examined");
    await page.press("Stop");
    workers[0].answer();
    await page.press("Solve from here");
    await expect.poll(() => workers.length).toBe(2);
    workers[1].fail();
    await page.shows("could not run", ".told");
    await page.press("Solve from here");
    await expect.poll(() => workers.length).toBe(3);
    workers[2].answer();
    expect(await told(page)).toContain("Step 1 of 16");
  });
});

describe("a ranked deal", () => {
  const deck = numberedDeck(1);
  const { position } = engine.lay(
    deck,
    "classic",
    engine
      .steps(deck, "classic", "", undefined, () => {})
      .log.split(" ")
      .slice(0, 20)
      .join(" "),
    undefined,
  );
  const [pyramid, waste, stock] = [position.pyramid, position.waste, position.stock].map((cards) =>
    ranksOf(cards.join("")),
  );

  test.each([
    ["by its pyramid's ranks", stepsAddress(deck, 28, "rules=three-pass")],
    ["with another goal", stepsAddress(deck, 52, "goal=score:max&rules=classic")],
    ["part-played", `/solver?pyramid=${pyramid}&waste=${waste}&stock=${stock}&stage=known&view=steps`],
  ])("is declined %s, until the result is in", async (_, address) => {
    const page = await openSolver(address, { deck });
    expect(await told(page)).toContain("This is a ranked deal");
    await page.press("I played differently", "All steps");
    expect(page.text("dialog")).toContain("no steps");
    page.services.results.has = () => true;
    await page.key("Escape");
    await page.press("Edit cards", "Solve");
    expect(await told(page)).toMatch(/^Step 1/);
  });

  test("a slow server is waited for, and one that cannot be reached is not", async () => {
    const page = await openSolver(stepsAddress(numberedDeck(2)).replace("&view=steps", ""));
    const replies = [];
    page.services.challenges.fetchOpen = () => new Promise((reply) => replies.push(reply));
    await page.press("Solve");
    expect(page.text(".told")).toContain("not a ranked deal");
    replies[0](false);
    expect(await told(page)).toMatch(/^Step 1/);
  });

  test("a free game on this site that is solved here is marked as assisted", async () => {
    const page = await openSolver(stepsAddress(numberedDeck(2), 28).replace("&view=steps", ""));
    const { saves } = page.services;
    const games = [1, 2].map((deal) => newSave({ deal, deck: numberedDeck(deal), rules: "classic" }));
    for (const game of games) saves.put(game);
    await page.press("Solve");
    await told(page);
    expect(games.map((game) => !!saves.withMark(game).assisted)).toEqual([false, true]);
  });
});

test.each(allLanguages.slice(1))(
  "%s has each section of the text that solver.html has in English",
  async (language) => {
    const page = readFileSync(join(repository, "site", "src", "solver.html"), "utf8");
    expect((await solverWordsIn[language]()).solver.about).toHaveLength(page.match(/<h2>/g).length);
  },
);

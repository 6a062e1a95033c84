// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { quickAddress, quickWin } from "../../testing/decks";
import type { Page } from "../../testing/page";
import { World } from "../../testing/world";

const world = new World();

async function watch(page: Page, typed: string): Promise<void> {
  if (page.title !== "Game logs") await page.follow("Menu", "Free play", "Copy or watch a log");
  page.type("A log to watch", typed);
  await page.press("Watch");
}

test("a copied log is read by the command, and is watched wherever it is pasted, as the player's own", async () => {
  const page = await world.openPage("/?deal=1&rules=three-pass");
  await page.play("Kc D");
  await page.follow("Menu", "Free play", "Copy or watch a log");
  const copied = await page.copy("Copy log");
  expect(JSON.parse(world.run(["verify", "--deal", "1", "--json", "-"], copied))).toMatchObject({
    valid: true,
    moves: 2,
  });
  await page.open(quickAddress);
  await watch(page, `Look!\n${copied.replace("\n", " ")}`);
  await page.shows("Move 1 of 2");
  expect(page.all(".stock[data-knob]", page.dialog)).toHaveLength(1);
  await page.open("/?deal=1&rules=three-pass");
  expect(page.text("#deal")).not.toContain("Assisted");
});

test("a log that cannot be read names the place, and one that breaks the rules plays up to there", async () => {
  const page = await world.openPage(quickAddress);
  await watch(page, "Kc then what");
  await page.shows('Line 1, column 4: "then" is not a move.');
  await watch(page, "k♣,\n4D+9D, Ks");
  await page.shows(/Move 3 cannot be made.*still covered.*Move 1 of 2/);
});

test.for(["on the table", "named in the log"])(
  "a win of a deal %s is assisted once its log is watched",
  async (where) => {
    const isOnTable = where === "on the table";
    const page = await world.openPage(isOnTable ? quickAddress : "/?deal=1");
    await watch(page, isOnTable ? quickWin : `# https://example.com${quickAddress}\n${quickWin}`);
    await page.shows("Move 1 of 16");
    await page.open(quickAddress);
    await page.play(quickWin);
    await page.shows(/You won.*assisted/i);
    expect(page.text("dialog")).not.toContain("perfect");
  },
);

test("a deal stays assisted when it is dealt again", async () => {
  const page = await world.openPage("/?deal=1");
  await page.follow("Hint");
  await page.shows("Assisted", "#deal");
  await page.press("New game");
  page.type("Deal number", "1");
  await page.press("Deal");
  await page.play("D");
  expect(page.services.sessions.current.save).toMatchObject({ log: "D", assisted: true });
});

test("a log of an open daily is not shown before the player's result is in", async () => {
  const page = await world.openPage();
  await watch(page, "D D D");
  await page.shows("This game is ranked");
});

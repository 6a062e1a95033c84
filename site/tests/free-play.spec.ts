import { addressOf, pyramid, quickAddress, quickDeck, repeat, vectors } from "./support/decks";
import { expect, test } from "./support/fixtures";
import type { GamePage } from "./support/game-page";
import { cardsOnShow, press } from "./support/scenes";

async function deal(game: GamePage, number: string): Promise<void> {
  await game.page.getByLabel("Deal number").fill(number);
  await press(game.dialog("New game"), "Deal");
}

test("a deal is chosen by its number and rules, and has an address", async ({ game, page }) => {
  await game.open();
  await game.menu("New game");
  for (const wrong of ["0", "50001", "1.5", "-3", "six"]) {
    await deal(game, wrong);
    await expect(page.getByRole("alert")).toContainText("from 1 to 50,000");
    await expect(page.getByLabel("Deal number")).toHaveValue(wrong);
  }
  await page.getByRole("radio", { name: "Parent pair" }).check();
  await deal(game, " 50,000 ");
  await expect(page).toHaveURL("/?deal=50000&rules=parent-pair");
  await expect(game.heading).toHaveText("Deal 50000 · Parent pair");
  expect((await game.stored("save:free")).deck).toBe(JSON.parse(pyramid(["deal", "50000", "--json"])).deck.join(" "));
  await page.goBack();
  await expect(game.heading).toContainText("#359");
});

test("a blank number deals at random, and the switch skips deals that cannot be won", async ({ game, page }) => {
  const pars = vectors<{ deal: number; rules: string; winnable: boolean }>("par");
  const winnable = (number: number) => pars.find((line) => line.deal === number && line.rules === "classic")?.winnable;
  expect([3, 4, 5].map(winnable)).toEqual([false, false, true]);
  await game.open();
  for (const [only, dealt] of [[true, 5] as const, [false, 3] as const]) {
    await game.menu("New game");
    await page.getByRole("switch", { name: "Winnable deals only" }).setChecked(only);
    await page.evaluate(() => {
      let next = 2;
      Math.random = () => (next++ + 0.5) / 50_000;
    });
    await deal(game, "");
    await expect(page).toHaveURL(`/?deal=${dealt}`);
  }
});

test("limited passes are counted down, and then the stock is spent", async ({ game }) => {
  for (const [rules, passes] of [["one-pass", 1] as const, ["three-pass", 3] as const]) {
    await game.open(addressOf(quickDeck, rules));
    for (let left = passes; left > 0; left--) {
      await expect(game.figure("Passes left")).toHaveText(String(left));
      await game.play(`${repeat("D", 24)} R`);
    }
    await expect(game.figure("Passes left")).toHaveText("0");
    await expect(game.message).toContainText(/pass/);
    await expect(game.moves).toHaveText(String(25 * passes - 1));
  }
});

test("with three passes the stock's top is in play, also with the waste's", async ({ game }) => {
  await game.open(addressOf(quickDeck, "three-pass"));
  await game.play(repeat("D", 6));
  await expect(game.card("7h")).toHaveAccessibleName("7 of hearts, top of the stock");
  await game.click("6h+7h 5d+8h");
  await expect(game.moves).toHaveText("8");
  await expect(game.figure("Cards left")).toHaveText("27");
});

test("a free game restarts from nothing", async ({ game, page }) => {
  await game.open(quickAddress);
  const dealt = await cardsOnShow(page);
  await game.play("Kc D");
  await game.button("Restart").click();
  await press(game.dialog("Restart?"), "Restart");
  await expect(game.moves).toHaveText("0");
  expect(await cardsOnShow(page)).toEqual(dealt);
});

test("the daily and a free game are kept side by side, and a link replaces neither", async ({ game }) => {
  await game.open();
  await game.play("6h+7s");
  await game.open("/?deal=1");
  await game.play("Kc Kh D");
  await game.open("/?deal=617&rules=parent-pair");
  await press(game.notices, "Resume it");
  await expect(game.moves).toHaveText("3");
  await game.menu("Today’s daily");
  await expect(game.moves).toHaveText("1");
  await game.menu("Free play");
  await expect(game.heading).toHaveText("Deal 1 · Classic");
  await expect(game.moves).toHaveText("3");
});

test("a wrong address says what is wrong, and offers a way on", async ({ game, page }) => {
  const explanations = {
    "/?deal=50001": "Deals run from 1 to 50,000",
    "/?deal=1&rules=spider": "no rules called “spider”",
    "/?deck=AhAh": "repeated: Ah",
    "/?date=2026-02-30": "“2026-02-30” is not a date",
    "/?date=2025-12-31": "before the first challenge",
    "/?date=2026-12-27": "27 December 2026 is still to come",
  };
  for (const [address, explanation] of Object.entries(explanations)) {
    await page.goto(address);
    await expect(page.locator("#panel")).toContainText(explanation);
    await expect(page.locator(".card")).toHaveCount(0);
  }
  await game.button("Today’s daily").click();
  await expect(game.heading).toContainText("#359");
});

// No game in progress goes unless the player chooses that.
import { expect, test } from "./support/fixtures";
import { GamePage } from "./support/game-page";
import { doubleTap, phone, press } from "./support/scenes";

for (const question of ["Hint", "Can I still win"]) {
  test(`"${question}" on a linked deal leaves the game that was being played`, async ({ game }) => {
    await game.open("/?deal=617");
    await game.play("D D D");
    await game.open("/?deal=1");
    await game.button(question).click();
    await expect(game.heading).toContainText("Assisted");
    await press(game.notices, "Resume it");
    await expect(game.heading).toHaveText("Deal 617 · Classic");
    await expect(game.moves).toHaveText("3");
  });
}

test("two tabs keep two free games", async ({ game, context }) => {
  const other = new GamePage(await context.newPage());
  await game.open("/?deal=617");
  await game.play("D D");
  await other.open("/?deal=1");
  await other.play("D D D D D");
  // One tab's writes take a moment to reach another.
  await expect.poll(() => game.stored("save:free")).toMatchObject({ log: "D D D D D" });
  await game.play("D");
  await other.reload();
  await expect(other.moves).toHaveText("5");
  await game.reload();
  await expect(game.moves).toHaveText("3");
});

test("a double tap on New game opens the dialog, and deals nothing", async ({ newDevice }) => {
  const game = await newDevice({ ...phone, viewport: { width: 360, height: 640 } });
  await game.open("/?deal=617");
  await game.play("D D");
  await doubleTap(game.page, game.button("New game"), game.dialog("New game"));
  await expect(game.dialog("New game").getByRole("button", { name: "Deal", exact: true })).toBeVisible();
  await game.escape();
  await game.play("D");
  expect(await game.stored("save:free")).toMatchObject({ deal: 617, log: "D D D" });
});

test("games that were left wait in the menu, until they are resumed or discarded", async ({ game }) => {
  for (const deal of [1, 2, 3]) {
    await game.open(`/?deal=${deal}`);
    await game.play("D ".repeat(deal).trim());
  }
  await game.menu("Unfinished games");
  const list = game.dialog("Unfinished games");
  await expect(list.getByRole("listitem")).toHaveText([/Deal 3.*3 moves/, /Deal 2.*2 moves/, /Deal 1.*1 move/]);
  await game.expectAccessible();
  await press(list, "Discard Deal 1 · Classic");
  await press(game.dialog("Discard this game?"), "Discard");
  await press(list, /^Deal 2/);
  await expect(game.moves).toHaveText("2");
  await game.menu("Unfinished games");
  await expect(list.getByRole("listitem")).toHaveText([/Deal 2/, /Deal 3/]);
});

test("a game that is left for one of another kind is in the menu too", async ({ game }) => {
  for (const address of ["/?deal=617", "/?challenge=bonus-2026-12-25", "/?deal=1&goal=cards:K"]) {
    await game.open(address);
    await game.play("D");
  }
  await game.menu("Unfinished games");
  const list = game.dialog("Unfinished games");
  await expect(list.getByRole("listitem")).toHaveText([/Four kings/, /Bonus/, /Deal 617/]);
  await press(list, /^Bonus/);
  await expect(game.page).toHaveURL(/challenge=bonus/);
  await expect(game.moves).toHaveText("1");
});

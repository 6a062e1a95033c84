import { addressOf, pyramid, quickAddress, quickDeck, split } from "./support/decks";
import { expect, test } from "./support/fixtures";
import { press } from "./support/scenes";

const solve = (goal: string) => JSON.parse(pyramid(["solve", "--deal", "1", "--goal", goal, "--json"]));

test("a card hunt shows its progress, keeps the other free game, and ends at its goal", async ({ game, page }) => {
  const { log, par } = solve("cards:K");
  await game.open("/?deal=1");
  await game.play("D D");
  await game.button("New game").click();
  await page.getByLabel("Card hunt").check();
  await page.getByLabel("Take off all four").selectOption("Kings");
  await page.getByLabel("Deal number").fill("1");
  await press(game.dialog("New game"), "Deal");
  await expect(page).toHaveURL("/?deal=1&goal=cards:K");
  await expect(game.heading).toHaveText("Deal 1 · Classic · Four kings");
  await expect(game.message).toContainText("Take off all four kings");
  await expect(game.figure("Par")).toHaveText(String(par));
  await expect(page.locator("main [data-hunted]")).toHaveCount(4);

  const [start, last] = split(log, -1);
  await game.play(start);
  await game.reload();
  await expect(game.figure("Kings")).toHaveText("3/4");
  await game.play(last);
  await expect(game.dialog("You won")).toContainText("A perfect game");
  await game.open("/?deal=1");
  await expect(game.moves).toHaveText("2");
});

test("points go up with a row and back with an undo, and hints reach the goal", async ({ game, page }) => {
  await game.open(`${quickAddress}&goal=score:60`);
  await game.play("4d+9d 5d+8d 6d+7d Kc");
  await expect(game.figure("Points")).toHaveText("45/60");
  await game.play("U");
  await expect(game.figure("Points")).toHaveText("15/60");
  for (let moves = 6; moves < 10; moves++) {
    await page.keyboard.press("h");
    await page.locator("main [data-marked]").first().waitFor();
    for (const card of await page.locator("main [data-marked]").elementHandles()) await card.click();
    await expect(game.moves).toHaveText(String(moves));
  }
  await expect(game.dialog("You won")).toContainText("60 points");
});

test("a goal that is not one gets a message that says what is", async ({ game, page }) => {
  await page.goto(`${addressOf(quickDeck)}&goal=score:9000`);
  await expect(page.locator("#panel")).toContainText(
    "“score:9000” is not a goal. Choose clear, a rank such as cards:7",
  );
  await game.open("/?deal=1&goal=CARDS:10");
  await expect(game.heading).toContainText("Four tens");
});

test("the form takes points as they are typed, and refuses others in its own words", async ({ game, page }) => {
  await game.open("/?deal=1");
  await game.button("New game").click();
  await page.getByRole("radio", { name: "Points" }).check();
  await page.getByLabel("Deal number").fill("1");
  await page.getByLabel("Points to earn").fill("1291");
  await press(game.dialog("New game"), "Deal");
  await expect(page.getByRole("alert")).toHaveText("The points must be a whole number from 5 to 1,290.");
  await page.getByLabel("Points to earn").fill("1,290");
  await press(game.dialog("New game"), "Deal");
  await expect(page).toHaveURL("/?deal=1&goal=score:1290");
});

// What the table says of a position is true.
import { addressOf, deckWith, quickAddress, quickDeck, repeat } from "./support/decks";
import { expect, test } from "./support/fixtures";

test("with one pass, a spent stock offers nothing, and the tip points to the pair", async ({ game }) => {
  await game.open(addressOf(quickDeck, "one-pass"));
  await expect(game.figure("Passes left")).toHaveText("1");
  await game.play(`Kc 4d+9d ${repeat("D", 24)}`);
  await expect(game.figure("Passes left")).toHaveText("0");
  await expect(game.message).toContainText("There is a pair");
  await expect(game.button("Reset")).toBeDisabled();
  await expect(game.button("Reset")).toHaveText("Empty");
});

test("a deal that cannot be won says so, and does not send the player back", async ({ game }) => {
  await game.open(addressOf(deckWith("7c 7d 7h 7s 8c 8d 8h 8s Kd Kh Ks ? ? ? ? ? ? ? ? ? ? 6c 6d 6h 6s 5c 5d Kc")));
  await expect(game.message).toContainText("This deal cannot be won");
  await expect(game.figure("Par")).toHaveText("None");
  await game.play("Kc");
  await expect(game.dialog("No matches")).toContainText("This deal cannot be won");
  await expect(game.dialog("No matches")).not.toContainText("try another way");
});

test("a screen reader hears a card's row and place, and what covers it", async ({ game, page }) => {
  await game.open(quickAddress);
  await expect(page.getByRole("group", { name: "Row 2" }).getByRole("button")).toHaveCount(2);
  const covered = "Row 6, place 1 of 6. Covered by 4 of diamonds and 9 of diamonds.";
  await expect(game.card("Ad")).toHaveAccessibleDescription(covered);
  await game.play("4d+9d");
  await expect(game.card("Ad")).toHaveAccessibleDescription("Row 6, place 1 of 6.");
});

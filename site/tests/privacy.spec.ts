import { newPlayer, signIn } from "./account/support";
import { pyramid, solvedDaily, split } from "./support/decks";
import { expect, test } from "./support/fixtures";
import { leaderboard, press, rival } from "./support/scenes";

const operator = [
  "--site-name",
  "Tomb & <Club>",
  "--contact",
  "ops@example.org",
  "--terms-url",
  "https://example.org/terms",
];

test.use({ ownServer: {} });

test("a player is told before their first result is public, and can stay unnamed", async ({ game, page, server }) => {
  const [first, rest] = split((await solvedDaily(server)).win, 1);
  await game.open();
  await game.button("Give up").click();
  await expect(game.dialog("Give up?")).toContainText("Results are public");
  await game.escape();
  await game.play(first);
  await expect(game.message).toContainText("Results are public");
  await press(game.message, "Change");
  const named = page.getByRole("switch", { name: "Show my name to the world" });
  await named.uncheck();
  await game.expectAccessible();
  await game.escape();
  await game.play(rest);
  await expect(game.dialog("You won")).toContainText("Verified");
  expect(await leaderboard(server)).toMatchObject([{ rank: 1, player: { name: "" } }]);

  await game.escape();
  await game.menu("Privacy");
  await named.check();
  const { token } = await game.stored("identity");
  await expect.poll(async () => (await server.api("GET", "/me", undefined, token)).body.anonymous).toBeFalsy();
});

test("a name on the board is reported to the operator", async ({ game, server }) => {
  await rival(server, "Rude one", { log: "", resign: true });
  await game.open();
  await game.menu("Leaderboard");
  await game.button("Rude one").click();
  await press(game.dialog("Result"), "Report this name");
  await press(game.dialog("Report this name?"), "Report");
  await expect(game.dialog("Result")).toContainText("Reported");
  expect(pyramid(["admin", "reports", "--data", server.data])).toContain("Rude one");
});

test.describe(() => {
  test.use({ ownServer: { flags: operator } });

  test("the operator's name, contact and terms are the page's", async ({ game, page }) => {
    await game.open();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Tomb & <Club>");
    await game.menu("Privacy");
    await expect(page.getByRole("link", { name: "Terms" })).toHaveAttribute("href", "https://example.org/terms");
    await expect(page.getByRole("link", { name: "Contact" })).toHaveAttribute("href", "mailto:ops@example.org");
  });
});

test("someone who has a name already is not told that a made-up one will show", async ({ game, server }) => {
  await signIn(game, server, await newPlayer(server, "Ana L."));
  await game.play("D");
  await expect(game.message).toContainText("Results are public, under your name.");
});

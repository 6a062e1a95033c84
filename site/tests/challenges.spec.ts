import { consentOf, endBatch, expectSaved, linkFor, newLeague, newPlayer, openLeague, signIn } from "./account/support";
import { pyramid, quickAddress, quickWin, solvedChallenge, split } from "./support/decks";
import { expect, test } from "./support/fixtures";
import type { GamePage } from "./support/game-page";
import { press, winDaily } from "./support/scenes";

test.use({ ownServer: {}, permissions: ["clipboard-read", "clipboard-write"] });

async function challengeFrom(game: GamePage, dialog: string): Promise<string> {
  await press(game.dialog(dialog), "Challenge a friend");
  return game.dialog("Challenge a friend").getByLabel("Link").inputValue();
}

test("the bonus follows the daily, has its own medal and board, and leaves the streak alone", async ({
  game,
  server,
}) => {
  const bonus = await solvedChallenge(server, "bonus-2026-12-25");
  await press(await winDaily(game, server), "Play the bonus");
  await expect(game.heading).toHaveText("Bonus · 25 Dec · Parent pair · 500 points");
  await expect(game.message).toHaveText(
    "Earn 500 points: 5 a pair, and more for each row. A card pairs with one that it alone covers.",
  );
  await game.page.keyboard.press("h");
  await expect(game.message).toContainText("unlocks once your result is in");
  await game.play(`D U ${bonus.win}`);
  await expect(game.dialog("You won")).toContainText(/Gold medal.*2 over par.*Rank1 of 1.*Verified/);
  await game.escape();

  await game.button("Calendar").click();
  await expect(game.figure("Current streak")).toHaveText("1");
  await expect(game.dialog("Calendar")).toContainText("1 more point for the Sandstone badge");
  await expect(game.button("25 December")).toHaveAccessibleDescription("Gold medal");
  await game.button("20 December").click();
  await expect(game.heading).toContainText("Bonus · 20 Dec");
});

test("a bonus and its medal follow the account to another device", async ({ game, newDevice, server }) => {
  const { id, win } = await solvedChallenge(server, "bonus-2026-12-25");
  const player = await newPlayer(server, "Traveller");
  await signIn(game, server, player, `?challenge=${id}`);
  await game.play("D U");
  await endBatch(game);
  await expectSaved(server, player, id, { log: "D U", goal: "score:500" });
  const other = await newDevice();
  await signIn(other, server, player, `?challenge=${id}`);
  await expect(other.moves).toHaveText("2");
  await other.play(win);
  await expect(other.dialog("You won")).toContainText("Verified");
  await game.open();
  await game.button("Calendar").click();
  await expect(game.dialog("Calendar")).toContainText("5 more points");
});

test("a bonus given up and then won says both, and signing in says that it moves", async ({ game, page, server }) => {
  const { id, win } = await solvedChallenge(server, "bonus-2026-12-25");
  await game.open(`/?challenge=${id}`);
  await game.play(split(win, 2)[0]);
  await expect(await game.giveUp()).toContainText("Verified");
  await game.escape();
  await game.play(split(win, 2)[1]);
  await press(game.dialog("You won"), "Copy");
  const shared = await page.evaluate(() => navigator.clipboard.readText());
  expect(shared).toMatch(/🥉 Gave up with \d+ points to go\nWon afterwards, in practice/);
  expect(shared).not.toContain("Skill");

  await page.goto(await linkFor(server, await newPlayer(server, "Owner")));
  await expect(consentOf(game)).toContainText("Bonuses and challenges move too");
});

test("two friends, from link to replay", async ({ game, newDevice }) => {
  await game.open(quickAddress);
  await game.button("Hint").click();
  await expect(game.heading).toContainText("Assisted");
  await game.play(`D U ${quickWin}`);
  const link = await challengeFrom(game, "You won");
  await game.page.getByLabel("Display name").fill("<b>Ada</b>");
  await press(game.dialog("Challenge a friend"), "Save name");
  await expect(game.dialog("Challenge a friend")).toContainText("Name saved");
  await game.escape();
  expect(await challengeFrom(game, "You won")).toBe(link);

  const friend = await newDevice();
  await friend.open(link);
  await expect(friend.notices).toContainText("<b>Ada</b> challenges you to beat 18 moves (assisted).");
  await expect(friend.button("Hint")).toHaveCount(0);
  await friend.menu("Leaderboard");
  await expect(friend.page.locator("tbody tr")).toHaveCount(1);
  await expect(friend.button("Watch")).toHaveCount(0);
  await friend.escape();
  await friend.play(quickWin);
  const result = friend.dialog("You won");
  await expect(result.locator("tbody tr")).toHaveText([/^1.* You16 moves$/, "2<b>Ada</b> Assisted18 moves"]);
  await friend.expectAccessible();
  await press(result, "Watch <b>Ada</b>’s game");
  await expect(friend.dialog(/Ada.*’s game/)).toContainText("Move 1 of 18: Draw");

  const { name } = await friend.stored("identity");
  await game.open();
  await game.menu("Challenges");
  await expect(game.dialog("Challenges")).toContainText(new RegExp(`You: 18 moves · rank 2.*Played by .${name}`));
  await press(game.dialog("Challenges"), /^Challenge Classic/);
  await game.button(`Watch ${name}`).click();
  await expect(game.dialog(new RegExp(`${name}.*’s game`))).toContainText("Move 1 of 16");
});

test("a link that leads nowhere says so", async ({ game, page }) => {
  await page.goto("/?challenge=nonsense");
  await expect(page.getByRole("heading", { name: "No such challenge" })).toBeVisible();
  await page.goto("/?challenge=bonus-2027-01-05");
  await expect(page.getByRole("heading", { name: "Not open yet" })).toBeVisible();
  await game.open("/?challenge=daily-2026-12-24");
  await expect(game.heading).toContainText("#358");
});

test("a league's event, from scheduling to its table", async ({ game, page, newDevice, server }) => {
  const [owner, member] = [await newPlayer(server, "Owner"), await newPlayer(server, "Member")];
  const { id } = await newLeague(server, "Club", owner, member);
  await signIn(game, server, owner);
  await press(await openLeague(game, "Club", "Events"), "Schedule an event");
  const form = game.dialog("Schedule an event");
  await form.getByLabel("Name").fill("Boxing Day cup");
  await form.getByLabel("Points", { exact: true }).check();
  await form.getByLabel("Points to earn").fill("150");
  await form.getByLabel(/^Opens/).fill("2026-12-26T09:00");
  await form.getByLabel("Closes").fill("2026-12-26T08:00");
  await press(form, "Schedule");
  await expect(form).toContainText("must close after it opens");
  await game.expectAccessible();
  await form.getByLabel("Closes").fill("2026-12-26T21:00");
  await press(form, "Schedule");
  await expect(game.dialog("Club")).toContainText(/Boxing Day cup.*150 points.*Opens 26 Dec 2026, 09:00/);

  const now = "2026-12-26T10:00:00Z";
  await server.restart(now);
  const player = await newDevice({ now });
  await signIn(player, server, member);
  await press(await openLeague(player, "Club", "Events"), /^Boxing Day cup/);
  await press(player.dialog("Boxing Day cup"), "Play");
  await expect(player.heading).toContainText("Boxing Day cup");
  const link = player.page.url();
  const { win, par } = await solvedChallenge(server, link.split("=")[1], member.token);
  await player.play(win);
  await expect(player.dialog("You won").locator("tbody tr")).toHaveText([new RegExp(`^1Member You${par} moves`)]);

  const stranger = await newDevice({ now });
  await stranger.page.goto(link);
  await expect(stranger.page.getByRole("heading", { name: "No such challenge" })).toBeVisible();

  await server.restart("2026-12-26T22:00:00Z");
  await page.clock.setSystemTime("2026-12-26T22:00:00Z");
  await game.reload();
  await press(await openLeague(game, "Club", "Events"), /^Boxing Day cup/);
  await game.button("Watch Member").click();
  await expect(game.dialog(/Member.*’s game/)).toContainText(`Move 1 of ${par}`);

  await game.reload();
  await press(await openLeague(game, "Club", "Members"), "Read key");
  await press(game.dialog("Read key"), "Make a read key");
  const key = await game.dialog("Read key").getByRole("textbox").inputValue();
  expect((await server.api("GET", `/leagues/${id}/challenges`, undefined, key)).body.entries).toHaveLength(1);
});

test("a copied log is read by the command, and is watched wherever it is pasted", async ({ game, page }) => {
  await game.open("/?deal=1&rules=three-pass");
  await game.play("Kc D");
  await game.menu("Copy or watch a log");
  await game.button("Copy log").click();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(JSON.parse(pyramid(["verify", "--deal", "1", "--json", "-"], copied))).toMatchObject({
    valid: true,
    moves: 2,
  });

  await game.open(quickAddress);
  await game.menu("Copy or watch a log");
  const watch = async (typed: string) => {
    await page.getByLabel("A log to watch").fill(typed);
    await press(game.dialog("Game logs"), "Watch");
  };
  await watch("Kc then what");
  await expect(game.dialog("Game logs")).toContainText('Line 1, column 4: "then" is not a move.');
  await watch("k♣,\n4D+9D, Ks");
  await expect(game.dialog("A pasted game")).toContainText(/Move 3 cannot be made.*still covered.*Move 1 of 2/);
  await game.escape();
  await watch(copied);
  await expect(game.dialog("A pasted game").locator(".stock[data-knob]")).toBeVisible();
});

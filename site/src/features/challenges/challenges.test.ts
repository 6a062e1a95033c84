// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { quickAddress, quickWin } from "../../testing/decks";
import { bonus, today, World } from "../../testing/world";

const world = new World();

test("the bonus follows the daily, has its own medal and board, and leaves the streak alone", async () => {
  const page = await world.openPage();
  await page.play(await world.winOf(today));
  await page.follow("Play the bonus");
  await page.shows("Bonus · 25 Dec · Parent pair · 500 points", "#deal");
  await page.shows(
    /^Earn 500 points: 5 a pair, and more for each row. A card pairs with one that it alone/,
    "#message",
  );
  await page.key("h");
  await page.shows("unlocks once your result is in", "#message");
  await page.play(`D U ${await world.winOf(bonus)}`);
  await page.shows(/Gold medal.*2 over par.*Verified/);
  await page.follow("Close", "Calendar");
  expect(page.figure("Current streak")).toBe("1");
  await page.shows("1 more point for the Sandstone badge");
  await page.press("20 December");
  await page.shows("Bonus · 20 Dec", "#deal");
});

test("a bonus in progress, and then its medal, follow the account to another device", async () => {
  const [player, phone] = [await world.newPlayer(), world.newDevice()];
  await phone.signIn(player);
  await phone.open(bonus, "D U");
  await phone.account.handOver();
  const page = await world.openPage(`/?challenge=${bonus}`, player);
  expect(page.log).toBe("D U");
  await page.play(await world.winOf(bonus));
  await page.shows("Verified");
  const third = await world.openPage("/", player);
  await third.follow("Calendar");
  await third.shows("5 more points");
});

test("two friends, from link to replay", async () => {
  const ada = await world.newPlayer();
  const page = await world.openPage(quickAddress, ada);
  await page.follow("Hint");
  await page.shows("Assisted", "header");
  await page.play(`D U ${quickWin}`);
  await page.follow("More", "Challenge a friend", "Link");
  const link = page.box("Link").value;
  page.type("Display name", "<b>Ada</b>");
  await page.press("Save name");
  await page.shows("Name saved");
  await page.follow("Close", "Challenge a friend", "Link");
  expect(page.box("Link").value).toBe(link);
  await page.services.uploads.sendOrFail();

  // An installed game has no address bar, so the message is pasted.
  const friend = await world.openPage();
  await friend.follow("Menu", "Friends");
  friend.type("Open a friend’s link", `Can you beat it? ${link}`);
  friend.box("Open a friend’s link").form.requestSubmit();
  await friend.shows("<b>Ada</b> challenges you to beat 18 moves (assisted).I already play elsewhere", "#notices");
  expect(friend.control("Hint")).toBeUndefined();
  await friend.follow("Menu", "Today", "Leaderboard");
  await friend.showsRows(expect.stringContaining("Ada"));
  expect(friend.control("Watch")).toBeUndefined();
  await friend.press("Close", "Close");
  await friend.play(quickWin);
  await friend.shows("You16 moves<b>Ada</b>18 moves AssistedKeep playing as a league");
  await friend.press("More", "Leaderboard");
  await friend.showsRows(expect.stringMatching(/^1.* You16 moves$/), "2<b>Ada</b> Assisted18 moves");
  await friend.press("Watch <b>Ada</b>’s game");
  await friend.shows("Move 1 of 18: Draw");

  const { name } = friend.services.player.identity;
  const again = await world.openPage("/", ada);
  await again.follow("Menu", "Friends");
  await again.shows(new RegExp(`You: 18 moves · rank 2.*Played by ${name}`));
  await again.follow("Challenge Classic", `Watch ${name}`);
  await again.shows("Move 1 of 16");
});

test.each([
  ["nonsense", "No such challenge"],
  ["bonus-2027-01-05", "Not open yet"],
  ["daily-2026-12-24", "#358"],
])("the link to the challenge %s says “%s”", async (id, words) => {
  await (await world.openPage(`/?challenge=${id}`)).shows(words, "body");
});

// @vitest-environment happy-dom
// A shared result, from the friend's side.
import { expect, test } from "vitest";
import type { Page } from "../../testing/page";
import { markup, today, World, yesterday } from "../../testing/world";

const world = new World();

const sides = (page: Page) => page.all(".side-by-side dl > div").map((side) => side.textContent);
const controls = (page: Page) => page.all("button, a, input, summary", page.dialog).map((each) => each.textContent);

test("a link opens as a score to beat, ends side by side, and makes one league of the two", async () => {
  const [ann, bo] = [await world.newPlayer("Ann"), await world.newPlayer("Bo")];
  const { id } = await world.win(ann, today, 2);
  const page = await world.openPage(`/?result=${id}`, bo);
  await page.shows("Beat Ann’s 58", "dialog h2");
  expect(page.control("Watch")).toBeUndefined();
  await page.press("Play this deal");
  expect([page.dialog, page.text("#notices p"), location.search]).toEqual([undefined, "Beat Ann’s 58", ""]);

  await page.play("D U");
  await page.open();
  await page.play(await world.winOf(today));
  await page.shows(/You came out ahead.*Verified/);
  expect([sides(page), page.text(".best dt")]).toEqual([["You56 moves", "Ann58 moves"], "You"]);
  expect(controls(page)).toEqual(["", "Keep playing as a league", "Share", "Play the bonus", "More"]);
  await page.follow("Keep playing", "Invite link");
  const link = page.box("Invite link").value;
  await page.follow("Close", "Keep playing", "Invite link");
  expect([page.title, page.box("Invite link").value]).toEqual(["Ann & Bo", link]);
  expect((await world.call(ann, "GET", "/leagues")).entries).toEqual([]);
  const answer = page.services.results.on(today).verified.id;

  const back = await world.openPage(new URL(link).pathname.replace("/i/", "/#join="), ann);
  await back.follow("Join the league");
  await back.showsRows(expect.stringMatching(/^1Bo/), expect.stringMatching(/^2Ann/));
  await back.open(`/?result=${answer}`);
  await back.shows("They stay ahead");
  await back.follow("Keep playing", "Members");
  expect((await world.call(ann, "GET", "/leagues")).entries).toMatchObject([{ name: "Ann & Bo", memberCount: 2 }]);
});

test.each(["sender", "friend"])("an unnamed %s is named nowhere, nor in the league's name", async (who) => {
  const [ann, bo] = [await world.newPlayer("Ann"), await world.newPlayer("Bo")];
  await world.call(who === "sender" ? ann : bo, "PATCH", "/me", { anonymous: true });
  const { id } = await world.win(ann, today);
  const page = await world.openPage(`/?result=${id}`, bo);
  await page.shows(who === "sender" ? "Match your friend’s 54" : "Match Ann’s 54", "dialog h2");
  await page.press("Play this deal");
  await page.play(await world.winOf(today));
  await page.shows("You are level");
  await page.follow("Keep playing", "Invite link");
  expect(page.title).toBe("Daily rivals");
  if (who === "sender")
    expect(document.body.textContent + [...page.setting.device.items.values()]).not.toContain("Ann");
});

test("newcomers are asked their names once they send a link, and no league is called by a made-up one", async () => {
  const label = "Your name, as friends will see it";
  const page = await world.openPage();
  await page.play(`D U ${await world.winOf(today)}`);
  await page.shows("Verified");
  expect(page.text("dialog")).not.toContain(label);
  Object.assign(navigator, { share: async () => {} });
  await page.press("Share");
  await page.shows(`Friends see you as ${page.services.player.identity.name}`);
  await page.press("Add your name");
  page.type(label, "Ann");
  await page.press("Save name");
  await expect.poll(() => page.title).toBe("You won");
  await page.press("Share");
  expect(page.text("dialog")).not.toContain("Add your name");

  const friend = await world.openPage(`/?result=${page.services.results.on(today).verified.id}`);
  await friend.shows("Beat Ann’s 56", "dialog h2");
  await friend.press("Play this deal");
  await friend.play(await world.winOf(today));
  await friend.shows(/You came out ahead.*Verified/);
  await friend.press("Share");
  expect(friend.text("dialog")).not.toContain("Add your name");
  await friend.follow("Keep playing", "Invite link");
  expect(friend.title).toBe("Daily rivals");
  friend.type(label, "Bo");
  await friend.press("Save name");
  await friend.shows("Name saved");
  await friend.follow("Close", "Keep playing", "Invite link");
  expect(friend.text("dialog:last-of-type")).not.toContain(label);
  expect((await world.call(friend.services.player.identity, "GET", "/leagues")).entries).toHaveLength(1);
  Object.assign(navigator, { share: undefined });
});

test("a link to a closed daily that was given up shows no move unasked, and its name stays text", async () => {
  const { id } = await world.giveUp(await world.newPlayer(markup), yesterday);
  const page = await world.openPage(`/?result=${id}`);
  await page.shows(`Win where ${markup} did not`, "dialog h2");
  expect([page.all("img, .viewer", page.dialog), !!page.control("Watch their game")]).toEqual([[], true]);
  await page.press("Play this deal");
  await page.shows(/^#358(?!.*Assisted)/, "#deal");
});

test("a player's own link is no invitation", async () => {
  const ann = await world.newPlayer("Ann");
  const page = await world.openPage(`/?result=${(await world.win(ann, today)).id}`, ann);
  await page.shows("Won by Ann");
});

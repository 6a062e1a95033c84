// @vitest-environment happy-dom
import { expect, test, vi } from "vitest";
import type { Page } from "../../testing/page";
import { markup, type Player, today, World, yesterday } from "../../testing/world";

const world = new World();

const statusOf = async (proof: object) => (await world.server.api("POST", "/tokens", proof)).status;
const streakOf = (page: Page) => page.services.results.streaks().current;

/** As when the player comes back to the window after a while. */
async function comeBack(page: Page): Promise<void> {
  await page.setTime(new Date(Date.now() + 31_000).toISOString());
  dispatchEvent(new Event("focus"));
}

async function typeCode(page: Page, code: string): Promise<void> {
  if (page.title !== "Sign in") await page.follow("Menu", "Options", "Account", "Sign in");
  page.type("Link code", code);
  page.box("Link code").form.requestSubmit();
  await page.settle();
}

async function winner(name: string, ...ids: string[]): Promise<Player> {
  const player = await world.newPlayer(name);
  for (const id of ids) await world.win(player, id);
  return player;
}

test("looking at the account and the leagues makes no player", async () => {
  const page = await world.openPage();
  await page.follow("Menu", "Options", "Account");
  await page.shows("Guest");
  await page.follow("Close", "Menu", "Friends");
  await page.shows("A league is private");
  expect(page.services.player.identity).toBeUndefined();
});

test("a name and a win on one device reach the other", async () => {
  const player = await winner("Before", yesterday);
  const page = await world.openPage("/", player);
  await page.follow("Menu", "Options", "Account", "Rename");
  page.type("Display name", markup);
  await page.press("Save name");
  await page.shows(markup, "dialog .profile h3");
  expect((await world.call(player, "GET", "/me")).name).toBe(markup);

  await world.call(player, "PATCH", "/me", { name: "Elsewhere" });
  await world.win(player, today);
  await comeBack(page);
  await page.shows(/Elsewhere.*Current streak2/);
});

test("a wrong code says which kind it was and stays, and a right one is read as people type it", async () => {
  const linkCode = await world.linkCode(await world.newPlayer(markup));
  const page = await world.openPage();
  await typeCode(page, "AAAAA-AAAAA");
  await page.shows("That code is wrong, used or expired.");
  expect(page.box("Link code").value).toBe("AAAAA-AAAAA");
  expect(page.box("Link code").getAttribute("aria-invalid")).toBe("true");
  await typeCode(page, "AAAAA-AAAAA-AAAAA-AAAAA-AAAAA");
  await page.shows("That recovery key is wrong");
  const fullWidth = (sign: string) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0);
  await typeCode(page, ` ${linkCode.toLowerCase().replace(/\w/g, fullWidth).replace("-", " ")} `);
  await page.shows(`Signed in as ${markup}.`, "#notices");
  expect(await statusOf({ linkCode })).toBe(401);
});

test("a link signs in once, leaves the address, and brings the history", async () => {
  const player = await winner("Linked", "daily-2026-12-23", yesterday, today);
  const link = `/#link=${await world.linkCode(player)}`;
  const page = await world.openPage(link);
  await page.shows("Signed in as Linked.", "#notices");
  await page.shows("Pyramid cleared", "main");
  expect([location.hash, streakOf(page)]).toEqual(["", 3]);
  await page.follow("Calendar", "23 December 2026, won at par");

  await page.open(link);
  await page.shows("wrong, used or expired");
  await page.open(`/#link=${await world.linkCode(player)}`);
  await page.shows("Already signed in", "#notices");
  expect((await world.call(player, "GET", "/me/devices")).entries).toHaveLength(2);
});

test("the question says what moves and what gives way, outlasts a reload, and can be declined", async () => {
  const page = await world.openPage();
  const { player, uploads } = page.services;
  await page.follow("Give up", "Give up");
  await page.shows("Verified");
  await world.win(player.identity, "bonus-2026-12-25");
  await page.services.challenges.get(yesterday);
  page.setting.device.network = (request) => (/POST .*results$/.test(request) ? "never sent" : "answered");
  await page.services.go.to("/?date=2026-12-24");
  await page.follow("Give up", "Give up");
  await page.shows("Waiting to upload");
  expect(uploads.waiting()).toHaveLength(1);
  await page.open("/?challenge=bonus-2026-12-24");
  await page.follow("Give up", "Give up");
  await page.open("/?deal=1");
  await page.play("D D D");

  const account = await winner(markup, today);
  await page.open(`/?deal=1#link=${await world.linkCode(account)}`);
  await page.shows("You are signing in");
  await page.open();
  for (const words of [
    `You are signing in as ${markup}.`,
    /1 daily result will move.*includes 1 still waiting/,
    "1 result will give way",
    "Bonuses and challenges move too",
    "1 game in progress will be kept",
    "This device is the only way in",
  ])
    await page.shows(words);
  expect(page.rows()).toEqual(["25 DecGave up, 28 left54 moves"]);
  await page.press("Keep them apart");
  expect(page.title).toBe("Leave these games for good?");
  await page.press("Cancel", "Cancel");
  await expect.poll(() => page.dialog).toBeUndefined();
  expect(page.services.player.identity.token).toBe(player.identity.token);
});

test("an unused link code makes no account, but a recovery key does, which can then be left", async () => {
  const page = await world.openPage();
  await page.follow("Menu", "Options", "Account", "Link a device", "Copy code", "Close");
  await page.shows("in this browser only");
  const guest = page.services.player.identity;

  await page.open(`/#link=${await world.linkCode(await world.newPlayer("Other"))}`);
  await page.follow("Get a recovery key", "Make a recovery key", "Copy key");
  const recoveryKey = page.text(".secret");
  await page.press("I have saved it");
  await page.shows("is an account of its own");
  await page.press("Keep them apart");
  await page.shows("Signed in as Other", "#notices");
  expect((await world.server.api("POST", "/tokens", { recoveryKey })).body.id).toBe(guest.id);
});

test("the old recovery key works until the new one is saved, through Back, midnight and lost replies", async () => {
  const player = await world.newPlayer();
  const old = await world.call(player, "POST", "/me/recovery-key");
  const page = await world.openPage("/", player);
  const { device } = page.setting;
  await page.follow("Menu", "Options", "Account", "Recovery key", "Replace the key");
  device.network = () => "reply lost";
  await page.press("Replace");
  await page.shows("cannot be reached");
  device.setOffline(false);
  await page.follow("Replace the key", "Replace", "Copy key");
  const recoveryKey = page.text(".secret");
  page.services.dialogs.closeTop();
  await page.setTime("2026-12-26T00:00:01");
  expect([page.text(".secret"), await statusOf({ recoveryKey: old.recoveryKey })]).toEqual([recoveryKey, 201]);

  device.network = () => "reply lost";
  await page.press("I have saved it");
  await page.shows("The server has not heard");
  device.setOffline(false);
  await page.press("I have saved it");
  await expect.poll(() => page.text(".secret")).toBeUndefined();
  expect([await statusOf({ recoveryKey: old.recoveryKey }), await statusOf({ recoveryKey })]).toEqual([401, 201]);
  expect([...device.items.values()].join()).not.toContain(recoveryKey);
});

test("a streak brings the offer of a key, and what was said to one player goes with them", async () => {
  const [first, next] = [await winner("First", yesterday), await world.newPlayer("Keyholder")];
  const page = await world.openPage("/", first);
  expect(page.text("#notices")).not.toContain("recovery key");
  await page.play(await world.winOf(today));
  await page.shows("Verified");
  await page.press("Close");
  await page.shows("You have a 2-day streak. A recovery key keeps it safe", "#notices");

  await world.call(first, "DELETE", "/me");
  await comeBack(page);
  await page.shows("This device was signed out", "#notices");
  expect(page.text("#notices")).not.toMatch(/recovery key|Signed in as/);
  await expect.poll(() => page.log).toBe("");
  await page.follow("Menu", "Options", "Account");
  await page.shows(/signed out of First.*Current streak0/);
  await page.press("Close");
  await typeCode(page, (await world.call(next, "POST", "/me/recovery-key")).recoveryKey);
  await page.shows(/^Signed in as Keyholder\.$/, "#notices");
});

test("a device signs another out, and is warned before it leaves as the last way in", async () => {
  const player = await winner("Careful", yesterday);
  const page = await world.openPage("/?deal=1", player);
  await page.play("D D");
  await page.follow("Menu", "Options", "Account", "Devices", "Sign out");
  await page.shows("Sign that device out?");
  await page.press("Sign out");
  await expect.poll(() => page.all("li", page.dialog)).toHaveLength(1);
  expect((await world.server.api("GET", "/me", undefined, player.token)).status).toBe(401);
  await page.press("Sign out this device");
  await page.shows("You could never get your streak back");
  await page.press("Sign out");
  await page.shows("You are signed out", "#notices");
  await expect.poll(() => [page.log, streakOf(page)]).toEqual(["", 0]);
});

test("the download joins every page of the player's data, and its text can be copied instead", async () => {
  const player = await world.newPlayer("Archivist");
  const dates = Array.from({ length: 51 }, (_, day) => new Date(Date.UTC(2026, 9, day + 1)).toISOString().slice(0, 10));
  for (const date of dates) await world.giveUp(player, `daily-${date}`);
  const { next, ...firstPage } = await world.call(player, "GET", "/me/export");
  expect(next).toBeDefined();
  const page = await world.openPage("/", player);
  await page.play("D D");
  // As in a chat app, the download goes nowhere.
  const blocked = vi.spyOn(HTMLAnchorElement.prototype, "click").mockImplementation(() => {});
  await page.follow("Menu", "Options", "Account", "Download my data");
  const text = await page.copy("Copy");
  blocked.mockRestore();
  const data = JSON.parse(text);
  expect(data.results.map(({ date }) => date).sort()).toEqual(dates);
  expect(Object.keys(data)).toEqual([...Object.keys(firstPage), "thisBrowser"]);
  expect(data).toMatchObject({ player: { name: "Archivist" }, checkpoints: [{ slot: "2026-12-25", log: "D D" }] });
  expect(text).not.toContain(page.services.player.identity.token);
});

test("deleting takes the name off the board, and the history and the games off the device", async () => {
  const player = await world.newPlayer("Leaving");
  const { id } = await world.win(player, today);
  const page = await world.openPage("/?deal=1", player);
  await page.play("D D");
  await page.follow("Menu", "Options", "Account", "Delete my account", "Keep it");
  await world.call(player, "GET", "/me");
  await page.follow("Delete my account", "Delete for good");
  await page.shows("Your account is deleted", "#notices");
  await page.open("/?deal=1");
  expect([page.log, streakOf(page)]).toEqual(["", 0]);
  expect((await world.server.api("GET", `/results/${id}`)).body).toMatchObject({ player: { name: "" }, rank: 1 });
  expect([...page.setting.device.items].join()).not.toContain(player.id);
});

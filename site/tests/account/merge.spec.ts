// Signing in on a device that has played.
import { expect, test } from "../support/fixtures";
import {
  call,
  closeDialogs,
  consentOf,
  dayBefore,
  expectSaved,
  expectSignedIn,
  expectStreak,
  linkFor,
  markup,
  newPlayer,
  type Player,
  press,
  signIn,
  today,
  uploadWin,
  winOf,
  winToday,
  yesterday,
} from "./support";

test("says first what will happen, and keeps results, waiting uploads, games and leagues", async ({ game, server }) => {
  const account = await newPlayer(server, markup);
  await uploadWin(server, account, today, 3);
  await game.open();
  await winToday(game, server);
  const guest: Player = await game.stored("identity");
  await uploadWin(server, guest, "2026-12-22");
  await call(server, guest, "POST", "/leagues", { name: "Carried over" });
  await game.open(`/?date=${dayBefore}`);
  await game.giveUp();
  await expect(game.dialog("You gave up")).toContainText("Verified");
  await game.page.route("**/results", (route) => route.abort());
  await game.open(`/?date=${yesterday}`);
  await game.play(await winOf(server, yesterday));
  await expect(game.dialog("You won")).toContainText("Waiting to upload");
  await game.open("/?deal=1");
  await game.play("D D D");

  await game.page.evaluate((link) => (location.hash = link), (await linkFor(server, account)).slice(1));
  const consent = consentOf(game);
  await expect(consent).toContainText(`You are signing in as ${markup}.`);
  await expect(consent).toContainText("2 daily results will move");
  await expect(consent).toContainText("includes 1 still waiting");
  await expect(consent).toContainText("On 1 date the account’s result stands");
  await expect(consent).toContainText("1 game in progress will be kept");
  await game.expectAccessible();
  expect((await call(server, account, "GET", "/me/calendar")).entries).toHaveLength(1);

  await press(consent, "Sign in");
  await expectSignedIn(game, markup);
  await game.page.unrouteAll();
  await game.page.evaluate(() => dispatchEvent(new Event("online")));
  const dates = async () =>
    (await call(server, account, "GET", "/me/calendar")).entries.map((day: { date: string }) => day.date);
  await expect.poll(dates).toEqual(["2026-12-22", dayBefore, yesterday, today]);
  const { par, moves } = await call(server, account, "GET", `/me/results/${today}`);
  expect([moves, (await game.stored("results"))[`daily-${today}`].moves]).toEqual([par + 6, par + 6]);
  expect((await call(server, account, "GET", "/leagues")).entries).toMatchObject([{ name: "Carried over" }]);
  await expectSaved(server, account, (await game.saved()).id, { deal: 1, log: "D D D" });
  expect((await server.api("GET", "/me", undefined, guest.token)).status).toBe(401);
});

test("cancelling changes nothing, in storage, the cookie or the account", async ({ game, server }) => {
  const account = await newPlayer(server, "Stranger");
  await game.open();
  await winToday(game, server);
  const { token } = await game.stored("identity");
  await game.page.goto(await linkFor(server, account));
  await press(consentOf(game), "Cancel");
  await expect(game.page.getByRole("dialog")).toHaveCount(0);
  expect((await game.stored("identity")).token).toBe(token);
  expect(await game.page.context().cookies()).toMatchObject([{ value: token }]);
  expect((await call(server, account, "GET", "/me/devices")).entries).toHaveLength(1);
  expect((await call(server, account, "GET", "/me/calendar")).entries).toEqual([]);
});

test("a merge that an outage cuts short finishes on the next visit", async ({ game, server }) => {
  const account = await newPlayer(server, "Patient", yesterday);
  await game.open();
  await winToday(game, server);
  await game.page.route("**/me/merge", (route) => route.fulfill({ status: 503 }));
  await game.page.goto(await linkFor(server, account));
  await press(consentOf(game), "Sign in");
  await expect(game.notices).toContainText("Your games are on their way");
  await game.page.unrouteAll();
  await game.reload();
  await expect.poll(() => game.stored("merges")).toEqual([]);
  expect((await call(server, account, "GET", `/me?today=${today}`)).streak).toBe(2);
  await expectStreak(game, 2);
});

test("a device of one account can move to another and keep the two apart", async ({ game, server }) => {
  const [first, second] = [await newPlayer(server, "First", yesterday, today), await newPlayer(server, "Second")];
  await signIn(game, server, first);
  await game.page.goto(await linkFor(server, second));
  await expect(consentOf(game)).toContainText("First is an account of its own");
  await press(consentOf(game), "Keep them apart");
  await expectSignedIn(game, "Second");
  await closeDialogs(game);
  await expectStreak(game, 0);
  await expect(game.moves).toHaveText("0");
  expect((await call(server, first, "GET", "/me/calendar")).entries).toHaveLength(2);
  expect((await call(server, first, "GET", "/me/devices")).entries).toHaveLength(1);
  expect(await game.page.context().cookies()).toMatchObject([{ value: (await game.stored("identity")).token }]);
});

test("an upload that was waiting does not reach the account before the player agrees", async ({ game, server }) => {
  const account = await newPlayer(server, "Not mine");
  await game.open();
  await game.page.route("**/api/v1/players", (route) => route.abort());
  await expect(await game.giveUp()).toContainText("Waiting to upload");
  await game.page.goto(await linkFor(server, account));
  await expect(consentOf(game)).toContainText("includes 1 still waiting");
  await game.page.unrouteAll();
  await game.page.evaluate(() => dispatchEvent(new Event("online")));
  await press(consentOf(game), "Cancel");
  await expect(game.dialog("You gave up")).toContainText("Verified by the server");
  expect((await game.stored("identity")).id).not.toBe(account.id);
  expect((await call(server, account, "GET", "/me/calendar")).entries).toEqual([]);
});

import { expect, test } from "../support/fixtures";
import type { GamePage } from "../support/game-page";
import type { Server } from "../support/server";
import {
  comeBack,
  endBatch,
  expectSaved,
  newPlayer,
  type Player,
  press,
  signIn,
  today,
  watchRequests,
  winOf,
  winToday,
} from "./support";

const optionsOf = (game: GamePage) => game.dialog("Save options");
const logOf = async (game: GamePage, slot = today) => (await game.stored(`save:${slot}`))?.log;

async function twoDevices(server: Server, game: GamePage, other: GamePage, query = ""): Promise<Player> {
  const player = await newPlayer(server, "Traveller");
  for (const device of [game, other]) await signIn(device, server, player, query);
  return player;
}

async function playAndSave(game: GamePage, log: string): Promise<void> {
  const saved = game.page.waitForResponse((reply) => reply.request().method() === "PUT" && reply.ok());
  await game.play(log);
  await endBatch(game);
  await (await saved).finished();
}

test("a player who never signs in causes no checkpoint", async ({ game, server }) => {
  const requests = watchRequests(game, "/checkpoints/");
  await game.open();
  await winToday(game, server);
  await game.open("/?deal=1");
  await game.play("D D");
  await comeBack(game);
  await game.menu("Account");
  await expect(game.dialog("Account")).toContainText("in this browser only");
  expect(requests).toEqual([]);
});

test("steady play is saved once a minute, and so are pauses", async ({ game, page, server }) => {
  const player = await newPlayer(server, "Steady");
  await signIn(game, server, player);
  await page.clock.pauseAt("2026-12-25T13:00:00Z");
  const requests = watchRequests(game, "/checkpoints/");
  const playEvery = async (seconds: number, moves: number) => {
    for (let i = 0; i < moves; i++) await game.play("D").then(() => page.clock.fastForward(seconds * 1000));
    // The reply must be in before the clock jumps again.
    const log = await logOf(game);
    await expect.poll(async () => (await game.stored(`checkpoint:${today}`))?.game.split("/").at(-1)).toBe(log);
  };
  await playEvery(11, 1);
  await playEvery(21, 3);
  await playEvery(9, 7);
  await expectSaved(server, player, today, { moves: 11 });
  expect(requests.filter((method) => method === "PUT")).toHaveLength(3);
});

test("moves are saved in batches, when the page is left, and after an outage", async ({ game, server }) => {
  const player = await newPlayer(server, "Batched");
  await signIn(game, server, player);
  const requests = watchRequests(game, "/checkpoints/");
  await playAndSave(game, "D D D D D D U U");
  await endBatch(game);
  await expectSaved(server, player, today, { moves: 8 });
  expect(requests.filter((method) => method === "PUT")).toHaveLength(1);

  // The save arrives, and its reply is lost.
  await game.page.route("**/checkpoints/*", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  const failed = game.page.waitForEvent("requestfailed");
  await game.play("D");
  await endBatch(game);
  await failed;
  await playAndSave(game, "D");
  await expectSaved(server, player, today, { moves: 10 });

  await game.play("U");
  await game.page.goto("/api.html");
  await expectSaved(server, player, today, { moves: 11 });
});

test("two devices resume, diverge offline, and resolve", async ({ game, newDevice, server }) => {
  const other = await newDevice();
  const player = await twoDevices(server, game, other);
  await playAndSave(game, "D D");
  await comeBack(other);
  await expect(other.moves).toHaveText("2");

  await other.page.context().setOffline(true);
  await other.play("U D D");
  await playAndSave(game, "D");
  await other.page.context().setOffline(false);
  const here = optionsOf(other).getByRole("group", { name: "This device" });
  const account = optionsOf(other).getByRole("group", { name: "Your account" });
  await expect(here).toContainText(/Moves5Cards left28Saved 25 Dec 2026/);
  await expect(account).toContainText(/Moves3Cards left28Saved 25 Dec 2026/);
  await expect(optionsOf(other).getByRole("img", { name: /^The board after/ })).toHaveCount(2);
  await other.expectAccessible();

  await press(optionsOf(other), "Decide later");
  await other.play("D");
  await endBatch(other);
  await other.reload();
  await expect(here).toContainText("Moves6");
  await expectSaved(server, player, today, { log: "D D D" });

  await press(optionsOf(other), "Keep this device’s");
  await expectSaved(server, player, today, { log: "D D U D D D" });
  await comeBack(game);
  await expect(game.moves).toHaveText("6");
  await expect(optionsOf(game)).toHaveCount(0);

  await press(game.notices, "Compare");
  await press(optionsOf(game), "Keep this device’s");
  await expectSaved(server, player, today, { log: "D D D" });
});

test("the longer of two continuing logs wins unasked, up to the win", async ({ game, newDevice, server }) => {
  const other = await newDevice();
  const player = await twoDevices(server, game, other);
  await other.page.context().setOffline(true);
  await other.play("D D D");
  await playAndSave(game, "D");
  await other.page.context().setOffline(false);
  await expectSaved(server, player, today, { log: "D D D" });

  await game.play("D");
  await endBatch(game);
  await expect(game.moves).toHaveText("3");
  for (const device of [game, other]) await expect(device.notices).not.toContainText(/saves|replaced/);

  await other.play(`U U U ${await winOf(server, today)}`);
  await expect(other.dialog("You won")).toContainText("Verified by the server");
  await expectSaved(server, player, today, { status: "won" });
  await comeBack(game);
  await expect.poll(async () => (await game.stored("history"))?.[today]?.outcome).toBe("won");
  await game.button("See result").click();
  await expect(game.figure("Streak")).toHaveText("1");
  await expect(game.dialog("You won")).not.toContainText("That was practice");
});

test("the assisted mark outlives the choice of an unassisted save", async ({ game, newDevice, server }) => {
  const other = await newDevice();
  const player = await twoDevices(server, game, other, "?deal=1");
  await other.page.route("**/checkpoints/*", (route) => route.abort());
  await other.button("Hint").click();
  await expect(other.heading).toContainText("Assisted");
  await other.play("D U");
  await playAndSave(game, "D D D");
  await other.page.unrouteAll();
  await comeBack(other);
  await press(optionsOf(other), "Keep the account’s");
  await expect(other.moves).toHaveText("3");
  await expect(other.heading).toContainText("Assisted");
  await expectSaved(server, player, "free", { log: "D D D", assisted: true });
  await comeBack(game);
  await expect(game.heading).toContainText("Assisted");
});

test("a free game resumes with 4,096 undos, and a restart is not undone", async ({ game, newDevice, server }) => {
  const player = await newPlayer(server, "Thorough");
  // Deal 1 can be drawn through for ever, and each of these moves can be undone.
  const log = `${"D ".repeat(24)}R `.repeat(164).trim();
  await signIn(game, server, player, "?deal=1");
  await game.page.evaluate((log) => {
    const record = JSON.parse(localStorage.getItem("pyramid:save:free") ?? "");
    localStorage.setItem("pyramid:save:free", JSON.stringify({ ...record, data: { ...record.data, log } }));
  }, log);
  await game.reload();
  await expectSaved(server, player, "free", { log });

  const other = await newDevice();
  // A link to another deal is not pushed aside by the account's game.
  await signIn(other, server, player, "?deal=2");
  await expect(other.notices).toContainText("Your account has a game in progress (Deal 1");
  await expect(other.heading).toContainText("Deal 2");
  await press(other.notices, "Resume it");
  await expect(other.moves).toHaveText("4,100");
  await playAndSave(other, "U U");
  const undone = await server.api("POST", "/verify", {
    deal: 1,
    log: (await logOf(other, "free")) + " U".repeat(4098),
  });
  expect(undone.body).toMatchObject({ valid: true, moves: 8200 });

  await other.button("Restart").click();
  await press(other.dialog("Restart?"), "Restart");
  await playAndSave(other, "D");
  await comeBack(game);
  await expect(game.moves).toHaveText("1");
  await expectSaved(server, player, "free", { log: "D" });
});

test("a page that never lost focus deals a free game, and the account's is kept too", async ({ game, server }) => {
  const player = await newPlayer(server, "Two-handed");
  const fetched = game.page.waitForResponse("**/checkpoints/free");
  await signIn(game, server, player, "?deal=2");
  await fetched;
  const saved = await fetch(`${server.url}/api/v1/me/checkpoints/free`, {
    method: "PUT",
    headers: { Authorization: `Bearer ${player.token}`, "If-None-Match": "*" },
    body: JSON.stringify({ deal: 617, log: "D D D" }),
  });
  expect(saved.ok).toBe(true);
  await playAndSave(game, "D");
  await expectSaved(server, player, "free", { deal: 2, log: "D" });
  await press(game.notices, "Resume it");
  await expect(game.moves).toHaveText("3");
  await game.open("/?deal=2");
  await expect(game.moves).toHaveText("1");
});

test("Save options says why it has changed when the other device saves again", async ({ game, newDevice, server }) => {
  const other = await newDevice();
  await twoDevices(server, game, other);
  await other.page.context().setOffline(true);
  await other.play("D U");
  await playAndSave(game, "D D");
  await other.page.context().setOffline(false);
  await optionsOf(other).waitFor();
  await playAndSave(game, "D");
  await comeBack(other);
  await expect(optionsOf(other)).toContainText("Your other device has just saved again");
  await expect(optionsOf(other).getByRole("group", { name: "Your account" })).toContainText("Moves3");
});

test("a browser that cannot send as it closes saves within seconds, with no condition", async ({ game, server }) => {
  await game.page.addInitScript(() => Reflect.deleteProperty(Request.prototype, "keepalive"));
  await signIn(game, server, await newPlayer(server, "Old Firefox"));
  await game.page.clock.pauseAt("2026-12-25T13:00:00Z");
  const saving = game.page.waitForRequest((request) => request.method() === "PUT");
  await game.play("D");
  await game.page.clock.runFor(1500);
  expect((await saving).headers()).not.toHaveProperty("if-none-match");
});

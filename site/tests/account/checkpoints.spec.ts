// When the page saves, and what it asks. Which copy of a game stands is tested beside src/features/account/checkpoints.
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
} from "./support";

const optionsOf = (game: GamePage) => game.dialog("Save options");

async function twoDevices(server: Server, game: GamePage, other: GamePage): Promise<Player> {
  const player = await newPlayer(server, "Traveller");
  for (const device of [game, other]) await signIn(device, server, player);
  return player;
}

async function playAndSave(game: GamePage, log: string): Promise<void> {
  const saved = game.page.waitForResponse((reply) => reply.request().method() === "PUT" && reply.ok());
  await game.play(log);
  await endBatch(game);
  await (await saved).finished();
}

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

test("two devices resume, diverge offline, resolve, and offer each other a free game", async ({
  game,
  newDevice,
  server,
}) => {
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

  await playAndSave(game, "D");
  await comeBack(other);
  await expect(optionsOf(other)).toContainText("Your other device has just saved again");
  await expect(account).toContainText("Moves4");

  await press(optionsOf(other), "Decide later");
  await other.play("D");
  await endBatch(other);
  await other.reload();
  await expect(here).toContainText("Moves6");
  await expectSaved(server, player, today, { log: "D D D D" });

  await press(optionsOf(other), "Keep this device’s");
  await expectSaved(server, player, today, { log: "D D U D D D" });
  await comeBack(game);
  await expect(game.moves).toHaveText("6");
  await expect(optionsOf(game)).toHaveCount(0);

  await game.open("/?deal=617");
  await playAndSave(game, "D D D");
  await other.open("/?deal=2");
  await expect(other.notices).toContainText("Your account has a game in progress (Deal 617");
  await press(other.notices, "Resume it");
  await expect(other.moves).toHaveText("3");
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

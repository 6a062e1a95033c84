import { afterEach, describe, expect, test, vi } from "vitest";
import { medalOf } from "../../../game/medals";
import { unfinishedGames } from "../../../game/unfinished";
import { newSave } from "../../../store/save";
import { quickWin, repeat } from "../../../testing/decks";
import { dealOf, quickDeal } from "../../../testing/device";
import { bonus, today, World } from "../../../testing/world";

const world = new World();
afterEach(() => vi.useRealTimers());

const unfinished = (tab) => unfinishedGames(tab).map(({ challenge, deal, log }) => `${challenge ?? deal}: ${log}`);
const disputeOf = (tab) => tab.account.checkpoints.reconciler.disputeOf(tab.session.save.id);
const listed = async (player) => (await world.call(player, "GET", "/me/checkpoints")).entries.map(({ log }) => log);

/** Two devices of one player, with the same game on their tables. */
async function twoDevices(game, log = "") {
  const [player, phone, laptop] = [await world.newPlayer(), world.newDevice(), world.newDevice()];
  await phone.open(game, log);
  for (const tab of [phone, laptop]) await tab.signIn(player);
  await laptop.open(game);
  return { player, phone, laptop };
}

async function catchUp(...tabs) {
  for (const tab of tabs) await tab.catchUp();
}

test("a player who never signs in causes no checkpoint", async () => {
  const tab = world.newDevice();
  await tab.open(today, await world.winOf(today));
  await tab.open(dealOf(1), "D D");
  await tab.catchUp();
  expect([tab.player.identity.id, tab.device.requests.filter((each) => /checkpoints/.test(each))]).toEqual([
    expect.any(String),
    [],
  ]);
});

test("a device that is linked gets every game in progress, with its clock", async () => {
  vi.useFakeTimers({ toFake: ["performance"] });
  const [player, phone, laptop] = [await world.newPlayer(), world.newDevice(), world.newDevice()];
  await phone.signIn(player);
  for (const game of ["daily-2026-12-20", bonus, dealOf(1), dealOf(2, { goal: "cards:K" })])
    await phone.open(game, "D");
  await phone.catchUp();
  vi.advanceTimersByTime(15_000);
  await phone.reload().catchUp();
  await laptop.signIn(player);
  expect(unfinished(laptop).sort()).toEqual(["1: D", "2: D", `${bonus}: D`, "daily-2026-12-20: D"]);
  await laptop.open(dealOf(2, { goal: "cards:K" }));
  expect([laptop.session.elapsedMs, laptop.stats.of("classic").played]).toEqual([15_000, 0]);
});

describe.each(["answered", "reply lost"])("when the phone's last save was %s", (fate) => {
  test.each([
    ["wins", (tab) => tab.play(`U ${quickWin}`)],
    ["gives up", ({ session }) => session.resign()],
    ["discards", ({ sessions, session }) => sessions.discard(session.save)],
    ["restarts", ({ sessions, session }) => sessions.startAgain(session.save)],
  ])("and the laptop %s that game and starts another, both have only the other", async (_, end) => {
    const { player, phone, laptop } = await twoDevices(quickDeal);
    phone.play("D");
    phone.device.network = () => fate;
    await phone.account.checkpoints.saveAll();
    phone.device.setOffline(false);
    await laptop.catchUp();
    end(laptop);
    await laptop.open(dealOf(21), "D");
    const reopened = phone.reload();
    await catchUp(laptop, reopened, laptop);
    expect([unfinished(reopened), unfinished(laptop), await listed(player)]).toEqual([["21: D"], ["21: D"], ["D"]]);
    expect(reopened.saves.latestFree().deal).toBe(21);
  });
});

test("moves made offline outlive the game's end on another device", async () => {
  const { phone, laptop } = await twoDevices(dealOf(1), "D");
  phone.play("D D");
  laptop.session.resign();
  await catchUp(laptop, phone, laptop);
  expect([unfinished(phone), unfinished(laptop), phone.session.save.log]).toEqual([
    ["1: D D D"],
    ["1: D D D"],
    "D D D",
  ]);
});

test("a restart is followed, and is not undone by the longer game", async () => {
  const { phone, laptop } = await twoDevices(dealOf(1), "D D D");
  laptop.sessions.startAgain(laptop.session.save);
  laptop.play("D");
  await catchUp(laptop, phone, laptop);
  expect([phone.session.save.log, unfinished(phone), unfinished(laptop)]).toEqual(["D", ["1: D"], ["1: D"]]);
});

test("two attempts at a deal with the same first moves stay two", async () => {
  const { phone, laptop } = await twoDevices(dealOf(17), "D D");
  laptop.sessions.bringForward(newSave(dealOf(17)));
  await laptop.open(dealOf(17), "D");
  await catchUp(laptop, phone);
  expect([unfinished(phone).sort(), phone.session.save.log]).toEqual([["17: D", "17: D D"], "D D"]);
});

test("the longer of two continuing logs wins unasked, up to the win", async () => {
  const { player, phone, laptop } = await twoDevices(today);
  phone.play("D");
  laptop.play("D D D");
  await catchUp(phone, laptop);
  phone.play("D");
  await phone.catchUp();
  expect([phone.session.view.moves, disputeOf(phone), await listed(player)]).toEqual([3, undefined, ["D D D"]]);
  laptop.play(`U U U ${await world.winOf(today)}`);
  await catchUp(laptop, phone);
  expect([phone.session.isWon, phone.session.isExtra, phone.results.streaks().current]).toEqual([true, false, 1]);
});

test.each(["phone", "laptop"])(
  "when both win one daily and the %s saves first, the ranked win keeps its medal",
  async (first) => {
    const [devices, win] = [await twoDevices(today), await world.winOf(today)];
    const { phone, laptop } = devices;
    phone.play(`D U ${win}`);
    await phone.uploads.sendOrFail();
    laptop.play(win);
    await catchUp(devices[first], phone, laptop, phone);
    for (const tab of [phone, laptop]) expect(medalOf(tab.results.on(today))).toBe("gold");
    expect([phone.session.view.moves, phone.session.isExtra, laptop.session.isExtra]).toEqual([56, false, true]);
  },
);

describe("when two devices have gone different ways", () => {
  async function diverged() {
    const devices = await twoDevices(dealOf(1), "D");
    devices.laptop.session.markAssisted();
    devices.laptop.play("U");
    devices.phone.play("D D");
    await catchUp(devices.phone, devices.laptop);
    return devices;
  }

  test("neither is written until the player chooses, even after a reload", async () => {
    const { player, phone, laptop } = await diverged();
    laptop.play("D");
    phone.play("D");
    const reopened = laptop.reload();
    await reopened.open(dealOf(1));
    await catchUp(phone, reopened);
    expect([reopened.session.save.log, disputeOf(reopened).save.log]).toEqual(["D U D", "D D D D"]);
    expect(await listed(player)).toEqual(["D D D D"]);
  });

  test.each([
    ["keepMine", "D U"],
    ["takeTheirs", "D D D"],
  ])("%s leaves one game everywhere, with the mark of assistance", async (choice, log) => {
    const { phone, laptop } = await diverged();
    laptop.account.checkpoints.reconciler[choice](disputeOf(laptop), laptop.session.save);
    await catchUp(laptop, phone);
    for (const tab of [phone, laptop])
      expect([unfinished(tab), tab.session.save.assisted, disputeOf(tab)]).toEqual([[`1: ${log}`], true, undefined]);
  });

  test("giving one up keeps the other", async () => {
    const { phone, laptop } = await diverged();
    laptop.session.resign();
    await catchUp(laptop, phone);
    expect([unfinished(phone), unfinished(laptop)]).toEqual([["1: D D D"], ["1: D D D"]]);
  });
});

test("a game with 4,096 undos resumes on another device", async () => {
  const { phone, laptop } = await twoDevices(dealOf(1));
  phone.session.play(repeat(`${repeat("D", 24)} R`, 164));
  await catchUp(phone, laptop);
  expect(laptop.session.play(repeat("U", 4100))).toBeUndefined();
  expect(laptop.session.view).toMatchObject({ moves: 8200, canUndo: false });
});

test("a program that puts another game in a slot takes none from the browser", async () => {
  const [player, tab] = [await world.newPlayer(), world.newDevice()];
  const { etag } = await world.call(player, "PUT", "/me/checkpoints/free", { deal: 1, log: "D" });
  await tab.signIn(player);
  await fetch(`${world.server.url}/api/v1/me/checkpoints/free`, {
    method: "PUT",
    headers: { Authorization: `Bearer ${player.token}`, "If-Match": etag },
    body: JSON.stringify({ deal: 617, log: "D D" }),
  });
  await tab.catchUp();
  expect([unfinished(tab).sort(), (await listed(player)).sort()]).toEqual([
    ["1: D", "617: D D"],
    ["D", "D D"],
  ]);
});

describe("a device that leaves its account", () => {
  const signOutFrom = async (other) => {
    const { entries } = await world.call(other.player.identity, "GET", "/me/devices");
    for (const { id, current } of entries) if (!current) await other.player.ask("DELETE", `/me/devices/${id}`);
  };

  test.each([
    ["signs out", ({ phone }) => phone.account.signOut()],
    ["deletes it", ({ phone }) => phone.account.delete()],
    ["is signed out", ({ laptop }) => signOutFrom(laptop)],
    ["finds it deleted", ({ laptop }) => laptop.account.delete()],
  ])("keeps no game or result when it %s", async (_, leave) => {
    const devices = await twoDevices(dealOf(1), "D");
    const { phone } = devices;
    await phone.open(today, await world.winOf(today));
    await phone.open(bonus, "D");
    await phone.catchUp();
    await leave(devices);
    await phone.account.checkpoints.catchUp();
    const kept = [...phone.device.items.keys()].filter((key) => /game:|agreed:|held:|identity/.test(key));
    expect([kept, phone.results.all()]).toEqual([[], {}]);
  });

  test("gets back the moves that the account lacked, when its player signs in again", async () => {
    const { phone, laptop } = await twoDevices(dealOf(1), "D");
    phone.play("D");
    await signOutFrom(laptop);
    await phone.account.checkpoints.catchUp();
    await phone.signIn(await world.newPlayer("Stranger"));
    expect(phone.saves.all()).toEqual([]);
    await phone.account.signOut();
    await phone.signIn(laptop.player.identity);
    await laptop.catchUp();
    expect([unfinished(phone), unfinished(laptop)]).toEqual([["1: D D"], ["1: D D"]]);
  });
});

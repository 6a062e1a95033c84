// What earlier releases left in browsers must open whole. Add a fixture for a new release; never change an old one.
import { describe, expect, test } from "vitest";
import { medalOf } from "../game/medals";
import { Practice } from "../game/practice";
import { unfinishedGames } from "../game/unfinished";
import { dealOf } from "../testing/device";
import { fixture } from "../testing/fixtures";
import { memoryStorage, recordsOn } from "../testing/stand-ins";
import { bonus, today, World, yesterday } from "../testing/world";
import { migrate } from "./migrations";
import { newSave } from "./save";

const world = new World();

const itemsOf = (stored) => new Map(Object.entries(stored).map(([key, record]) => [key, JSON.stringify(record)]));
const dataOf = (stored, names) =>
  Object.entries(stored).flatMap(([key, { data }]) => (names.test(key.replace("pyramid:", "")) ? [data] : []));
const idOf = (slot) => slot.replace(/^(?=\d{4}-)/, "daily-");
const unfinished = (tab) => unfinishedGames(tab).map(({ challenge, deal, log }) => `${challenge ?? deal}: ${log}`);
const event = "sf8ht41r8qcf9x09";

describe.each(["browser/local-storage-v1.json", "browser/local-storage-v1.1.json", "browser-2/local-storage.json"])(
  "%s",
  (name) => {
    const stored = fixture(name);

    test("keeps every game, result, upload, challenge, option and total", () => {
      const tab = world.newDevice(stored);
      const games = [...dataOf(stored, /^save:/), ...dataOf(stored, /^shelf:/).map(({ save }) => save)];
      expect(tab.saves.all()).toHaveLength(games.length);
      for (const game of games) expect(tab.saves.all()).toContainEqual(expect.objectContaining(game));
      const results = dataOf(stored, /^(history|challenge-results)$/).flatMap(Object.entries);
      expect(tab.results.all()).toMatchObject(Object.fromEntries(results.map(([slot, day]) => [idOf(slot), day])));
      const uploads = dataOf(stored, /uploads$/).flat();
      expect(tab.uploads.waiting()).toHaveLength(uploads.length);
      for (const { date, ...upload } of uploads)
        expect(tab.uploads.waiting()).toContainEqual({ challenge: idOf(date), ...upload });
      for (const { deck, goal: _, ...challenge } of dataOf(stored, /^(daily|challenge):/))
        expect(tab.challenges.known(challenge.id ?? idOf(challenge.date))).toMatchObject({
          ...challenge,
          deck: deck.join(" "),
        });
      expect(tab.challenges.firstDate).toBe("2026-01-01");
      expect(tab.stats.all()).toEqual(stored["pyramid:stats"].data);
      expect(tab.stats.ended()).toMatchObject(dataOf(stored, /^free-wins$/).flat());
      expect(tab.settings.get()).toMatchObject(stored["pyramid:settings"]?.data ?? {});
      expect(tab.player.identity).toEqual(stored["pyramid:identity"].data);
      const old = /:(damaged:|save:|shelf:|daily:|checkpoint:|history|challenge-|uploads|free-wins)/;
      expect([...tab.device.items.keys()].filter((key) => old.test(key))).toEqual([]);
    });

    test("is migrated just the same after being cut off at any write", () => {
      const [items, moments] = [itemsOf(stored), []];
      migrate(recordsOn(memoryStorage(items, () => moments.push(new Map(items)))));
      expect(moments.length).toBeGreaterThan(10);
      for (const moment of moments) {
        migrate(recordsOn(memoryStorage(moment)));
        expect(moment).toEqual(items);
      }
    });

    test("loses nothing where storage is full", () => {
      const items = itemsOf(stored);
      const setItem = () => {
        throw new Error("full");
      };
      const records = recordsOn({ ...memoryStorage(items), setItem });
      migrate(records);
      expect([items, records.namesAfter("game:").length > 0]).toEqual([itemsOf(stored), true]);
    });
  },
);

test("a week of play by the third release keeps every record", () => {
  const stored = fixture("browser-3/local-storage.json");
  const tab = world.newDevice(stored);
  const [games, only] = [dataOf(stored, /^game:/), (name) => stored[`pyramid:${name}`].data];
  expect(tab.saves.all()).toHaveLength(games.length);
  expect(tab.saves.all()).toEqual(expect.arrayContaining(games));
  expect(tab.results.all()).toEqual(only("results"));
  expect(tab.uploads.waiting()).toEqual(only("queue"));
  expect(tab.stats.ended()).toEqual(only("ended"));
  expect(tab.settings.get()).toMatchObject(only("settings"));
  expect(tab.player.identity).toEqual(only("identity"));
  expect(new Practice(tab).record.get()).toEqual(only("practice"));
  expect(tab.saves.withMark(newSave(dealOf(17))).assisted).toBe(true);
  for (const { id, par } of dataOf(stored, /^challenge:/)) expect(tab.challenges.known(id).par).toBe(par);
});

describe("a rich copy", () => {
  const stored = fixture("browser-2/local-storage.json");

  test("has the games that were won or given up as ended, and the rest to go back to", async () => {
    const tab = world.newDevice(stored);
    expect(unfinished(tab)).toEqual([
      "1: Kc Kh D D",
      `${event}: D D U`,
      "1: Kc",
      "17: D D D D",
      "617: D D",
      "daily-2026-12-20: D D D",
    ]);
    expect([today, yesterday, bonus].map((id) => tab.saves.get(id).ended)).toEqual(["won", "resigned", "resigned"]);
    await tab.open(dealOf(617), "D");
    expect([tab.session.view.moves, tab.session.save.assisted]).toEqual([3, true]);
    expect(tab.stats.of("classic").played).toBe(stored["pyramid:stats"].data.classic.played);
  });

  test("keeps the medal that an assisted win was given", () => {
    expect(medalOf(world.newDevice(stored).results.on("daily-2026-12-22"))).toBe("perfect");
  });

  test("uploads what waited in both queues, in order", async () => {
    const player = await world.newPlayer();
    const tab = world.newDevice({ ...stored, "pyramid:identity": { version: 1, data: player } });
    await tab.uploads.sendOrFail();
    const resultOf = (id) => world.call(player, "GET", `/me/challenges/${id}/result`);
    expect(await resultOf(today)).toMatchObject({ outcome: "resigned", log: "D", elapsedMs: 98, solvedLater: true });
    expect(await resultOf(bonus)).toMatchObject({ outcome: "resigned", log: "D D" });
    expect(tab.uploads.waiting()).toEqual([]);
  });

  /** An account that holds the checkpoints that the same release stored, but for those of its private challenges. */
  async function accountOfRelease() {
    const player = await world.newPlayer();
    for (const { slot, deal, date, challenge, rules, goal, log } of fixture("browser-2/checkpoints.json"))
      if (!challenge || challenge === bonus)
        await world.call(player, "PUT", `/me/checkpoints/${slot}`, { deal, date, challenge, rules, goal, log });
    await world.call(player, "POST", `/challenges/${yesterday}/results`, { log: "D D", resign: true });
    await world.call(player, "POST", "/me/link-codes");
    return player;
  }

  test("has its account's checkpoints open on a new device", async () => {
    const tab = world.newDevice();
    await tab.signIn(await accountOfRelease());
    expect(unfinished(tab).sort()).toEqual(["1: Kc", "1: Kc Kh D", `${bonus}: D D`, "daily-2026-12-20: D D D"]);
  });

  test("gives its account each game once, the shelved ones too", async () => {
    const player = await accountOfRelease();
    const text = JSON.stringify(stored).replaceAll(stored["pyramid:identity"].data.id, player.id);
    const tab = world.newDevice(JSON.parse(text.replace("example-token", player.token)));
    const before = unfinished(tab).sort();
    await tab.catchUp();
    const { entries } = await world.call(player, "GET", "/me/checkpoints");
    expect(entries.map(({ log }) => log).sort()).toEqual(["D D", "D D D", "D D D D", "Kc", "Kc Kh D D"]);
    expect(unfinished(tab).sort()).toEqual(before);
  });

  test("takes in what a tab of that release writes afterwards", () => {
    const tab = world.newDevice(stored);
    const before = unfinished(tab);
    const writes = (records) => {
      for (const [name, data] of Object.entries(records))
        tab.device.items.set(`pyramid:${name}`, JSON.stringify({ version: 1, data }));
      migrate(tab.records);
    };
    const [free, day] = [stored["pyramid:save:free"].data, stored["pyramid:history"].data["2026-12-21"]];
    writes({ "save:free": { ...free, log: "Kc Kh D D U" } });
    expect(unfinished(tab)).toEqual(["1: Kc Kh D D U", ...before.slice(1)]);
    // It deals another game, and plays on in that.
    for (const log of ["D", "D D"]) writes({ "save:free": { ...free, ...dealOf(5), log, savedAt: free.savedAt + 1 } });
    expect(unfinished(tab)).toEqual(["5: D D", "1: Kc Kh D D U", ...before.slice(1)]);

    const upload = { log: "Kc", resign: false, elapsedMs: 1 };
    writes({
      history: { "2026-12-26": day, "2026-12-24": { ...day, listed: undefined } },
      uploads: [{ date: "2026-12-26", ...upload }],
      stats: { classic: { ...stored["pyramid:stats"].data.classic, played: 8 } },
    });
    expect([tab.results.on("daily-2026-12-26").outcome, tab.results.on(yesterday).outcome]).toEqual([
      "won",
      "resigned",
    ]);
    expect(tab.uploads.waiting().slice(3)).toEqual([{ challenge: "daily-2026-12-26", ...upload }]);
    expect(tab.stats.of("classic").played).toBe(8);
  });
});

test("a signed-in browser keeps its player, history, pending merge and agreed save", async () => {
  const [player, guest] = [await world.newPlayer(), await world.newPlayer("Guest")];
  await world.call(guest, "POST", `/challenges/${today}/results`, { log: await world.winOf(today) });
  await world.call(player, "PUT", "/me/checkpoints/free", { deal: 1, log: "D U" });
  await world.call(player, "POST", "/me/link-codes");
  const values = { PLAYER_ID: player.id, PLAYER_TOKEN: player.token, GUEST_TOKEN: guest.token };
  const tab = world.newDevice(fixture("browser-account/signed-in-1.json", values));
  await tab.open(dealOf(1));
  await tab.catchUp();
  // Only the agreement shows that this save is unchanged, so that the account's is followed unasked.
  expect(tab.session.save).toMatchObject({ log: "D U", assisted: true });
  expect([tab.results.streaks().current, [...tab.records.troubles]]).toEqual([3, []]);
  expect((await world.call(player, "GET", "/me/calendar")).entries).toMatchObject([{ date: "2026-12-25" }]);
});

test("a signed-out browser remembers whose it was", () => {
  const tab = world.newDevice(fixture("browser-account/signed-out-1.json"));
  expect(tab.player.signedOut.get()).toEqual({ name: "Swift Ibis", told: true });
});

test("old records that are damaged are set aside, and the rest are migrated", () => {
  const damaged = {
    "save:2026-12-25": '{"version":1,"data":{"deck":"6c 8d',
    "daily:2026-12-25": '{"version":1,"data":{"deck":[]}}',
    "shelf:1": '{"version":1,"data":{"slot":"free","save":7}}',
    history: "null",
    uploads: '{"version":1,"data":{}}',
  };
  const items = itemsOf(fixture("browser/local-storage-v1.json"));
  for (const [name, text] of Object.entries(damaged)) items.set(`pyramid:${name}`, text);
  const records = recordsOn(memoryStorage(items));
  migrate(records);
  for (const [name, text] of Object.entries(damaged)) expect(items.get(`pyramid:damaged:${name}`)).toBe(text);
  expect([records.namesAfter("game:").length, [...records.troubles]]).toEqual([3, ["damaged"]]);
});

import { afterEach, expect, test, vi } from "vitest";
import { summaryOf } from "../features/results/summary";
import { bonus, today, World, yesterday } from "../testing/world";
import { medalOf } from "./medals";

const world = new World();
afterEach(() => {
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
});

test.each([today, bonus])("a win of %s has its medal before the server's word and after it", async (id) => {
  const tab = world.newDevice();
  await tab.open(id, `D U ${await world.winOf(id)}`);
  const standing = () => [medalOf(tab.results.on(id)), tab.results.streaks().current, tab.session.isExtra];
  const wanted = ["gold", id === today ? 1 : 0, false];
  expect(standing()).toEqual(wanted);
  await tab.uploads.sendOrFail();
  await tab.account.pullHistory();
  expect([standing(), tab.results.on(id).verified.ranked]).toEqual([wanted, true]);
});

test("an assisted win at par earns bronze and no rank, and counts for the streak", async () => {
  const tab = world.newDevice();
  await tab.open(today);
  const win = await world.winOf(today);
  tab.sessions.noteWatched({ ...tab.session.save, log: win });
  tab.play(win);
  expect(medalOf(tab.results.on(today))).toBe("bronze");
  await tab.uploads.sendOrFail();
  expect(tab.results.on(today)).toMatchObject({ assisted: true, inStreak: true, verified: { ranked: false } });
  expect(medalOf(tab.results.on(today))).toBe("bronze");
});

test("after giving up, a win at par is an extra game, and its bronze is shared as a later win", async () => {
  vi.stubGlobal("location", { href: "http://localhost/" });
  vi.stubGlobal("document", { querySelector: () => ({ content: "Pyramid Daily" }) });
  const tab = world.newDevice();
  await tab.open(today, "D");
  tab.session.resign();
  tab.sessions.startAgain(tab.session.save);
  tab.play(await world.winOf(today));
  await tab.uploads.sendOrFail();
  const result = tab.results.on(today);
  expect([result.moves, result.inStreak, tab.session.isExtra]).toEqual([1, true, true]);
  expect(summaryOf(tab.session.challenge, result, 1)).toMatch(/^🔻 Gave up.*\n🥉 Won afterwards/m);
  expect(tab.stats.of("classic")).toMatchObject({ played: 1, won: 0 });
});

test.each([
  [
    "trying again from the review",
    ({ sessions, session }) => sessions.startAgain(session.save, { log: "", assisted: true }),
  ],
  ["restarting", ({ sessions, session }) => sessions.startAgain(session.save)],
  ["playing on", (tab) => tab.play("U")],
])("in Los Angeles, a daily given up at 22:00 and won after its close by %s keeps the streak", async (_, goOn) => {
  vi.stubEnv("TZ", "America/Los_Angeles");
  world.now = Date.parse("2026-12-24T22:00");
  let tab = world.newDevice();
  await tab.open(yesterday, "D");
  expect(tab.results.deadline(yesterday, tab.session.save)).toBe(Date.parse("2027-01-01T04:00"));
  tab.session.resign();
  await tab.uploads.sendOrFail();
  world.now = Date.parse("2026-12-25T08:00");
  tab = tab.reload();
  await tab.open(yesterday);
  goOn(tab);
  tab.play(await world.winOf(yesterday));
  await tab.uploads.sendOrFail();
  const { streak } = await world.call(tab.player.identity, "GET", "/me?today=2026-12-25");
  expect([streak, tab.results.streaks().current]).toEqual([1, 1]);
});

test("a game counts for the day that it began", async () => {
  world.now = Date.parse("2026-12-25T23:58");
  const tab = world.newDevice();
  await tab.open(today, "D U");
  world.now += 300_000;
  tab.play(await world.winOf(today));
  await tab.uploads.sendOrFail();
  expect(tab.results.on(today)).toMatchObject({ playedOn: "2026-12-25", verified: { ranked: true } });
  expect(tab.results.has("daily-2026-12-26")).toBe(false);
});

test("at the two ends of the Earth, one date is one challenge with one board", async () => {
  const players = [];
  for (const [zone, time] of [
    ["Pacific/Kiritimati", "2026-12-25T10:30Z"],
    ["Pacific/Pago_Pago", "2026-12-27T10:30Z"],
  ]) {
    vi.stubEnv("TZ", zone);
    world.now = Date.parse(time);
    const tab = world.newDevice();
    await tab.open(`daily-${tab.today.date}`);
    tab.session.resign();
    await tab.uploads.sendOrFail();
    players.push(tab.results.on("daily-2026-12-26").verified.players);
  }
  expect(players).toEqual([1, 2]);
});

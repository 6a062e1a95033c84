import { afterEach, describe, expect, test, vi } from "vitest";
import { bonus, today, World, yesterday } from "../testing/world";

const world = new World();
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

const isUpload = (request) => /^POST .*\/results$/.test(request);
const uploadsOf = ({ device }) => device.requests.filter(isUpload).map((request) => request.split("/")[2]);
const problem = (status, code, headers = {}) => Response.json({ code, detail: "" }, { status, headers });
const resultOf = (tab, id = today) => world.call(tab.player.identity, "GET", `/me/challenges/${id}/result`);

/** A tab that has a player, and today's daily on its table. Its uploads meet the fate that is given. */
async function tabWhere(fate = (_request) => "answered") {
  const tab = world.newDevice();
  tab.player.become(await world.newPlayer());
  await tab.open(today);
  tab.device.network = (request) => (isUpload(request) ? fate(request) : "answered");
  return tab;
}

test("a resignation goes before the win after it, and one challenge holds up no other", async () => {
  let isDown = true;
  const tab = await tabWhere((request) =>
    isDown && request.includes(today) ? problem(503, "unavailable") : "answered",
  );
  tab.session.resign();
  tab.play(await world.winOf(today));
  await tab.open(bonus, await world.winOf(bonus));
  await tab.uploads.send();
  expect(tab.uploads.waiting().map(({ challenge, resign }) => [challenge, resign])).toEqual([
    [today, true],
    [today, false],
  ]);
  isDown = false;
  await tab.uploads.sendOrFail();
  expect(await resultOf(tab)).toMatchObject({ outcome: "resigned", solvedLater: true });
  expect([(await resultOf(tab, bonus)).outcome, tab.uploads.waiting()]).toEqual(["won", []]);
});

test("an upload whose reply is lost is sent again after a reload, and makes one result", async () => {
  let tab = await tabWhere(() => "reply lost");
  tab.play(await world.winOf(today));
  await tab.uploads.send();
  const { id } = await resultOf(tab);
  tab = tab.reload();
  tab.device.setOffline(false);
  const preceded = vi.fn();
  tab.uploads.preceded.subscribe(preceded);
  await tab.uploads.sendOrFail();
  expect(tab.results.on(today).verified).toMatchObject({ id, ranked: true });
  expect(preceded).not.toHaveBeenCalled();
});

test("a result from another device stands, and the player is told", async () => {
  const [tab, win, preceded] = [await tabWhere(), await world.winOf(today), vi.fn()];
  await world.call(tab.player.identity, "POST", `/challenges/${today}/results`, { log: `D U ${win}` });
  tab.uploads.preceded.subscribe(preceded);
  tab.play(win);
  await tab.uploads.sendOrFail();
  expect([tab.results.on(today).moves, tab.session.isExtra, preceded.mock.calls]).toEqual([56, true, [[today]]]);
});

test("a token that the server has forgotten does not hold up the result", async () => {
  const tab = await tabWhere();
  tab.player.become({ id: "gone", name: "Gone", token: "forgotten" });
  tab.session.resign();
  await tab.uploads.send();
  expect([tab.uploads.waiting(), (await resultOf(tab)).outcome]).toEqual([[], "resigned"]);
});

test("a refusal says why, is not tried again, and leaves the attempt unused", async () => {
  const tab = await tabWhere();
  const win = await world.winOf(today);
  tab.uploads.add(tab.results.finish(tab.session.challenge, { log: "Ks", elapsedMs: 0 }, tab.session.score, "playing"));
  await tab.uploads.send();
  expect(tab.results.on(today).refusal).toContain("still covered");
  expect([uploadsOf(tab), tab.session.isAtStake, tab.results.streaks().current]).toEqual([[today], true, 0]);
  tab.play(win);
  await tab.uploads.sendOrFail();
  expect(tab.results.on(today)).toMatchObject({ outcome: "won", verified: { ranked: true } });
});

describe("while the server is in trouble", () => {
  /** Waits for the try that is under way. */
  const settled = (tab) => tab.inOneTab("uploads", () => new Promise((resolve) => setImmediate(resolve)));

  async function givenUp(fate) {
    const tab = await tabWhere(fate);
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    tab.session.resign();
    await settled(tab);
    return tab;
  }

  async function wait(tab, ms) {
    await vi.advanceTimersByTimeAsync(ms);
    await settled(tab);
  }

  test.each([
    () => new Response("<h1>Bad gateway</h1>", { status: 502 }),
    () => Response.json({ message: "Not Found" }, { status: 404 }),
    () => Response.json({ message: "Bad Request" }, { status: 400 }),
    () => new Response("<title>Sign in to this network</title>"),
    () => problem(429, "rate_limited"),
    () => problem(503, "unavailable"),
    () => "never sent",
  ])("an error without a permanent code is tried again: %#", async (fate) => {
    const tab = await givenUp(fate);
    await wait(tab, 1000);
    expect([uploadsOf(tab).length, tab.uploads.isWaiting(today), tab.results.has(today)]).toEqual([2, true, true]);
  });

  test.each([
    [0, 15_000],
    [1, 30_000],
  ])("it waits as long as it is asked to, and with a chance of %i for %i ms more", async (chance, moreMs) => {
    vi.spyOn(Math, "random").mockReturnValue(chance);
    const tab = await givenUp(() => problem(429, "rate_limited", { "Retry-After": "100" }));
    // Past the sixth failure the ceiling grows no further.
    for (let failures = 0; failures < 6; failures++) await tab.uploads.send();
    await wait(tab, 100_000 + moreMs - 1);
    expect(uploadsOf(tab)).toHaveLength(7);
    await wait(tab, 1);
    expect(uploadsOf(tab)).toHaveLength(8);
  });
});

test("a league's event waits for a device that was signed out to sign in again", async () => {
  const tab = await tabWhere(() => problem(404, "not_found"));
  tab.player.signedOut.set({ name: "Me" });
  tab.uploads.add({ challenge: "event", log: "D", resign: true, elapsedMs: 0 });
  await tab.uploads.send();
  expect(tab.uploads.isWaiting("event")).toBe(true);
  tab.player.become(await world.newPlayer());
  await tab.uploads.send();
  expect(tab.uploads.isWaiting("event")).toBe(false);
});

test("a win during an outage uploads after the close, unranked, and the streak holds", async () => {
  world.now = Date.parse("2026-12-24T12:00");
  let tab = await tabWhere(() => "never sent");
  await tab.open(yesterday, await world.winOf(yesterday));
  world.now = Date.parse("2026-12-25T13:00");
  tab = tab.reload();
  tab.device.setOffline(false);
  await tab.uploads.sendOrFail();
  expect(tab.results.on(yesterday)).toMatchObject({ inStreak: true, verified: { ranked: false } });
  expect((await world.call(tab.player.identity, "GET", "/me?today=2026-12-25")).streak).toBe(1);
});

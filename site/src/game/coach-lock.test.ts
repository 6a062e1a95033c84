import { afterEach, expect, test, vi } from "vitest";
import { dealOf, quickDeal } from "../testing/device";
import { bonus, today, World } from "../testing/world";
import { coachLock } from "./coach-lock";

const world = new World();
afterEach(() => vi.useRealTimers());

const deckOf = async (id) => (await world.server.api("GET", `/challenges/${id}`)).body.deck.join(" ");
const withOtherSuits = (deck) => deck.replace(/[cdhs]/g, (suit) => ({ c: "d", d: "h", h: "s", s: "c" })[suit]);

test.each([today, bonus, "daily-2026-12-26"])(
  "%s locks a pasted deck that plays the same, until its result",
  async (id) => {
    const [tab, deck] = [world.newDevice(), await deckOf(id)];
    const locks = () =>
      Promise.all([deck, withOtherSuits(deck), quickDeal.deck].map((deck) => coachLock(tab, { deck })));
    expect(await locks()).toEqual(["locked", "locked", undefined]);
    await tab.open(id);
    tab.session.resign();
    expect(await locks()).toEqual([undefined, undefined, undefined]);
  },
);

test.each([
  ["slow", () => new Promise(() => {})],
  ["out of reach", () => "never sent"],
  ["slow with the bonus", (request) => (request.includes("bonus") ? new Promise(() => {}) : "never sent")],
])("while the server is %s, a pasted deck stays shut, and a numbered deal does not", async (_, network) => {
  const [tab, deck] = [world.newDevice(), await deckOf(today)];
  tab.device.network = network;
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  const locks = Promise.all([coachLock(tab, { deck }), coachLock(tab, dealOf(1))]);
  await vi.advanceTimersByTimeAsync(3000);
  expect(await locks).toEqual(["unchecked", undefined]);
});

test("with the open challenges at hand, a pasted deck needs no network", async () => {
  const tab = world.newDevice();
  await tab.challenges.fetchOpen();
  tab.device.setOffline(true);
  expect(await coachLock(tab, quickDeal)).toBeUndefined();
});

test("a clock set ahead gets the server's date, and opens no lock", async () => {
  world.now = Date.parse("2027-01-10T12:00");
  const tab = world.newDevice();
  expect([await coachLock(tab, { deck: await deckOf(today) }), tab.today.date]).toEqual(["locked", "2026-12-25"]);
});

test("an event that has only been listed locks the coach on its deal", async () => {
  const [tab, owner] = [world.newDevice(), await world.newPlayer()];
  const league = await world.call(owner, "POST", "/leagues", { name: "Club" });
  await world.call(owner, "POST", "/challenges", { league: league.id, deal: 1 });
  tab.challenges.keep((await world.call(owner, "GET", "/me/challenges")).entries[0]);
  expect(await coachLock(tab, dealOf(1))).toBe("locked");
});

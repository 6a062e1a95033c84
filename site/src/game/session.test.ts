import { afterEach, expect, test, vi } from "vitest";
import { newSave } from "../store/save";
import { quickDeck, quickWin, repeat, split } from "../testing/decks";
import { dealOf, quickDeal, Tab, tabsHear } from "../testing/device";
import { World } from "../testing/world";
import { unfinishedGames } from "./unfinished";

const world = new World({ hasServer: false });
afterEach(() => vi.useRealTimers());

const unfinished = (tab) => unfinishedGames(tab).map(({ deal, log }) => `${deal}: ${log}`);

/** What the dialog New game does. */
async function newGame(tab, deal, log = "") {
  tab.sessions.bringForward(newSave(deal));
  await tab.open(deal, log);
}

test("a reload keeps the game, and more than 4,096 moves can be undone", async () => {
  let tab = world.newDevice();
  await tab.open(quickDeal);
  tab.session.play(`Kc ${repeat(`${repeat("D", 24)} R`, 164)} ${repeat("U", 4098)}`);
  const { view } = tab.session;
  tab = tab.reload();
  await tab.open(quickDeal);
  expect(tab.session.view).toEqual(view);
  tab.play("U U U");
  expect(tab.session.view).toMatchObject({ moves: 8202, cardsLeft: 28, canUndo: false });
});

test.each(["Ks", "#?", "Zz", "4d+", "D,D,D,Ks"])("a log that goes wrong at %s is kept up to there", async (wrong) => {
  const tab = world.newDevice();
  tab.saves.put({ ...newSave(quickDeal), log: `Kc D ${wrong} D` });
  await tab.open(quickDeal);
  expect([tab.saves.all().map(({ log }) => log), [...tab.records.troubles]]).toEqual([["Kc D"], ["damaged"]]);
});

test("after a wipe the game is stored again at the next move", async () => {
  const tab = world.newDevice();
  await tab.open(dealOf(1), "D");
  tab.device.items.clear();
  tab.play("D");
  expect([[...tab.records.troubles], unfinished(tab.reload())]).toEqual([["wiped"], ["1: D D"]]);
});

test.each([
  ["New game", (tab) => newGame(tab, dealOf(2), "D")],
  ["a link", (tab) => tab.open(dealOf(2), "D")],
  ["a new game of the same deal", (tab) => newGame(tab, dealOf(1), "D")],
])("the time spent thinking before %s stays with the game", async (_, leave) => {
  vi.useFakeTimers({ toFake: ["performance"] });
  const tab = world.newDevice();
  await tab.open(dealOf(1), "D");
  const { id } = tab.session.save;
  vi.advanceTimersByTime(6000);
  tab.play("D");
  vi.advanceTimersByTime(15_000);
  await leave(tab);
  vi.advanceTimersByTime(4000);
  tab.sessions.bringForward(tab.saves.get(id));
  await tab.open(dealOf(1));
  expect([tab.session.save.log, tab.session.elapsedMs]).toEqual(["D D", 21_000]);
});

test.each(["D", "D D D", "D D D D", "D U"])("a second attempt that goes %s is a game of its own", async (log) => {
  const tab = world.newDevice();
  await tab.open(dealOf(17), "D D D");
  await newGame(tab, dealOf(17), log);
  expect(tab.session.save.log).toBe(log);
  await newGame(tab, dealOf(2), "D");
  expect(unfinished(tab.reload())).toEqual(["2: D", `17: ${log}`, "17: D D D"]);
});

test("a link resumes its deal's game, and one that is only looked at leaves Free play where it was", async () => {
  const tab = world.newDevice();
  await tab.open(dealOf(1, { goal: "cards:K" }), "Kc");
  await tab.open(dealOf(617), "D D D");
  await tab.open(dealOf(1));
  tab.session.markAssisted();
  expect([tab.session.save.log, tab.saves.latestFree().deal]).toEqual(["", 617]);
  await tab.open(dealOf(1, { goal: "cards:K" }));
  expect(tab.session.progress.lacking).toBe(3);
});

test("a free game that is given up has ended, and playing on from it makes another", async () => {
  let tab = world.newDevice();
  await tab.open(dealOf(1), "D D");
  tab.session.resign();
  tab = tab.reload();
  await tab.open(dealOf(1));
  expect([tab.session.view.moves, tab.session.isUnderWay, unfinished(tab)]).toEqual([2, false, []]);
  tab.play("U");
  expect([unfinished(tab), tab.stats.ended().length, tab.stats.of("classic").played]).toEqual([["1: D D U"], 1, 2]);
});

test("a restart drops the game, but not the moves that another tab has added since", async () => {
  const tab = world.newDevice();
  await tab.open(dealOf(1), "D D");
  tab.sessions.startAgain(tab.session.save);
  expect([tab.session.view.moves, unfinished(tab)]).toEqual([0, []]);
  tab.play("D");
  const seen = tab.session.save;
  await new Tab(tab.device).open(dealOf(1), "D D");
  tab.sessions.startAgain(seen);
  expect(unfinished(tab)).toEqual(["1: D D D"]);
});

test("discarding the game on the table deals it afresh", async () => {
  const tab = world.newDevice();
  await tab.open(dealOf(1), "D D");
  tab.sessions.discard(tab.session.save);
  expect([tab.session.view.moves, tab.session.elapsedMs, unfinished(tab)]).toEqual([0, 0, []]);
});

test("moves in two tabs, by turns, make one game that counts once", async () => {
  const first = world.newDevice();
  const tabs = [first, new Tab(first.device)];
  await first.open(dealOf(2), "D");
  for (const tab of tabs) await tab.open(quickDeal);
  for (const [i, move] of quickWin.split(" ").entries()) tabs[i % 2].play(move);
  await tabsHear();
  expect(tabs.map(({ session }) => session.isWon)).toEqual([true, true]);
  expect(first.stats.of("classic")).toMatchObject({ played: 2, won: 1 });
  first.sessions.startAgain(first.session.save);
  await tabsHear();
  expect(tabs[1].session.save.id).toBe(first.session.save.id);
});

test("two tabs keep two games of one deal apart", async () => {
  const first = world.newDevice();
  const second = new Tab(first.device);
  await first.open(dealOf(1), "D");
  await newGame(second, dealOf(1), "D D D");
  await tabsHear();
  first.play("U");
  expect(unfinished(first).sort()).toEqual(["1: D D D", "1: D U"]);
});

test("limited passes run out, and with three the stock's top is in play", async () => {
  const tab = world.newDevice();
  await tab.open({ deck: quickDeck, rules: "one-pass" }, repeat("D", 24));
  expect(tab.session.play("R")).toMatchObject({ reason: "no_pass_left" });
  await tab.open({ deck: quickDeck, rules: "three-pass" }, `${repeat("D", 6)} 6h+7h 5d+8h`);
  expect(tab.session.view).toMatchObject({ moves: 8, cardsLeft: 27 });
});

test("a win stays unassisted after its review, and later games of the deal under those rules do not", async () => {
  let tab = world.newDevice();
  await tab.open(quickDeal, quickWin);
  tab.sessions.markAssisted(quickDeal);
  tab = tab.reload();
  await tab.open(quickDeal);
  expect([tab.session.isWon, tab.session.save.assisted]).toEqual([true, undefined]);
  tab.sessions.startAgain(tab.session.save);
  tab.play(quickWin);
  expect(tab.stats.of("classic")).toMatchObject({ won: 2, assisted: 1 });
  await tab.open({ ...quickDeal, rules: "one-pass" });
  expect(tab.session.save.assisted).toBeUndefined();
});

test("watching somebody's game of a deal marks it, and watching one's own does not", async () => {
  const tab = world.newDevice();
  const [start] = split(quickWin, 5);
  await tab.open(quickDeal, start);
  tab.sessions.noteWatched({ ...quickDeal, log: start });
  expect(tab.session.save.assisted).toBeUndefined();
  tab.sessions.noteWatched({ ...quickDeal, log: quickWin });
  tab.sessions.noteWatched({ ...dealOf(1), log: "Kc" });
  expect(tab.session.save.assisted).toBe(true);
  await tab.open(dealOf(1));
  expect(tab.session.save.assisted).toBe(true);
});

test("ended games and untouched deals do not pile up, and unfinished ones stay", async () => {
  const tab = world.newDevice();
  await tab.open(dealOf(1), "D");
  for (let deal = 2; deal < 60; deal++) {
    await newGame(tab, dealOf(deal + 100));
    await newGame(tab, dealOf(deal), "D");
    tab.session.resign();
  }
  expect([tab.saves.all().length, unfinished(tab), tab.stats.of("classic").played]).toEqual([52, ["1: D"], 59]);
});

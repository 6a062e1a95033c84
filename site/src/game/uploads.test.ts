import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { localLocks } from "../lib/locks";
import { memoryStorage, saveOf } from "../testing/stand-ins";
import { loadAllWords } from "../text/text";
import { Core, forgetAccountDays } from "./core";
import { scoreOf } from "./results";

await loadAllWords("en");

beforeEach(() => vi.useFakeTimers({ now: new Date("2026-12-25T12:00Z") }));
afterEach(() => vi.useRealTimers());

/** A tab whose server gives each upload the reply that `answer` chooses. */
function tabWith(answer) {
  const [storage, sent] = [memoryStorage(), []];
  const fetch = async (path, { body }) => {
    const upload = { date: path.split("/")[4], ...JSON.parse(body) };
    sent.push(`${upload.date} ${upload.log}`);
    return answer(upload);
  };
  const stores = { localStorage: () => storage, sessionStorage: memoryStorage };
  const core = new Core({ fetch, now: Date.now, inOneTab: localLocks(), engine: undefined, ...stores });
  core.player.become({ id: "me", name: "Me", token: "token" });
  const finish = (date, log, status) => {
    const save = saveOf(1, log, status);
    core.uploads.add(core.results.finish({ slot: date, date, par: 40, daily: {} }, save, scoreOf(save.view), status));
  };
  return { ...core, sent, finish };
}

function accepted({ date, resign }) {
  const score = { outcome: resign ? "resigned" : "won", moves: 0, cardsLeft: 28, par: 40, solvedLater: false };
  return Response.json({ id: "r", date, ...score, ranked: true, rank: 1, players: 1, receivedAt: new Date() });
}

const problem = (status, code, headers = {}) => Response.json({ code, detail: "" }, { status, headers });

test("a resignation goes before the win after it, and one date holds up no other", async () => {
  let isDown = true;
  const tab = tabWith((upload) =>
    isDown && upload.date.endsWith("24") ? problem(503, "unavailable") : accepted(upload),
  );
  tab.finish("2026-12-24", "D", "playing");
  tab.finish("2026-12-24", "Kc", "won");
  tab.finish("2026-12-25", "Kd", "won");
  await vi.advanceTimersByTimeAsync(100);
  expect(new Set(tab.sent)).toEqual(new Set(["2026-12-24 D", "2026-12-25 Kd"]));
  isDown = false;
  await vi.advanceTimersByTimeAsync(30_000);
  expect(tab.sent.slice(-2)).toEqual(["2026-12-24 D", "2026-12-24 Kc"]);
  expect(tab.uploads.waiting()).toEqual([]);
});

test("it waits for as long as the server asks", async () => {
  const tab = tabWith(() => problem(429, "rate_limited", { "Retry-After": "60" }));
  tab.finish("2026-12-25", "Kd", "won");
  await vi.advanceTimersByTimeAsync(60_000);
  expect(tab.sent).toHaveLength(1);
  await vi.advanceTimersByTimeAsync(1100);
  expect(tab.sent).toHaveLength(2);
});

test("a game that the server refuses is dropped, and leaves the day to play", async () => {
  const tab = tabWith(() => problem(422, "not_finished"));
  tab.finish("2026-12-25", "Kd", "won");
  await vi.advanceTimersByTimeAsync(60_000);
  expect([tab.sent.length, tab.uploads.waiting(), tab.results.has("2026-12-25")]).toEqual([1, [], false]);
  expect(tab.results.streaks().current).toBe(0);
});

test("a gateway's own 404 is no refusal", async () => {
  const tab = tabWith(() => new Response("Not found", { status: 404 }));
  tab.finish("2026-12-25", "Kd", "won");
  await vi.advanceTimersByTimeAsync(60_000);
  expect([tab.uploads.isWaiting("2026-12-25"), tab.results.streaks().current]).toEqual([true, 1]);
});

test("a league's event waits for a device that was signed out to sign in again", async () => {
  const tab = tabWith(() => problem(404, "not_found"));
  tab.player.signedOut.set({ name: "Me" });
  tab.uploads.add({ date: "2026-12-25", challenge: "event", log: "D", resign: true, elapsedMs: 0 });
  await vi.advanceTimersByTimeAsync(60_000);
  expect(tab.uploads.isWaiting("event")).toBe(true);
  tab.player.become({ id: "stranger", name: "Stranger", token: "other" });
  await vi.advanceTimersByTimeAsync(60_000);
  expect(tab.uploads.isWaiting("event")).toBe(false);
});

test("leaving an account takes the board that was given up, and not the practice after one", async () => {
  const tab = tabWith(accepted);
  for (const [date, moves] of [
    ["2026-12-24", 0],
    ["2026-12-25", 5],
  ]) {
    const save = saveOf(1, "D");
    tab.saves.put(date, { ...save, view: { ...save.view, moves } });
    tab.finish(date, "D", "playing");
  }
  await vi.advanceTimersByTimeAsync(100);
  forgetAccountDays(tab);
  expect(tab.saves.slots()).toEqual(["2026-12-25"]);
});

// @vitest-environment happy-dom
import { afterEach, expect, test, vi } from "vitest";
import { quickAddress, quickWin, split } from "../../testing/decks";
import { fixture, frozenRecords } from "../../testing/fixtures";
import { nameOf, openPage } from "../../testing/page";

afterEach(() => vi.restoreAllMocks());

const figures = (page, ...labels) => labels.map((label) => page.figure(label));

test("statistics are kept for each rule set, and a reset brings no win back", async () => {
  const page = await openPage("/?deal=1");
  await page.play("D");
  await page.open(quickAddress);
  const [first, rest] = split(quickWin, 1);
  await page.play(`D U ${first}`);
  vi.advanceTimersByTime(90_000);
  await page.play(rest);
  await page.press("Close", "Menu", "Statistics");
  expect(page.dialog.textContent).toMatch(
    /Wins1Average over par\+2.*Played2Won1Win rate50%Fewest moves18Best time1:30/,
  );
  expect(page.dialog.textContent).toContain("this device’s own");
  expect(nameOf(page.all("[role=img]", page.dialog).at(-1))).toBe("Wins by moves. 18: 1");
  await page.press("One pass");
  expect(page.figure("Played")).toBe("0");
  await page.press("Classic", "Reset statistics", "Reset", "Close", "See result", "Close", "Menu", "Statistics");
  expect(figures(page, "Wins", "Played", "Won")).toEqual([undefined, "0", "0"]);
});

test("the dailies are measured apart from free play", async () => {
  const won = { outcome: "won", moves: 60, cardsLeft: 0, par: 60, solvedLater: false, inStreak: true };
  const results = {
    "daily-2026-12-20": { ...won, difficulty: 1, skill: 70 },
    "daily-2026-12-21": { ...won, difficulty: 5, skill: 80, moves: 67 },
    "daily-2026-12-22": { ...won, difficulty: 5, skill: 90, outcome: "resigned", cardsLeft: 3 },
    "daily-2026-12-23": { ...won, difficulty: 1, skill: 100, moves: 62 },
    "daily-2026-12-24": { ...won, difficulty: 1, assisted: true },
  };
  const page = await openPage(quickAddress, { records: { results } });
  await page.play(`D U ${quickWin}`);
  await page.shows("the coach took 16");
  await page.press("Close", "Menu", "Statistics");
  expect(page.figure("Average over par")).toBe("+2");
  await page.press("Dailies");
  expect(figures(page, "Average over par", "Average skill")).toEqual(["+3", "85"]);
  expect(page.dialog.textContent).toContain("Up 20 in your last 2 games");
  expect(page.rows()).toEqual(["Gentle2 of 2+1", "Fiendish1 of 2+7"]);
});

test("a win is measured though its dialog never opened", async () => {
  const page = await openPage(quickAddress);
  const [most, last] = split(quickWin, -1);
  await page.play(most);
  await page.press("Menu");
  page.services.sessions.current.play(last);
  await page.press("Statistics");
  expect(figures(page, "Wins", "Average skill", "Won")).toEqual(["1", "100", "1"]);
});

test("games with a goal are in every count, and set no record", async () => {
  const page = await openPage();
  for (const points of [5, 10]) {
    await page.open(`${quickAddress}&goal=score:${points}`);
    await page.play(split(quickWin, points / 5)[0]);
  }
  await page.press("Close", "Menu", "Statistics");
  expect(figures(page, "Wins", "Played", "Won", "Fewest moves")).toEqual(["2", "2", "2", "–"]);
});

test("the oldest records are folded into totals, which stay the same", async () => {
  const win = { endedAt: 1, isFree: true, isWon: true, rules: "classic", counts: true, elapsedMs: 9 };
  const ended = Array.from({ length: 1000 }, (_, i) => ({ ...win, id: String(i), moves: i ? 40 : 12 }));
  const page = await openPage(quickAddress, { records: { ended } });
  await page.play(quickWin);
  const { stats } = page.services;
  expect(stats.ended()).toHaveLength(1000);
  expect(stats.of("classic")).toMatchObject({ played: 1001, bestMoves: 12, winsByMoves: { 12: 1, 16: 1, 40: 999 } });
});

test.each([
  ["browser/local-storage-v1.json", "browser/statistics-v1.json"],
  ["browser-2/local-storage.json", "browser-2/statistics.json"],
])("%s exports the file that its own release did", async (storage, file) => {
  const page = await openPage("/", { records: frozenRecords(storage) });
  const [made, clicked] = [vi.spyOn(URL, "createObjectURL"), vi.spyOn(HTMLAnchorElement.prototype, "click")];
  clicked.mockReturnValue();
  await page.press("Menu", "Statistics", "Export");
  expect(clicked.mock.contexts[0].download).toBe("pyramid-statistics-2026-12-25.json");
  expect(JSON.parse(await made.mock.calls[0][0].text())).toEqual(fixture(file));
});

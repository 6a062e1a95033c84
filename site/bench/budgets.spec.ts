// The site's budgets. Timings need an idle machine, so these are not among the tests.
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { type Browser, chromium, type Page } from "@playwright/test";
import lighthouse from "lighthouse";
import { chromiumFlags, chromiumPath } from "../tests/support/chromium";
import { quickAddress, quickDeck, quickWin, repeat, split } from "../tests/support/decks";
import { expect, test } from "../tests/support/fixtures";
import { buttonsFor, GamePage } from "../tests/support/game-page";
import { centreOf, phone, store, visitQuietly } from "../tests/support/scenes";
import { type Server, startServer } from "../tests/support/server";
import { budgets, weigh } from "../tests/support/weight";
import { quantile } from "./statistics";

// The browsers here keep the real time, so the server must too.
test.use({ ownServer: { now: new Date().toISOString(), flags: ["--first-date", "2020-01-01"] } });

const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;

for (const theme of ["classic", "reef"]) {
  test(`weight, ${theme}`, async ({ page }) => {
    await visitQuietly(page);
    await store(page, "settings", { theme });
    const { beforeCards, engine } = await weigh(page, "/");
    console.log(`${theme}: ${beforeCards} bytes before the cards, ${engine} bytes of WebAssembly`);
    expect(beforeCards).toBeLessThanOrEqual(budgets.beforeCards);
    expect(engine).toBeLessThanOrEqual(budgets.engine);
  });
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

async function audit(url: string) {
  const port = await freePort();
  const args = [...chromiumFlags, `--remote-debugging-port=${port}`];
  const browser = await chromium.launch({ executablePath: chromiumPath(), args });
  const onlyCategories = ["performance", "accessibility", "best-practices"];
  const report = await lighthouse(url, { port, onlyCategories }).finally(() => browser.close());
  if (!report) throw new Error("Lighthouse gave no report");
  const { categories, audits } = report.lhr;
  const scores = onlyCategories.map((name) => Math.round(100 * (categories[name]?.score ?? 0)));
  const metrics = ["largest-contentful-paint", "total-blocking-time", "cumulative-layout-shift"];
  console.log(`Lighthouse: ${scores.join(", ")};`, metrics.map((id) => `${id} ${audits[id]?.displayValue}`).join(", "));
  return scores;
}

test("Lighthouse, mobile, the median of three first visits", async ({ page, server }) => {
  test.slow();
  // The server compresses each file, and finds the day's deal, when first asked.
  await weigh(page, "/");
  await page.close();
  const runs = [await audit(server.url), await audit(server.url), await audit(server.url)];
  const [performance, ...others] = [0, 1, 2].map((i) =>
    quantile(
      runs.map((scores) => scores[i] ?? 0),
      0.5,
    ),
  );
  expect(performance).toBeGreaterThanOrEqual(95);
  expect(others).toEqual([100, 100]);
});

/** Times each tap from the touch to the frame after it, by the browser's Event Timing, which rounds to 8 ms. */
async function timeTaps(page: Page, names: string[]): Promise<number[]> {
  const longest = await page.evaluateHandle(() => {
    const byTap = new Map<number, number>();
    const note = ({ interactionId: id, duration }: PerformanceEntry & { interactionId?: number }) =>
      id && byTap.set(id, Math.max(byTap.get(id) ?? 0, duration));
    const options = { type: "event", durationThreshold: 16 };
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe(options);
    return byTap;
  });
  for (const name of names) {
    const place = await centreOf(new GamePage(page).button(name));
    await page.waitForTimeout(100);
    await page.touchscreen.tap(...place);
    await page.waitForTimeout(500);
  }
  const reported = await longest.evaluate((byTap) => [...byTap.values()]);
  // The browser leaves out what is quicker than its threshold.
  return names.map((_, i) => reported[i] ?? 16);
}

function summary(times: number[]): string {
  const [median, most, slowest] = [0.5, 0.95, 1].map((share) => quantile(times, share));
  return `${times.length} taps: mean ${mean(times).toFixed(1)} ms, median ${median} ms, 95th percentile ${most} ms, slowest ${slowest} ms`;
}

async function slowDown(page: Page): Promise<void> {
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
}

test("for comparison, a tap on a page that holds one button", async ({ browser }) => {
  const page = await browser.newPage(phone);
  await page.setContent(
    `<meta name="viewport" content="width=device-width"><button onclick="this.append('.')">Tap</button>`,
  );
  await slowDown(page);
  const times = await timeTaps(page, Array(42).fill("Tap"));
  await expect(page.getByRole("button")).toHaveText(`Tap${".".repeat(42)}`);
  console.log(summary(times));
  await page.close();
});

/** Times 42 taps of a game that is `made` moves old. Its save is in the first stored format, which every release opens. */
async function timeGame(browser: Browser, { url }: Server, made: number): Promise<number[]> {
  const page = await browser.newPage({ ...phone, baseURL: url, reducedMotion: "no-preference" });
  const game = new GamePage(page);
  const log = repeat(`${repeat("D", 24)} R`, made / 25);
  await visitQuietly(page);
  await store(page, "save:free", { deck: quickDeck, rules: "classic", log, elapsedMs: 0 });
  await game.open(quickAddress);
  await expect(page.locator("#par")).toHaveText("16");
  await slowDown(page);
  const times = await timeTaps(page, buttonsFor(`${repeat("D D U", 5)} ${split(quickWin, -1)[0]}`));
  await expect(game.moves).toHaveText((made + 30).toLocaleString("en"));
  await page.close();
  return times;
}

for (const made of [0, 4000]) {
  test(`a tap with the CPU slowed 4 times, ${made} moves into a game`, async ({ browser, server }) => {
    const times = await timeGame(browser, server, made);
    console.log(summary(times));
    expect(quantile(times, 0.95)).toBeLessThanOrEqual(50);
  });
}

test("a tap beside an earlier release", async ({ browser, server, ownServer }) => {
  const program = process.env.PYRAMID_EARLIER;
  test.skip(!program, "set PYRAMID_EARLIER to the path of an earlier release's command");
  test.slow();
  const earlier = await startServer({ ...ownServer, program });
  const [now, then]: [number[], number[]] = [[], []];
  try {
    // The two take turns, in an order that favours neither if the machine grows busier.
    for (const each of [earlier, server, server, earlier])
      (each === server ? now : then).push(...(await timeGame(browser, each, 0)));
  } finally {
    await earlier.stop();
  }
  console.log(`this release, ${summary(now)}\nthe earlier, ${summary(then)}`);
  console.log(`ratio of the means: ${(mean(now) / mean(then)).toFixed(2)}`);
  expect(quantile(now, 0.5)).toBeLessThanOrEqual(quantile(then, 0.5));
});

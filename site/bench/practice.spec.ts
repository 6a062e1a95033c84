// Whether the next drill is there at once. Timings need an idle machine, so this is not among the tests.
import type { Drill, Pattern } from "../src/engine/types";
import { stepsToMaster } from "../src/game/practice";
import { patterns } from "../src/store/practice";
import { progressAt } from "../src/testing/drills";
import { engineExports } from "../src/testing/engine";
import { expect, test } from "../tests/support/fixtures";
import { phone, store, visitQuietly } from "../tests/support/scenes";

const [drills, slowdown] = [20, 4];
/** A quick player takes five seconds. A browser cannot slow a worker, so it is given less time instead. */
const thinkMs = 5000 / slowdown;

/**
 * Presses Next, and gives the times until the next drill is in the page and until it is drawn. The first is taken as
 * the focus is about to move, which lays the page out. It gives nothing if the drill misses the next frame.
 */
function timeNext(next: HTMLElement): Promise<[ready: number, drawn: number] | undefined> {
  const [last, words] = [
    document.querySelector(".spread:not([aria-hidden])"),
    document.querySelector(".practice .words") as HTMLElement,
  ];
  let ready = Number.NaN;
  words.focus = (options) => {
    ready = performance.now() - start;
    HTMLElement.prototype.focus.call(words, options);
  };
  const start = performance.now();
  next.click();
  return new Promise((resolve) => {
    requestAnimationFrame(() => {
      if ([null, last].includes(document.querySelector(".spread:not([aria-hidden])"))) resolve(undefined);
      setTimeout(() => resolve([ready, performance.now() - start]));
    });
  });
}

test("the next drill is in the frame after the tap, at level 5 and slowed 4 times", async ({ browser, server }) => {
  test.slow();
  const engine = await engineExports();
  const page = await browser.newPage({ ...phone, baseURL: server.url, locale: "en-GB" });
  const button = (name: string) => page.getByRole("button", { name, exact: true });
  const progress = progressAt(stepsToMaster, 1, true);
  await visitQuietly(page);
  await store(page, "practice", progress);
  await page.goto("/?practice");
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  const answers = Array.from({ length: drills }, (_, number) => {
    return engine.drill(progress.seed, number, patterns[number % patterns.length] as Pattern, 5) as Drill;
  });
  const times: number[][] = [];
  for (const drill of answers) {
    await page.locator(".spread:not([aria-hidden])").waitFor();
    await page.waitForTimeout(thinkMs);
    await button(drill.trap ? "Trap" : "Safe").press("Enter");
    if (drill.trap && drill.pattern !== "deadlock")
      await page.locator(`.spread:not([aria-hidden]) [data-card="${drill.strands[0]}"]`).press("Enter");
    await page.locator('[data-verdict="right"]').waitFor();
    const time = await button("Next").evaluate(timeNext);
    if (time) times.push(time);
  }
  const [ready = [], drawn = []] = [0, 1].map((i) =>
    times.map((time) => Math.round(time[i] ?? 0)).sort((a, b) => a - b),
  );
  console.log(`In the next frame: ${times.length} of ${drills}. Ready in ms: ${ready}. Drawn in ms: ${drawn}.`);
  expect(times).toHaveLength(drills);
  expect(ready[drills / 2]).toBeLessThanOrEqual(1000 / 60);
  await page.close();
});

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

/** Presses Next. It gives the time until the next drill is in the page, or nothing if that misses the next frame. */
function timeNext(next: HTMLElement): Promise<number | undefined> {
  return new Promise((resolve) => {
    const [start, last] = [performance.now(), document.querySelector(".spread")];
    const isThere = () => ![null, last].includes(document.querySelector(".spread"));
    const watcher = new MutationObserver(() => isThere() && resolve(performance.now() - start));
    watcher.observe(document.body, { childList: true, subtree: true });
    requestAnimationFrame(() => resolve(void watcher.disconnect()));
    next.click();
  });
}

test("the next drill is in the frame after the tap, at level 5 and slowed 4 times", async ({ browser, server }) => {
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
  const times: number[] = [];
  for (const drill of answers) {
    await page.locator(".spread").waitFor();
    await page.waitForTimeout(thinkMs);
    await button(drill.trap ? "Trap" : "Safe").press("Enter");
    if (drill.trap && drill.pattern !== "deadlock")
      await page.locator(`.spread [data-card="${drill.strands[0]}"]`).press("Enter");
    await page.locator('[data-verdict="right"]').waitFor();
    const time = await button("Next").evaluate(timeNext);
    if (time !== undefined) times.push(Math.round(time));
  }
  console.log(
    `In the next frame: ${times.length} of ${drills}. Times in ms: ${times.sort((a, b) => a - b).join(" ")}.`,
  );
  expect(times).toHaveLength(drills);
  await page.close();
});

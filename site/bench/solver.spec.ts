// How long a person waits for the solver, beside the hints of an earlier release. A browser cannot slow a worker, so
// the calls that the worker would make go to the page's own copy of the engine.
import { type Browser, expect, test } from "@playwright/test";
import { pyramidSize } from "../src/engine/cards";
import { numberedDeck } from "../src/engine/deal";
import type { Steps } from "../src/engine/types";
import { type Server, startServer } from "../tests/support/server";
import { quantile } from "./statistics";

const [dealsSolved, dealsFollowed, slowdown] = [200, 15, 4];
const program = process.env.PYRAMID_EARLIER;
test.skip(!program, "set PYRAMID_EARLIER to the path of an earlier release's command");
test.setTimeout(900_000);

/** Opens a site, and gives a way to call its engine. A time is the thread's, which other work changes little. */
async function slowedEngine(browser: Browser, server: Server) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(server.url);
  await page.waitForFunction(() => "pyramid" in globalThis);
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  const now = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "ThreadTime")?.value ?? Number.NaN);
  };
  const time = async (expression: string) => {
    const before = await now();
    const { result, exceptionDetails } = await session.send("Runtime.evaluate", { expression, returnByValue: true });
    if (exceptionDetails || result.value.error) throw new Error(`${expression}: ${JSON.stringify(result)}`);
    return { ms: (await now()) - before, answer: result.value };
  };
  // Asking takes the thread some time too, which is no part of the call's.
  const idle: number[] = [];
  while (idle.length < 50) idle.push((await time("({})")).ms);
  return async <Answer>(call: string, ...args: string[]): Promise<{ ms: number; answer: Answer }> => {
    const { ms, answer } = await time(`pyramid.${call}(...${JSON.stringify(args)})`);
    return { ms: ms - quantile(idle, 0.5), answer };
  };
}

let servers: Server[] = [];
test.beforeAll(async () => {
  servers = await Promise.all([startServer(), startServer({ program })]);
});
test.afterAll(() => Promise.all(servers.map((server) => server.stop())));

async function engines(browser: Browser) {
  const [current, earlier] = await Promise.all(servers.map((server) => slowedEngine(browser, server)));
  if (!current || !earlier) throw new Error("a server did not start");
  return { current, earlier };
}

function compare(waits: number[], hints: number[]): void {
  const summary = (times: number[]) => [0.5, 0.95, 1].map((share) => quantile(times, share).toFixed(1)).join(", ");
  const ratio = quantile(waits, 0.95) / quantile(hints, 0.95);
  console.log(`${waits.length} waits: median, 95th percentile and slowest ${summary(waits)} ms`);
  console.log(`the earlier hints: ${summary(hints)} ms; ratio at the 95th percentile ${ratio.toFixed(2)}`);
  expect(ratio).toBeLessThanOrEqual(0.5);
}

for (const rules of ["classic", "three-pass"]) {
  test(`a solution under ${rules}, beside a hint that looks at the stock`, async ({ browser }) => {
    const { current, earlier } = await engines(browser);
    const [waits, hints]: [number[], number[]] = [[], []];
    for (let deal = 1; deal <= dealsSolved; deal++) {
      const solution = await current<Steps>("steps", numberedDeck(deal), rules, "");
      const hint = await earlier<{ movesToWin?: number }>("hint", numberedDeck(deal), rules, "");
      expect(solution.answer.par ?? 0).toBe(hint.answer.movesToWin ?? 0);
      waits.push(solution.ms);
      hints.push(hint.ms);
    }
    compare(waits, hints);
  });

  // A step is all the moves up to the next unseen card, and the hint is only the first of them.
  test(`a step with an unseen stock under ${rules}, beside a fair hint`, async ({ browser }) => {
    const { current, earlier } = await engines(browser);
    const [waits, hints]: [number[], number[]] = [[], []];
    for (let deal = 1; deal <= dealsFollowed; deal++) {
      const cards = numberedDeck(deal).split(" ");
      for (let named = pyramidSize, log = ""; named < cards.length; named++) {
        const { ms, answer } = await current<Steps>("steps", cards.slice(0, named).join(" "), rules, log);
        if (answer.log) {
          waits.push(ms);
          hints.push((await earlier("fairHint", cards.join(" "), rules, log)).ms);
        }
        if (!answer.winnable || !answer.turnsUp) break;
        log = `${log} ${answer.log}`;
      }
    }
    compare(waits, hints);
  });
}

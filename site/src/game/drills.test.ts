// @vitest-environment happy-dom
import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { numberedDeck } from "../engine/deal";
import { engineExports } from "../testing/engine";
import { openPage } from "../testing/page";
import { Drills } from "./drills";

test("a seed gives the drills that the command prints", async () => {
  const { drill } = await engineExports();
  const sum = createHash("sha256");
  for (let i = 0; i < 30; i++) {
    const { deck, log, move, trap } = drill(Math.floor(i / 10), i % 10, "", 0);
    sum.update(`${deck} ${log} ${move} ${trap}\n`);
  }
  // TestASeedAlwaysGivesTheSameDrills has the same digest.
  expect(sum.digest("hex").slice(0, 16)).toBe("42588ad6e8528d50");
});

test("drills that are asked for early are made in turn, and kept", async () => {
  const page = await openPage("/?deal=1");
  const drills = new Drills(page.services);
  const ask = (level: number) => drills.of({ seed: 2 ** 40, pattern: "partners_in_front", level }, 7);
  const asked = [ask(2), ask(3), drills.lessonOn("partners_behind")];
  await page.settle();
  expect(ask(3)).toBe(asked[1]);
  expect(await Promise.all(asked)).toMatchObject([
    { level: 2, pattern: "partners_in_front" },
    { level: 3 },
    { move: "4h+9c", line: ["4s+9c", "4h+9d"], why: { needed: ["9c"] } },
  ]);
});

test("the move that lost a game is a drill, but not while its deal is open", async () => {
  const game = { deck: numberedDeck(31), rules: "classic", log: "5c+8c As+Qs D" };
  const page = await openPage("/?deal=1");
  const drills = new Drills(page.services);
  const found = Promise.all([drills.ofLoss(game), drills.ofLoss({ ...game, log: "5c+8c" })]);
  await page.settle();
  expect(await found).toMatchObject([{ log: "5c+8c", move: "As+Qs", strands: ["Ah"] }, undefined]);
  await page.close();
  const daily = await openPage("/", { deck: game.deck });
  await daily.press("Give up", "Give up");
  expect(await new Drills(daily.services).ofLoss(game)).toBe("open");
});

test("free play deals a winnable game of the grade that its address names", async () => {
  const [page, { grade, winnable }] = [await openPage("/?deal=1"), await engineExports()];
  for (const wanted of [1, 5]) {
    await page.open(`/?deal=&grade=${wanted}`);
    await expect.poll(() => location.search).toMatch(/^\?deal=\d+$/);
    const game = [page.services.sessions.current.save.deck, "classic", ""];
    expect([grade(...game), winnable(...game)]).toEqual([{ grade: wanted }, { outcome: "winnable" }]);
  }
  await page.open("/?deal=&grade=6");
  expect(document.body.textContent).toContain("Grades run from 1 to 5");
});

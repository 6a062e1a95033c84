// @vitest-environment happy-dom
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { quickWin, split } from "../../testing/decks";
import { repository } from "../../testing/engine";
import { openPage } from "../../testing/page";

test("help gives the rules, the pairs, the rule sets with their odds, goals, strategy and answers", async () => {
  const page = await openPage();
  await page.press("Help");
  const texts = (selector) => page.all(selector, page.dialog).map((each) => each.textContent);
  expect(texts("h3")).toEqual([
    "The rules",
    "The pairs",
    "Rule sets",
    "Goals",
    "Strategy",
    "Questions",
    "Keyboard",
    "Read more",
  ]);
  expect(page.all("a", page.dialog).map((link) => link.getAttribute("href"))).toEqual(
    expect.arrayContaining(["rules", "strategy", "api.html"]),
  );
  expect(texts(".pairs li > :nth-child(2)")).toEqual(["1 + 12", "2 + 11", "3 + 10", "4 + 9", "5 + 8", "6 + 7", "13"]);
  const survey = readFileSync(join(repository, "docs", "inside", "difficulty.md"), "utf8");
  const odds = [...survey.matchAll(/^\| `[\w-]+` \| [\d,]+ \| ([\d.]+)%/gm)].map(([, share]) => Math.round(+share));
  expect(texts("td").filter((cell) => cell.endsWith("%"))).toEqual(odds.map((share) => `${share}%`));
  expect(texts("td")).toEqual(expect.arrayContaining(["Card hunt", "Points"]));
  expect(texts("details")[0]).toMatch(/^Can every deal be won\?Every daily can\./);
});

test("a first visit is offered a guided game, which ends in a win and leaves no trace", async () => {
  const page = await openPage();
  await page.press("Show me");
  await page.play("Kc D");
  expect(page.text(".lesson")).toContain("Tap the 4");
  await page.play("9d+4d Kc 5d+8d Ad+Qd D 7d+6d Jd+2h D 2d+Jh 3d+Td");
  expect(page.text(".lesson")).toContain("The rest is yours");
  await page.play("D");
  expect(page.text(".lesson")).toContain("Not that one");
  await page.play(split(quickWin, 7)[1]);
  await page.press("Start playing");
  expect([page.dialog, page.figure("Moves"), page.services.stats.hasPlayed]).toEqual([undefined, "0", false]);

  await page.play("D");
  await page.open("/?deal=1");
  expect(page.text("#message")).toBe("Pair open cards that add up to 13. Kings go alone.");
});

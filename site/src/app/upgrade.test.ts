// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { frozenRecords } from "../testing/fixtures";
import { openPage } from "../testing/page";
import { World } from "../testing/world";

const world = new World({ hasServer: false });

function openWith(name, address) {
  return openPage(address, { device: world.newDevice().device, records: frozenRecords(name) });
}

test("what the first release stored opens with no help from the server", async () => {
  const page = await openWith("browser/local-storage-v1.json", "/?deal=1&rules=three-pass");
  expect(page.text("#deal")).toBe("Deal 1 · Three passes Assisted");
  expect(["Moves", "Cards left", "Passes left", "Time"].map((label) => page.figure(label))).toEqual([
    "5",
    "26",
    "3",
    "1:36",
  ]);
  expect(document.documentElement.dataset.theme).toBe("reef");
  const results = {
    "2026-12-24": /28 cards left.*after 1 move.*unranked/,
    "2026-12-25": /56 moves.*Time1:36Streak1.*Verified/,
    "2026-12-26": /28 cards left.*after 2 moves.*Waiting to upload/,
  };
  for (const [date, result] of Object.entries(results)) {
    await page.open(`/?date=${date}`);
    await page.press("Result");
    await page.shows(result);
  }
  expect(page.text("#notices")).toBe("");
});

test("the games that the second release shelved are in the menu, and resume", async () => {
  const page = await openWith("browser-2/local-storage.json", "/");
  await page.press("Menu", "Free play");
  expect(page.all(".stack li", page.dialog)).toHaveLength(6);
  await page.press("Deal 17");
  expect(page.log).toBe("D D D D");
});

test("a result that the third release stored still stands beside the friend's", async () => {
  const page = await openWith("browser-3/local-storage.json", "/?date=2026-12-14");
  await page.press("Result");
  await page.shows(/You came out ahead.*64 moves.*Ann.*66 moves/);
});

import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, test } from "./support/fixtures";

test("the cards do not wait for the engine, which is fetched until it comes, and early taps are kept", async ({
  game,
  page,
}) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto("/");
  await game.click("6h+7s D");
  await expect(game.card("7s")).toHaveAttribute("aria-pressed", "true");
  await expect(game.moves).toHaveText("0");
  await expect(game.notices).toContainText("has not finished loading");
  await page.unroute("**/*.wasm");
  await page.clock.fastForward(3000);
  await expect(game.moves).toHaveText("2");
  expect((await game.saved()).log).toBe("6h+7s D");
  await expect(game.notices).toBeEmpty();
});

test("a page on another origin imports /engine.js and solves a deal", async ({ page, server }) => {
  const host = createServer((_, reply) => reply.setHeader("Content-Type", "text/html").end("<title>A host</title>"));
  await new Promise<void>((listening) => host.listen(0, "127.0.0.1", listening));
  try {
    await page.goto(`http://localhost:${(host.address() as AddressInfo).port}/`);
    const found = await page.evaluate(async (url) => {
      const { solve, verify } = await (await import(url)).load();
      const { par, log } = solve({ deal: 1 });
      return [
        par,
        verify({ deal: 1, log }).status,
        ["Go", "fs", "process", "pyramid"].filter((name) => name in window),
      ];
    }, `${server.url}/engine.js`);
    expect(found).toEqual([65, "won", []]);
  } finally {
    host.close();
  }
});

// States that several tests start from.
import { expect, type Locator, type Page } from "@playwright/test";
import { solvedDaily } from "./decks";
import type { GamePage } from "./game-page";
import type { Server } from "./server";

export const phone = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };

/** Opens today's daily, wins it after `detour`, and gives the result's dialog. */
export async function winDaily(game: GamePage, server: Server, detour = ""): Promise<Locator> {
  const { win } = await solvedDaily(server);
  await game.open();
  await game.play(`${detour} ${win}`.trim());
  await expect(game.dialog("You won")).toBeVisible();
  return game.dialog("You won");
}

/** Has a new player send a result through the API, and gives it. */
export async function rival(server: Server, name: string, upload: object, date = "2026-12-25") {
  const { token } = (await server.api("POST", "/players", { name })).body;
  const { status, body } = await server.api("POST", `/daily/${date}/results`, upload, token);
  expect(status, name).toBe(201);
  return body;
}

export async function leaderboard(server: Server, date = "2026-12-25") {
  return (await server.api("GET", `/daily/${date}/leaderboard`)).body.entries;
}

/** Writes a record of the browser's storage. The page must be on the site. */
export async function store(page: Page, name: string, data: unknown): Promise<void> {
  const record = [`pyramid:${name}`, JSON.stringify({ version: 1, data })] as const;
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), record);
}

/** Goes to a page of the site that runs no script, from which its storage can be filled. */
export async function visitQuietly(page: Page): Promise<void> {
  await page.goto("/robots.txt");
}

export function press(within: Locator, name: string | RegExp): Promise<void> {
  return within.getByRole("button", { name, exact: true }).click();
}

/** Each card on show, with its state, in dealing order. */
export function cardsOnShow(page: Page): Promise<string[]> {
  return page
    .locator("main .card:enabled")
    .evaluateAll((cards) => cards.map(({ dataset }) => `${dataset.card} ${dataset.state}`));
}

export async function centreOf(locator: Locator): Promise<[number, number]> {
  const box = await locator.boundingBox();
  if (!box) throw new Error(`${locator} is not on show`);
  return [box.x + box.width / 2, box.y + box.height / 2];
}

export async function drag(page: Page, from: Locator, to: [number, number]): Promise<void> {
  await page.mouse.move(...(await centreOf(from)));
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 3 });
  await page.mouse.up();
}

/** Stops the clock by which the page tells a double tap, so that a slow machine's taps are quick ones too. */
export async function makeTapsQuick(page: Page): Promise<void> {
  await (await page.context().newCDPSession(page)).send("Animation.setPlaybackRate", { playbackRate: 0 });
}

/** Taps the upper right of a target, where another card may lie under it, waits for what that brings up, and taps again. */
export async function doubleTap(page: Page, target: Locator, brought?: Locator): Promise<void> {
  await target.click({ trial: true });
  const box = await target.boundingBox();
  const spot = [box.x + 0.75 * box.width, box.y + 0.2 * box.height] as const;
  await makeTapsQuick(page);
  await page.touchscreen.tap(...spot);
  await brought?.waitFor();
  await page.touchscreen.tap(...spot);
}

/** The game of someone who takes the first pair on offer, or else draws, until they have won or are stuck. */
export function greedyLog(game: GamePage, deck: string, rules = "classic"): Promise<string> {
  return game.page.evaluate(
    ([deck, rules]) => {
      const moves: string[] = [];
      for (;;) {
        const { status, legal } = Reflect.get(globalThis, "pyramid").replay(deck, rules, moves.join(" ")).view;
        if (status !== "playing") return moves.join(" ");
        moves.push(legal.find((move: string) => move.length > 1) ?? legal[0]);
      }
    },
    [deck, rules],
  );
}

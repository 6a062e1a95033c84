import type { Locator } from "@playwright/test";
import { solvedDaily } from "../support/decks";
import { expect } from "../support/fixtures";
import type { GamePage } from "../support/game-page";
import type { Server } from "../support/server";

export const [yesterday, today] = ["2026-12-24", "2026-12-25"];

export interface Player {
  id: string;
  name: string;
  token: string;
}

/** A win in par. */
export async function winOf(server: Server, date: string): Promise<string> {
  return (await solvedDaily(server, date)).win;
}

/** Calls a route as a player, and wants it to succeed. */
export async function call(server: Server, { token }: Player, method: string, path: string, body?: unknown) {
  const reply = await server.api(method, path, body, token);
  expect(reply.status, `${method} ${path}: ${reply.body?.detail}`).toBeLessThan(300);
  return reply.body;
}

export async function newPlayer(server: Server, name: string, ...datesWon: string[]): Promise<Player> {
  const player = (await server.api("POST", "/players", { name })).body;
  for (const date of datesWon) await uploadWin(server, player, date);
  return player;
}

/** Wins in two moves over par for each of `detours`. */
export async function uploadWin(server: Server, player: Player, date: string, detours = 0): Promise<void> {
  const log = "D U ".repeat(detours) + (await winOf(server, date));
  await call(server, player, "POST", `/daily/${date}/results`, { log, playedOn: date });
}

export async function linkFor(server: Server, player: Player): Promise<string> {
  return `/#link=${(await call(server, player, "POST", "/me/link-codes")).code}`;
}

/** Makes a browser that has not played one of the player's devices. */
export async function signIn(game: GamePage, server: Server, player: Player, query = ""): Promise<void> {
  await game.open((await linkFor(server, player)).replace("#", `${query}#`));
  await expectSignedIn(game, player.name);
}

export async function expectSignedIn(game: GamePage, name: string): Promise<void> {
  await expect(game.notices).toContainText(`Signed in as ${name}.`);
}

export async function press(within: Locator, name: string | RegExp): Promise<void> {
  await within.getByRole("button", { name }).click();
}

/** Opens one of the account's dialogs, whose title is the start of its button's name. */
/** Lets the moves that are gathering be saved. */
export async function endBatch(game: GamePage): Promise<void> {
  await game.page.clock.fastForward(60_000);
}

/** As when the player comes back to the window after a while. */
export async function comeBack(game: GamePage): Promise<void> {
  await game.page.clock.fastForward(31_000);
  await game.page.evaluate(() => dispatchEvent(new Event("focus")));
}

export async function expectSaved(server: Server, { token }: Player, slot: string, fields: object): Promise<void> {
  const saved = async () => (await server.api("GET", `/me/checkpoints/${slot}`, undefined, token)).body;
  await expect.poll(saved).toMatchObject({ ...fields });
}

/** Collects the page's requests to paths that hold the text, as their methods. */
export function watchRequests(game: GamePage, text: string): string[] {
  const methods: string[] = [];
  game.page.on("request", (request) => request.url().includes(text) && methods.push(request.method()));
  return methods;
}

export async function newLeague(server: Server, name: string, owner: Player, ...members: Player[]) {
  const league = await call(server, owner, "POST", "/leagues", { name });
  for (const member of members) await call(server, member, "POST", "/leagues/join", { inviteCode: league.inviteCode });
  return league;
}

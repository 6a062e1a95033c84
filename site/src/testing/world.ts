// What the devices of one test file share: the real engine, a real server, and the time.
import { execFileSync } from "node:child_process";
import { afterAll, afterEach, beforeAll, beforeEach, expect } from "vitest";
import { command, defaultNow, repository, type Server, startServer } from "../../tests/support/server";
import type { Engine } from "../engine/engine";
import { once } from "../lib/once";
import { dateOfDaily } from "../store/challenge";
import { loadAllWords } from "../text/text";
import { Device, Tab } from "./device";
import { loadEngine } from "./engine";
import type { Page } from "./page";

export const [today, yesterday, bonus] = ["daily-2026-12-25", "daily-2026-12-24", "bonus-2026-12-25"];

/** A name that would run a script if it were taken for HTML. */
export const markup = "<img src=x onerror=f()>";

export interface Player {
  id: string;
  name: string;
  token: string;
}

/** Each of Vitest's workers builds its own, which Go does at once if nothing has changed. */
const program = once(() => {
  const file = `${command}-${process.env.VITEST_POOL_ID}`;
  execFileSync("go", ["build", "-buildvcs=false", "-o", file, "./cmd/pyramid"], { cwd: repository });
  return file;
});

/** Make one at the top of a test file. Every test starts at noon on 25 December 2026. */
export class World {
  server: Server;
  engine: Engine;
  /** The devices' time. The server keeps its own. */
  now: number;

  /** With `isFresh`, each test has a server of its own, and so empty boards. */
  constructor({ hasServer = true, isFresh = false } = {}) {
    const [before, after] = isFresh ? [beforeEach, afterEach] : [beforeAll, afterAll];
    before(async () => {
      if (globalThis.happyDOM) happyDOM.settings.fetch.disableSameOriginPolicy = true;
      await loadAllWords("en");
      this.engine = await loadEngine();
      // No page is asked for, so the sources stand in for a built site.
      if (hasServer)
        this.server = await startServer({ program: program(), flags: ["--site", `${repository}/site/src`] });
    }, 600_000);
    beforeEach(() => {
      this.now = Date.parse(defaultNow);
    });
    after(() => this.server?.stop());
  }

  /** A tab on a device of its own, whose storage starts with these keys. */
  newDevice(stored: Record<string, unknown> = {}): Tab {
    const device = new Device(this);
    device.setOffline(!this.server);
    for (const [key, record] of Object.entries(stored)) device.items.set(key, JSON.stringify(record));
    return new Tab(device);
  }

  async newPlayer(name = "Swift Ibis"): Promise<Player> {
    return (await this.server.api("POST", "/players", { name })).body;
  }

  /** A challenge's win in par. */
  async winOf(id: string, player?: Player): Promise<string> {
    const { deck, rules, goal } = (await this.server.api("GET", `/challenges/${id}`, undefined, player?.token)).body;
    const flags = ["solve", "--json", "--deck", "-", "--rules", rules, "--goal", goal];
    return JSON.parse(this.run(flags, deck.join(" "))).log;
  }

  /** Uploads a win that takes two moves over par for each detour. */
  async win(player: Player, id: string, detours = 0) {
    const log = "D U ".repeat(detours) + (await this.winOf(id, player));
    return this.call(player, "POST", `/challenges/${id}/results`, { log, playedOn: dateOfDaily(id) });
  }

  giveUp(player: Player, id: string) {
    return this.call(player, "POST", `/challenges/${id}/results`, { log: "D", resign: true });
  }

  /** Runs the command, and gives what it prints. */
  run(args: string[], input?: string): string {
    return execFileSync(program(), args, { input, encoding: "utf8" });
  }

  /** Acts as the operator. The server then starts again, so that it answers nothing from memory. */
  async admin(...args: string[]): Promise<string> {
    const printed = this.run(["admin", ...args, "--data", this.server.data]);
    await this.server.restart(defaultNow);
    return printed;
  }

  async linkCode(player: Player): Promise<string> {
    return (await this.call(player, "POST", "/me/link-codes")).code;
  }

  async newLeague(name: string, owner: Player, ...members: Player[]) {
    const league = await this.call(owner, "POST", "/leagues", { name });
    for (const member of members) await this.call(member, "POST", "/leagues/join", { inviteCode: league.inviteCode });
    return league;
  }

  /** Opens the game's page on a new device, which signs in first if it is given a player. It needs happy-dom. */
  async openPage(address = "/", player?: Player): Promise<Page> {
    const tab = this.newDevice();
    if (player) await tab.signIn(player);
    tab.close();
    const { openPage } = await import("./page");
    return openPage(address, { device: tab.device });
  }

  /** Calls a route as a player, and wants it to succeed. */
  async call({ token }: Player, method: string, path: string, body?: unknown) {
    const reply = await this.server.api(method, path, body, token);
    expect(reply.status, `${method} ${path}: ${reply.body?.detail}`).toBeLessThan(300);
    return reply.body;
  }
}

// What the devices of one test file share: the real engine, a real server, and the time.
import { execFileSync } from "node:child_process";
import { afterAll, beforeAll, beforeEach, expect } from "vitest";
import { command, defaultNow, repository, type Server, startServer } from "../../tests/support/server";
import type { Engine } from "../engine/engine";
import { once } from "../lib/once";
import { loadAllWords } from "../text/text";
import { Device, Tab } from "./device";
import { loadEngine } from "./engine";

export const [today, yesterday, bonus] = ["daily-2026-12-25", "daily-2026-12-24", "bonus-2026-12-25"];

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

  constructor({ hasServer = true } = {}) {
    beforeAll(async () => {
      await loadAllWords("en");
      this.engine = await loadEngine();
      // No page is asked for, so the sources stand in for a built site.
      if (hasServer)
        this.server = await startServer({ program: program(), flags: ["--site", `${repository}/site/src`] });
    }, 600_000);
    beforeEach(() => {
      this.now = Date.parse(defaultNow);
    });
    afterAll(() => this.server?.stop());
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
    return JSON.parse(execFileSync(program(), flags, { input: deck.join(" "), encoding: "utf8" })).log;
  }

  /** Calls a route as a player, and wants it to succeed. */
  async call({ token }: Player, method: string, path: string, body?: unknown) {
    const reply = await this.server.api(method, path, body, token);
    expect(reply.status, `${method} ${path}: ${reply.body?.detail}`).toBeLessThan(300);
    return reply.body;
  }
}

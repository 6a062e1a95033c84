// A browser with no page: the site's own core and account, over storage and a network that a test controls.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runInThisContext } from "node:vm";
import { Engine } from "../../src/engine/engine";
import { Account } from "../../src/features/account/account";
import { Core } from "../../src/game/core";
import { localLocks } from "../../src/lib/locks";
import { memoryStorage } from "../../src/testing/stand-ins";
import type { Server } from "../support/server";

/** Runs the WebAssembly that the server gives to browsers. */
export async function engineOf({ url }: Server): Promise<Engine> {
  const goRoot = execFileSync("go", ["env", "GOROOT"], { encoding: "utf8" }).trim();
  runInThisContext(readFileSync(join(goRoot, "lib", "wasm", "wasm_exec.js"), "utf8"));
  const path = (await (await fetch(`${url}/sw.js`)).text()).match(/\/assets\/[\w-]+\.wasm/);
  const go = new globalThis.Go();
  void go.run((await WebAssembly.instantiateStreaming(fetch(`${url}${path}`), go.importObject)).instance);
  const engine = new Engine(async () => globalThis.pyramid);
  await engine.load();
  return engine;
}

export interface World {
  server: Server;
  engine: Engine;
  now(): number;
}

export class Device {
  readonly tabs: Tab[] = [];
  readonly items = new Map<string, string>();
  readonly inOneTab = localLocks();
  /** Decides what becomes of each request. */
  network: () => "answered" | "never sent" | "reply lost" = () => "answered";
  private cookie = "";

  constructor(readonly world: World) {}

  async fetch(path: string, init: RequestInit): Promise<Response> {
    const fate = this.network();
    if (fate === "never sent") throw new TypeError(fate);
    const headers = new Headers(init.headers);
    headers.set("Origin", this.world.server.url);
    if (this.cookie) headers.set("Cookie", this.cookie);
    const reply = await fetch(this.world.server.url + path, { ...init, headers });
    const body = await reply.text();
    this.cookie = reply.headers.getSetCookie()[0]?.split(";")[0] ?? this.cookie;
    if (fate === "reply lost") throw new TypeError(fate);
    return new Response(body || null, reply);
  }
}

export class Tab {
  readonly core: Core;
  readonly account: Account;
  private isClosed = false;

  /** `ownItems` is the tab's session storage, which a reload hands on. */
  constructor(
    readonly device: Device,
    readonly ownItems = new Map<string, string>(),
  ) {
    // As in a browser, other tabs hear of a change a moment later.
    const shared = memoryStorage(device.items, (key) => {
      for (const other of device.tabs) if (other !== this) setImmediate(() => other.core.records.heardOf(key));
    });
    const [own, nowhere] = [memoryStorage(ownItems), memoryStorage()];
    this.core = new Core({
      engine: device.world.engine,
      now: device.world.now,
      inOneTab: device.inOneTab,
      localStorage: () => (this.isClosed ? nowhere : shared),
      sessionStorage: () => (this.isClosed ? nowhere : own),
      fetch: async (path, init) => {
        const reply = !this.isClosed && (await device.fetch(path, init));
        if (!reply || this.isClosed) throw new TypeError("the page has gone");
        return reply;
      },
    });
    this.account = new Account(this.core);
    device.tabs.push(this);
  }

  /** Whatever the tab was in the middle of reaches neither storage nor the server. */
  close(): void {
    this.isClosed = true;
    this.device.tabs.splice(this.device.tabs.indexOf(this), 1);
  }
}

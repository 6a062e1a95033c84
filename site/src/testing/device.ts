// A browser with no page: the site's own core and account, over storage and a network that a test controls.
import { onTestFinished } from "vitest";
import { movesOf } from "../engine/cards";
import { numberedDeck } from "../engine/deal";
import { Account } from "../features/account/account";
import { Core } from "../game/core";
import { localLocks } from "../lib/locks";
import type { NamedDeal } from "../store/save";
import { quickDeck } from "./decks";
import { memoryStorage } from "./stand-ins";
import type { Player, World } from "./world";

/** What becomes of a request. A `Response` is given in the server's place. */
type Fate = "answered" | "never sent" | "reply lost" | Response;

export class Device {
  readonly tabs: Tab[] = [];
  readonly items = new Map<string, string>();
  readonly inOneTab = localLocks();
  /** Each request so far, such as "GET /me". */
  readonly requests: string[] = [];
  network: (request: string) => Fate | Promise<Fate> = () => "answered";
  private cookie = "";

  constructor(readonly world: World) {
    onTestFinished(() => {
      for (const tab of [...this.tabs]) tab.close();
    });
  }

  setOffline(isOffline: boolean): void {
    this.network = () => (isOffline ? "never sent" : "answered");
  }

  async fetch(path: string, init: RequestInit): Promise<Response> {
    const request = `${init.method} ${path.replace("/api/v1", "")}`;
    this.requests.push(request);
    const fate = await this.network(request);
    if (fate instanceof Response) return fate;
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

export class Tab extends Core {
  readonly account = new Account(this);
  /** Whatever the tab was in the middle of reaches neither storage nor the server. */
  readonly close: () => void;

  /** `ownItems` is the tab's session storage, which a reload hands on. */
  constructor(
    readonly device: Device,
    readonly ownItems = new Map<string, string>(),
  ) {
    let isOpen = true;
    // As in a browser, other tabs hear of a change a moment later.
    const shared = memoryStorage(device.items, (key) =>
      setImmediate(() => {
        for (const other of device.tabs) if (other.ownItems !== ownItems) other.records.heardOf(key);
      }),
    );
    const [own, nowhere] = [memoryStorage(ownItems), memoryStorage()];
    super({
      engine: device.world.engine,
      now: () => device.world.now,
      inOneTab: device.inOneTab,
      localStorage: () => (isOpen ? shared : nowhere),
      sessionStorage: () => (isOpen ? own : nowhere),
      fetch: async (path, init) => {
        const reply = isOpen && (await device.fetch(path, init));
        if (!reply || !isOpen) throw new TypeError("the page has gone");
        return reply;
      },
    });
    this.close = () => {
      isOpen = false;
      device.tabs.splice(device.tabs.indexOf(this), 1);
    };
    device.tabs.push(this);
  }

  get session() {
    return this.sessions.current;
  }

  reload(): Tab {
    this.session?.saveClock();
    this.close();
    return new Tab(this.device, this.ownItems);
  }

  /** Opens a challenge by its id, or a free game, and plays a log. */
  async open(game: string | NamedDeal, log = ""): Promise<void> {
    if (typeof game === "string") this.sessions.openChallenge(await this.challenges.get(game));
    else this.sessions.openFree(game);
    this.play(log);
  }

  play(log: string): void {
    for (const move of movesOf(log)) {
      const refusal = this.session.play(move);
      if (refusal) throw new Error(`${move} is refused: ${JSON.stringify(refusal)}`);
    }
  }

  async signIn(player: Player): Promise<void> {
    const { code } = await this.device.world.call(player, "POST", "/me/link-codes");
    const { signIn } = this.account;
    await signIn.accept(await signIn.propose({ linkCode: code }), "merge", this.player.identity?.id);
    await this.catchUp();
  }

  /** What the page does when it loads, and when the player returns to it. */
  async catchUp(): Promise<void> {
    await this.account.signIn.finish();
    await this.account.merges.finish();
    await this.uploads.send();
    if (this.player.identity) await this.account.pullProfile();
    await this.account.checkpoints.catchUp();
  }
}

export function dealOf(deal: number, terms: Partial<NamedDeal> = {}): NamedDeal {
  return { deal, deck: numberedDeck(deal), rules: "classic", ...terms };
}

export const quickDeal: NamedDeal = { deck: quickDeck, rules: "classic" };

/** Lets other tabs hear of what has been stored. */
export function tabsHear(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve));
}

import type { InOneTab } from "../lib/locks";
import { type Source, signal } from "../lib/signal";
import { isFlag } from "../store/checks";
import { type Identity, isIdentity, isSignedOut, type SignedOut } from "../store/identity";
import type { Records, Stored } from "../store/records";
import type { Api, Method, RequestOptions } from "./client";
import { codeOf, ignoreApiError, noneIf, unauthorized } from "./errors";
import type { Schemas } from "./types";

type Credentials = Schemas["Credentials"];

/** The player that this browser acts as, and the requests made as them. There is none until one is needed. */
export class Player {
  /** Fires when anything that is known of the player changes, in any tab. */
  readonly changed: Source;
  /** Fires when this browser becomes another player, or none. */
  readonly replaced = signal();
  /** Fires in the tab that finds that the account has signed this device out, before the player is forgotten. */
  readonly expelled = signal();
  readonly signedOut: Stored<SignedOut>;
  private readonly record: Stored<Identity>;
  /** A choice to stay unnamed that the server has yet to hear. It hears it first, whichever player comes next. */
  private readonly staysUnnamed: Stored<boolean>;

  constructor(
    private readonly api: Api,
    records: Records,
    private readonly inOneTab: InOneTab,
  ) {
    this.record = records.named("identity", isIdentity);
    this.signedOut = records.named("signed-out", isSignedOut);
    this.staysUnnamed = records.named("anonymous", isFlag);
    this.changed = this.record;
    let lastId = this.record.peek()?.id;
    this.record.subscribe(() => {
      if (this.identity?.id === lastId) return;
      lastId = this.identity?.id;
      this.replaced.emit();
    });
  }

  get identity(): Identity | undefined {
    return this.record.get();
  }

  /** Whether the player would keep their games if this device were lost. Only then is it called an account. */
  get hasAccount(): boolean {
    return !!(this.identity?.hasSecondWayIn ?? this.identity?.hasRecoveryKey);
  }

  become(identity: Identity): void {
    if (this.isAnonymous) this.staysUnnamed.set(true);
    this.record.set(identity);
    this.signedOut.clear();
  }

  amend(change: Partial<Identity>): void {
    if (this.identity) this.record.set({ ...this.identity, ...change });
  }

  forget(): void {
    if (this.isAnonymous) this.staysUnnamed.set(true);
    this.record.clear();
  }

  /** Gives this browser's player. The HttpOnly cookie still knows one that storage has lost. */
  async resume(timeoutMs?: number): Promise<Identity | undefined> {
    if (this.identity) return this.identity;
    const held = await this.api
      .request<Credentials | undefined>("POST", "/tokens", { body: { cookie: true }, timeoutMs })
      .catch(noneIf("unauthorized"));
    return held ? this.adopt({ id: held.id, name: held.name, token: held.token }) : this.identity;
  }

  /** Gives this browser's player, and makes one if there is none. */
  async ensure(timeoutMs?: number): Promise<Identity> {
    // A new player would take the cookie's place, so whoever it holds comes first.
    return (
      this.identity ?? this.inOneTab("player", async () => (await this.resume(timeoutMs)) ?? this.create(timeoutMs))
    );
  }

  /** Calls a route that takes a token, making a player if need be. A token that the server has ended is forgotten. */
  async request<Reply = void>(method: Method, path: string, options: RequestOptions = {}): Promise<Reply> {
    const { token, anonymous } = await this.ensure(options.timeoutMs);
    try {
      if (this.staysUnnamed.get()) {
        if (!anonymous)
          await this.api.request("PATCH", "/me", { body: { anonymous: true }, token, timeoutMs: options.timeoutMs });
        this.amend({ anonymous: true });
        this.staysUnnamed.clear();
      }
      return await this.api.request<Reply>(method, path, { ...options, token });
    } catch (error) {
      if (codeOf(error) === "unauthorized") this.loseToken(token);
      throw error;
    }
  }

  /** Like `request`, but it never makes a player, nor gives a reply that was meant for the last one. */
  async ask<Reply = void>(method: Method, path: string, options?: RequestOptions): Promise<Reply> {
    const token = this.identity?.token;
    if (!token) throw unauthorized();
    const reply = await this.request<Reply>(method, path, options);
    if (this.identity?.token !== token) throw unauthorized();
    return reply;
  }

  /** For what anyone may read, and a player may read more of. */
  read<Reply>(path: string, options?: RequestOptions): Promise<Reply> {
    return this.identity ? this.ask("GET", path, options) : this.api.request("GET", path, options);
  }

  /** The entries of one of the player's lists. A browser without a player has none. */
  async list<Entry>(path: string, options?: RequestOptions): Promise<Entry[]> {
    return this.identity ? (await this.ask<{ entries: Entry[] }>("GET", path, options)).entries : [];
  }

  /** Fetches the name, and the ways in that the player has. It also renews the cookie. */
  async refresh(): Promise<void> {
    const { name, signedIn, hasSecondWayIn, hasRecoveryKey, anonymous } = await this.ask<Schemas["Me"]>("GET", "/me");
    this.amend({ name, signedIn, hasSecondWayIn, hasRecoveryKey, anonymous });
  }

  async rename(name: string): Promise<void> {
    const me = await this.request<Schemas["Me"]>("PATCH", "/me", { body: { name } });
    this.amend({ name: me.name });
  }

  get isAnonymous(): boolean {
    return !!(this.staysUnnamed.get() || this.identity?.anonymous);
  }

  /** Going unnamed holds even offline. A first result may be on its way, so this waits for any player being made. */
  async setAnonymous(anonymous: boolean): Promise<void> {
    this.staysUnnamed.set(anonymous);
    if (!(await this.inOneTab("player", () => this.resume()).catch(() => undefined))) return;
    if (anonymous) return this.refresh().catch(ignoreApiError);
    await this.ask("PATCH", "/me", { body: { anonymous } });
    this.amend({ anonymous });
  }

  private async create(timeoutMs?: number): Promise<Identity> {
    const anonymous = this.staysUnnamed.get() || undefined;
    const { id, name, token } = await this.api.request<Credentials>("POST", "/players", {
      body: { anonymous },
      timeoutMs,
    });
    return this.adopt({ id, name, token, anonymous, hasRecoveryKey: false, checkedAt: Date.now() });
  }

  /** A player who signed in meanwhile stays. */
  private adopt(identity: Identity): Identity {
    if (!this.identity) this.record.set(identity);
    return this.identity ?? identity;
  }

  private loseToken(token: string): void {
    const last = this.identity;
    if (last?.token !== token) return;
    if (last.signedIn) this.expelled.emit();
    this.forget();
    if (last.signedIn) this.signedOut.set({ name: last.name });
  }
}

import { Api, type Fetch } from "../../api/client";
import { ApiError, unauthorized } from "../../api/errors";
import type { Schemas } from "../../api/types";
import { signal } from "../../lib/signal";
import type { OuterPage } from "./outer-page";

type Credentials = Schemas["Credentials"];

/** A page that answers with another expired token is not asked again at once. */
const askingIntervalMs = 10_000;

export function isExpiry(error: unknown): boolean {
  return error instanceof ApiError && error.problem?.reason === "expired";
}

/** The user whom the outer page has signed in. Their player's token is held here alone, and is never stored. */
export class HostUser {
  /** Fires when the page's token has come to stand for another player, as after a deletion. */
  readonly replaced = signal();
  private credentials?: Promise<Credentials>;
  private playerId?: string;
  /** A token that has been refused is not sent again. */
  private refusal?: { hostToken?: string; error: ApiError };
  private askedAt = -Infinity;

  constructor(
    private readonly page: OuterPage,
    private readonly send: Fetch,
  ) {}

  /** Trades the page's token for the player's, unless that is at hand. The server checks the page's origin. */
  signIn(): Promise<Credentials> {
    this.credentials ??= this.trade().catch((error) => {
      this.credentials = undefined;
      if (isExpiry(error)) this.askForToken();
      throw error;
    });
    return this.credentials;
  }

  /**
   * Puts the player's token in each request that takes one, and renews it if it has run out. If it cannot be renewed,
   * the request fails as it would offline. So the game waits for the page's next token, and is never sent as a guest's.
   */
  readonly fetch: Fetch = async (path, init) => {
    const headers = new Headers(init.headers);
    if (!headers.has("Authorization")) return this.send(path, init);
    for (let tries = 0; tries < 2; tries++) {
      const used = this.signIn();
      headers.set("Authorization", `Bearer ${(await used).token}`);
      const reply = await this.send(path, { ...init, headers });
      if (reply.status !== 401) return reply;
      if (this.credentials === used) this.credentials = undefined;
    }
    throw unauthorized();
  };

  private async trade(): Promise<Credentials> {
    const [hostToken, { origin }] = [this.page.wishes.token, this.page];
    if (this.refusal && this.refusal.hostToken === hostToken) throw this.refusal.error;
    const credentials = await new Api(this.send)
      .request<Credentials>("POST", "/tokens", { body: { hostToken, origin } })
      .catch((error: ApiError) => {
        if (error.mayPass) throw error;
        this.refusal = { hostToken, error };
        // For the page's developer. The page itself cannot read it.
        console.warn(`<pyramid-daily>: the user-token was refused: ${error.problem?.detail}`);
        throw error;
      });
    this.playerId ??= credentials.id;
    if (credentials.id === this.playerId) return credentials;
    this.replaced.emit();
    throw unauthorized();
  }

  private askForToken(): void {
    if (performance.now() - this.askedAt < askingIntervalMs) return;
    this.askedAt = performance.now();
    this.page.tell("pyramid-token-expired", null);
  }
}

import { ApiError, type Wording } from "./errors";

export type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

export interface RequestOptions {
  body?: unknown;
  token?: string;
  headers?: Record<string, string>;
  timeoutMs?: number;
  /** Lets the request outlive the page. */
  keepalive?: boolean;
  wording?: Wording;
}

export type Fetch = (path: string, init: RequestInit) => Promise<Response>;

/** The server, under /api/v1. */
export class Api {
  constructor(private readonly fetch: Fetch) {}

  /** Gives the reply's JSON, or throws an ApiError. */
  async request<Reply = void>(method: Method, path: string, options: RequestOptions = {}): Promise<Reply> {
    const response = await this.send(method, path, options);
    if (response.status === 204) return undefined as Reply;
    const reply = await response.json().catch(() => undefined);
    if (response.ok && reply) return reply;
    const failure = {
      // A success that is not JSON was cut short, or came from a network's sign-in page.
      status: response.ok ? 0 : response.status,
      problem: typeof reply?.code === "string" && typeof reply.detail === "string" ? reply : undefined,
      retryAfterMs: 1000 * (Number(response.headers.get("Retry-After")) || 0),
    };
    throw new ApiError(failure, options.wording);
  }

  private async send(method: Method, path: string, options: RequestOptions): Promise<Response> {
    const { body, token, timeoutMs = 30_000, keepalive } = options;
    const headers = new Headers(options.headers);
    if (token) headers.set("Authorization", `Bearer ${token}`);
    if (body) headers.set("Content-Type", "application/json");
    try {
      const signal = AbortSignal.timeout(timeoutMs);
      return await this.fetch(`/api/v1${path}`, { method, headers, body: JSON.stringify(body), signal, keepalive });
    } catch {
      throw new ApiError({ status: 0 });
    }
  }
}

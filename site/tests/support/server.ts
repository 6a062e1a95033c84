import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const repository = join(import.meta.dirname, "..", "..", "..");
export const command = join(repository, "site", "generated", "pyramid");

/** Where the clocks of the server and the browser start. The 24th has just closed; the 25th and 26th are open. */
export const defaultNow = "2026-12-25T12:00:00Z";

export interface ServerOptions {
  now?: string;
  /** More flags for `pyramid serve`. */
  flags?: string[];
  /** Another build of the command. */
  program?: string;
}

export interface Reply {
  status: number;
  // biome-ignore lint/suspicious/noExplicitAny: tests read whatever JSON the API gives
  body: any;
}

export interface Server {
  url: string;
  data: string;
  /** Calls a route under /api/v1. */
  api(method: string, path: string, body?: unknown, token?: string): Promise<Reply>;
  /** Starts again on the same address and data, at another time. `meanwhile` runs while it is down. */
  restart(now: string, meanwhile?: () => unknown): Promise<void>;
  stop(): Promise<void>;
}

/** Runs the real `pyramid serve` on a free port, with empty data. */
export async function startServer({
  now = defaultNow,
  flags = [],
  program = command,
}: ServerOptions = {}): Promise<Server> {
  const data = mkdtempSync(join(tmpdir(), "pyramid-test-"));
  const fixed = ["--data", data, "--secret", "example-secret", "--week-from", "off", "--signup-limit", "0", ...flags];
  let running = await serve(program, "0", now, fixed);
  const { url } = running;
  return {
    url,
    data,
    api: (method, path, body, token) => call(`${url}/api/v1${path}`, method, body, token),
    async restart(later, meanwhile) {
      await running.end();
      await meanwhile?.();
      running = await serve(program, new URL(url).port, later, fixed);
    },
    async stop() {
      await running.end();
      rmSync(data, { recursive: true });
    },
  };
}

async function serve(program: string, port: string, now: string, flags: string[]) {
  const child = spawn(program, ["serve", "--addr", `127.0.0.1:${port}`, "--now", now, ...flags]);
  const exited = once(child, "exit");
  let output = "";
  const url = await new Promise<string>((resolve, reject) => {
    child.stderr.on("data", (chunk) => (output += chunk));
    child.stdout.on("data", (chunk) => {
      const address = String(chunk).match(/http:\/\/localhost:\d+/);
      if (address) resolve(address[0]);
    });
    void exited.then(() => reject(new Error(`pyramid serve ended:\n${output}`)));
  });
  const end = async () => {
    child.kill("SIGKILL");
    await exited;
  };
  return { url, end };
}

async function call(url: string, method: string, body: unknown, token?: string): Promise<Reply> {
  const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
  const response = await fetch(url, { method, headers, body: JSON.stringify(body) });
  return { status: response.status, body: await response.json().catch(() => undefined) };
}

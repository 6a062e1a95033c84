import { type BrowserContext, type BrowserContextOptions, test as base, expect } from "@playwright/test";
import { GamePage } from "./game-page";
import { defaultNow, type Server, type ServerOptions, startServer } from "./server";

interface Fixtures {
  /** With `test.use({ ownServer: {} })` each test gets empty boards. Otherwise tests share a server. */
  ownServer: ServerOptions | undefined;
  server: Server;
  game: GamePage;
  /** Opens another browser, as another player or another device. */
  newDevice(options?: BrowserContextOptions & { now?: string }): Promise<GamePage>;
}

/** Starts the browser's clock, and fails the test on a script's error, a breach of policy or a foreign request. */
async function watch(context: BrowserContext, now: string): Promise<() => void> {
  const faults: string[] = [];
  await context.clock.install({ time: now });
  context.on("weberror", (error) => faults.push(String(error.error().stack)));
  context.on("console", (line) => line.text().includes("Content Security Policy") && faults.push(line.text()));
  context.on(
    "request",
    (request) => /^(blob:)?http:\/\/(localhost|127\.0\.0\.1):/.test(request.url()) || faults.push(request.url()),
  );
  return () => expect(faults).toEqual([]);
}

export const test = base.extend<Fixtures, { sharedServer: Server }>({
  ownServer: [undefined, { option: true }],
  sharedServer: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],
  server: async ({ ownServer, sharedServer }, use) => {
    const own = ownServer && (await startServer(ownServer));
    await use(own ?? sharedServer);
    await own?.stop();
  },
  baseURL: ({ server }, use) => use(server.url),
  context: async ({ context, ownServer }, use) => {
    const check = await watch(context, ownServer?.now ?? defaultNow);
    await use(context);
    check();
  },
  game: ({ page }, use) => use(new GamePage(page)),
  newDevice: async ({ browser, server, ownServer }, use) => {
    const opened: [BrowserContext, () => void][] = [];
    await use(async ({ now = ownServer?.now ?? defaultNow, ...options } = {}) => {
      const context = await browser.newContext({ baseURL: server.url, ...options });
      opened.push([context, await watch(context, now)]);
      return new GamePage(await context.newPage());
    });
    await Promise.all(opened.map(([context]) => context.close()));
    for (const [, check] of opened) check();
  },
});

export { expect };

// Firefox and WebKit as the system has them, driven over WebDriver. Playwright can drive only its own builds of those.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { delimiter, join } from "node:path";
import { expect, test } from "@playwright/test";
import { Builder, type WebDriver } from "selenium-webdriver";

export interface Engine {
  name: string;
  /** The programs that must be on the PATH. */
  needs: string[];
  /** Starts the driver on a port of 127.0.0.1. */
  command(port: number): [string, ...string[]];
  /** Only Firefox takes `prefs`. */
  capabilities(prefs: object): Record<string, unknown>;
}

function onPath(program: string): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.map((folder) => join(folder, program)).find(existsSync);
}

const firefox = onPath("firefox-esr") ? "firefox-esr" : "firefox";

/** A proxy that is not there keeps Firefox from calling its maker. It is not used for localhost. */
const noNetwork = { proxyType: "manual", httpProxy: "127.0.0.1:9", sslProxy: "127.0.0.1:9" };

export const engines: Engine[] = [
  {
    name: "Firefox",
    needs: [firefox, "geckodriver"],
    command: (port) => ["geckodriver", "--host=127.0.0.1", `--port=${port}`, "--websocket-port=0"],
    capabilities: (prefs) => ({
      browserName: "firefox",
      proxy: noNetwork,
      "moz:firefoxOptions": {
        binary: onPath(firefox),
        args: ["-headless"],
        prefs: { "ui.prefersReducedMotion": 1, ...prefs },
      },
    }),
  },
  {
    name: "WebKit",
    needs: ["WebKitWebDriver", "xvfb-run"],
    command: (port) => ["xvfb-run", "--auto-servernum", "WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`],
    capabilities: () => ({ browserName: "MiniBrowser" }),
  },
];

async function freePort(): Promise<number> {
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

/** Lends `use` a new browser, and ends all that it started. */
export async function withBrowser(
  engine: Engine,
  use: (browser: WebDriver) => Promise<void>,
  prefs = {},
): Promise<void> {
  const missing = engine.needs.filter((program) => !onPath(program));
  test.skip(missing.length > 0 && !process.env.CI, `not installed: ${missing.join(", ")}`);
  expect(missing).toEqual([]);
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const [program, ...args] = engine.command(port);
  // In a process group of its own, so that the display and the browser end with it.
  const driver = spawn(program, args, { detached: true, stdio: "ignore", env: { ...process.env, LANGUAGE: "en" } });
  try {
    await expect(() => fetch(`${url}/status`)).toPass({ timeout: 30_000, intervals: [100] });
    const browser = await new Builder().usingServer(url).withCapabilities(engine.capabilities(prefs)).build();
    await use(browser).finally(() => browser.quit());
  } finally {
    if (driver.pid && driver.exitCode === null) process.kill(-driver.pid);
  }
}

import { defineConfig } from "@playwright/test";
import { chromiumFlags, chromiumPath } from "./tests/support/chromium";

export default defineConfig({
  globalSetup: "./tests/support/setup.ts",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    launchOptions: { executablePath: chromiumPath(), args: chromiumFlags },
    viewport: { width: 400, height: 720 },
    timezoneId: "UTC",
    locale: "en-GB",
    actionTimeout: 30_000,
    // Tests of motion and of the service worker turn these on.
    reducedMotion: "reduce",
    serviceWorkers: "block",
  },
  projects: [
    { name: "tests", testDir: "tests" },
    { name: "browsers", testDir: "browsers" },
    { name: "budgets", testDir: "bench" },
  ],
});

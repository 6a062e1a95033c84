import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    dir: "src",
    setupFiles: "src/testing/setup.ts",
    // Files share their worker's engine and modules, which take longer to load than most tests do to run.
    isolate: false,
    // The default leaves a core free, which of two is half.
    maxWorkers: "100%",
    // Pages make much short-lived garbage.
    execArgv: ["--max-semi-space-size=64"],
    testTimeout: 60_000,
    // The default, a second, would time the machine. By ten, a game is saved and a save is retried unasked.
    expect: { poll: { timeout: 8000 } },
  },
});

// The real engine, for tests that have no browser.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runInThisContext } from "node:vm";
import { Engine } from "../engine/engine";
import type { Exports } from "../engine/types";
import { once } from "../lib/once";

export const repository = join(import.meta.dirname, "..", "..", "..");

/** Builds the WebAssembly, which Go does at once if nothing has changed, and starts it. */
export const engineExports = once(async (): Promise<Exports> => {
  const env = { ...process.env, GOOS: "js", GOARCH: "wasm", GOFLAGS: "-buildvcs=false" };
  const go = (...args: string[]) => execFileSync("go", args, { cwd: repository, env, encoding: "utf8" }).trim();
  const file = join(repository, "site", "generated", `engine-${process.env.VITEST_POOL_ID}.wasm`);
  go("build", "-o", file, "./site/wasm");
  runInThisContext(readFileSync(join(go("env", "GOROOT"), "lib", "wasm", "wasm_exec.js"), "utf8"));
  const runtime = new Go();
  void runtime.run((await WebAssembly.instantiate(readFileSync(file), runtime.importObject)).instance);
  return globalThis.pyramid;
});

export async function loadEngine(): Promise<Engine> {
  const engine = new Engine(engineExports);
  await engine.load();
  return engine;
}

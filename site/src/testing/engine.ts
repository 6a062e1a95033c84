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
  const env = { ...process.env, GOOS: "js", GOARCH: "wasm", GOFLAGS: "-trimpath -buildvcs=false" };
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

/** The game of someone who takes the first pair on offer, or else draws, until they have won or are stuck. */
export async function greedyLog(deck: string, rules = "classic", start: string[] = []): Promise<string> {
  const { replay } = await engineExports();
  for (const moves = [...start]; ; ) {
    const { status, legal } = replay(deck, rules, moves.join(" ")).view;
    if (status !== "playing") return moves.join(" ");
    moves.push(legal.find((move) => move.length > 1) ?? legal[0]);
  }
}

/** A classic game that ends with no match left. Where greed would win, it draws a few cards first. */
export async function losingLog(deck: string): Promise<string> {
  const { replay } = await engineExports();
  for (let draws = 0; draws < 24; draws++) {
    const log = await greedyLog(deck, "classic", Array(draws).fill("D"));
    if (replay(deck, "classic", log).view.status === "blocked") return log;
  }
  throw new Error("greed always wins this deck");
}

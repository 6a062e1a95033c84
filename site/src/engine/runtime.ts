import "go-runtime";
import { nextTask } from "../lib/schedule";
import type { Exports } from "./types";

/** Starts the WebAssembly, in a page or a worker. */
export async function startRuntime(response: Response | Promise<Response>): Promise<Exports> {
  const go = new Go();
  // Each step is slow on a phone, and a tap or a frame can come between them.
  const module = await WebAssembly.compileStreaming(response);
  await nextTask();
  const instance = await WebAssembly.instantiate(module, go.importObject);
  await nextTask();
  // Go's main has set the global by the time that run first yields, and never returns.
  void go.run(instance);
  return (globalThis as unknown as { pyramid: Exports }).pyramid;
}

// Runs the solver away from the page. See engine/solver.ts for the other end.
import { startRuntime } from "../../engine/runtime";
import type { Question } from "../../engine/solver";

const engine = startRuntime(fetch(ENGINE_URL));

async function answer({ search, args }: Question): Promise<unknown> {
  try {
    const found = Reflect.apply((await engine)[search], undefined, [...args, (share: number) => postMessage(share)]);
    return found ?? { error: "the search ran out of memory" };
  } catch (error) {
    return { error: String(error) };
  }
}

addEventListener("message", async ({ data }: MessageEvent<Question>) => postMessage(await answer(data)));

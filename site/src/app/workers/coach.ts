// Runs the solver away from the page. See engine/solver.ts for the other end.
import { startRuntime } from "../../engine/runtime";
import type { Question } from "../../engine/solver";

const engine = startRuntime(fetch(ENGINE_URL));

async function answer({ search, args, tellsProgress }: Question): Promise<unknown> {
  const tell = tellsProgress ? (share: number) => postMessage(share) : undefined;
  try {
    const found = Reflect.apply((await engine)[search], undefined, [...args, tell]);
    return found ?? { error: "the search ran out of memory" };
  } catch (error) {
    return { error: String(error) };
  }
}

addEventListener("message", async ({ data }: MessageEvent<Question>) => postMessage(await answer(data)));

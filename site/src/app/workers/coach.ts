// Runs the solver away from the page. See engine/solver.ts for the other end.
import { startRuntime } from "../../engine/runtime";
import type { Question } from "../../engine/solver";
import type { Failure, Searches } from "../../engine/types";

const engine = startRuntime(fetch(ENGINE_URL));

async function answer({ search, deck, rules, log, goal }: Question): Promise<Searches[keyof Searches] | Failure> {
  try {
    const found = (await engine)[search](deck, rules, log, goal, (share) => postMessage(share));
    return found ?? { error: "the search ran out of memory" };
  } catch (error) {
    return { error: String(error) };
  }
}

addEventListener("message", async ({ data }: MessageEvent<Question>) => postMessage(await answer(data)));

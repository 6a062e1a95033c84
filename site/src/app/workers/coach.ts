// Runs the solver away from the page. See engine/solver.ts for the other end.
import { startRuntime } from "../../engine/runtime";
import type { Question } from "../../engine/solver";
import type { Exports, Failure, Searches } from "../../engine/types";

const engine = startRuntime(fetch(ENGINE_URL));

function run(exports: Exports, { search, deck, rules, log, goal }: Question): Searches[keyof Searches] | Failure {
  const onProgress = (share: number) => postMessage(share);
  if (search === "blind") return exports.blind(deck, rules, onProgress, goal);
  if (search === "fairReview") return exports.fairReview(deck, rules, log, onProgress, goal);
  return exports[search](deck, rules, log, goal);
}

async function answer(question: Question): Promise<Searches[keyof Searches] | Failure> {
  try {
    return run(await engine, question) ?? { error: "the search ran out of memory" };
  } catch (error) {
    return { error: String(error) };
  }
}

addEventListener("message", async ({ data }: MessageEvent<Question>) => postMessage(await answer(data)));

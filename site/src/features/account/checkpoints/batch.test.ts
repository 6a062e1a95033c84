import { afterEach, expect, test, vi } from "vitest";
import { Batch } from "./batch";

afterEach(() => vi.useRealTimers());

test.each([
  ["a pause", [11], [10]],
  ["steady play", Array(14).fill(9), [60, 123]],
  ["pauses that come often", [11, 21, 21, 21], [10, 70]],
])("with %s, moves are saved within a minute, and no more often", (_, secondsAfterMoves, savedAt) => {
  vi.useFakeTimers();
  const sent = [];
  const batch = new Batch({ longestMs: 60_000, pauseMs: 10_000 }, () => {
    batch.end();
    sent.push(performance.now() / 1000);
  });
  for (const seconds of secondsAfterMoves) {
    batch.add();
    vi.advanceTimersByTime(seconds * 1000);
  }
  expect(sent).toEqual(savedAt);
});

/** How long a move may wait to be saved, and how long a pause sends it sooner. */
export interface Pace {
  longestMs: number;
  pauseMs: number;
}

/**
 * Gathers moves, as each save costs a write. They are sent when the player pauses, but no more often than the longest
 * wait, and no move waits for longer than that.
 */
export class Batch {
  private timer?: ReturnType<typeof setTimeout>;
  private firstMoveAt?: number;
  private sentAt = -Infinity;

  constructor(
    private readonly pace: Pace,
    private readonly send: () => unknown,
  ) {}

  add(): void {
    const [now, { longestMs, pauseMs }] = [performance.now(), this.pace];
    this.firstMoveAt ??= now;
    const due = Math.min(this.firstMoveAt + longestMs, Math.max(now + pauseMs, this.sentAt + longestMs));
    clearTimeout(this.timer);
    this.timer = setTimeout(this.send, due - now);
  }

  /** Call it whenever the moves are sent, for whatever reason. */
  end(): void {
    if (this.firstMoveAt !== undefined) this.sentAt = performance.now();
    this.firstMoveAt = undefined;
    clearTimeout(this.timer);
  }
}

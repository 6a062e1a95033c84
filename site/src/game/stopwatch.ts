/** Time played. It reads a monotonic clock, so changing the device's time does not move it. */
export class Stopwatch {
  private banked = 0;
  private runningSince?: number;

  get elapsedMs(): number {
    return Math.round(this.banked + Math.max(0, performance.now() - (this.runningSince ?? Infinity)));
  }

  set elapsedMs(ms: number) {
    this.banked = ms;
    if (this.runningSince !== undefined) this.runningSince = performance.now();
  }

  run(running: boolean): void {
    this.banked = this.elapsedMs;
    this.runningSince = running ? performance.now() : undefined;
  }
}

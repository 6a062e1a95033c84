import { addDays, dayMs, localDate, localMidnight } from "../lib/dates";
import { signal } from "../lib/signal";

/** The one source of the time and of the player's date, which decides their daily and where their streak ends. */
export class Today {
  /** Fires with the date that has just been left: at midnight, or on flying west over it. */
  readonly turned = signal<string>();
  /** Whole days by which the server has shown this device's clock to be wrong. */
  private correctionMs = 0;
  /** The device's own date, when last looked at. */
  private deviceDate: string;

  constructor(private readonly deviceClock: () => number) {
    this.deviceDate = localDate(deviceClock());
  }

  get now(): number {
    return this.deviceClock() + this.correctionMs;
  }

  get date(): string {
    return localDate(this.now);
  }

  get yesterday(): string {
    return addDays(this.date, -1);
  }

  msUntil(date: string): number {
    return localMidnight(date) - this.now;
  }

  /** Takes the server's date for today, where this device's is one that the server does not deal. */
  correct(serverDate: string): void {
    this.correctionMs += Date.parse(serverDate) - Date.parse(this.date);
  }

  /** Looks whether the date has changed. Timers stop in a sleeping tab, so it is also called when one wakes. */
  check(): void {
    const [last, current] = [this.deviceDate, localDate(this.deviceClock())];
    if (current === last) return;
    const ended = addDays(last, this.correctionMs / dayMs);
    this.deviceDate = current;
    // Any other step than a night's means that the clock has been set, and may be right now.
    if (current !== addDays(last, 1)) this.correctionMs = 0;
    if (this.date !== ended) this.turned.emit(ended);
  }
}

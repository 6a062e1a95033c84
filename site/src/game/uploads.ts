import { ApiError, codeOf, ignoreApiError } from "../api/errors";
import type { Player } from "../api/player";
import type { Problem, Result } from "../api/types";
import type { InOneTab } from "../lib/locks";
import { type Source, signal } from "../lib/signal";
import { listOf } from "../store/checks";
import { isUpload, type Upload } from "../store/daily";
import type { Records, Stored } from "../store/records";
import type { Results } from "./results";

/** Sending the same game again cannot mend these. Any other error may pass, or is a gateway's own. */
const permanentCodes: (Problem["code"] | undefined)[] = [
  "bad_request",
  "bad_date",
  "bad_deck",
  "bad_log",
  "not_found",
  "method_not_allowed",
  "too_large",
  "illegal_move",
  "not_finished",
];

interface Parts {
  records: Records;
  player: Player;
  results: Results;
  inOneTab: InOneTab;
}

/** Finished dailies wait here, across reloads and outages, until the server takes or refuses them. */
export class Uploads {
  readonly changed: Source;
  /** Fires with a date for which the server already had another result. */
  readonly preceded = signal<string>();
  readonly refused = signal<{ date: string; why: string }>();
  private readonly queue: Stored<Upload[]>;
  private failures = 0;
  private retry?: ReturnType<typeof setTimeout>;

  constructor(private readonly parts: Parts) {
    this.queue = parts.records.named("uploads", listOf(isUpload));
    this.changed = this.queue;
  }

  waiting(): Upload[] {
    return this.queue.get() ?? [];
  }

  isWaiting(date: string): boolean {
    return this.waiting().some((upload) => upload.date === date);
  }

  add(upload: Upload): void {
    this.queue.set([...this.waiting(), upload]);
    void this.send();
  }

  /** Sends what is waiting now, and keeps trying if that fails. */
  async send(): Promise<void> {
    if (!this.waiting().length) return;
    try {
      await this.parts.inOneTab("uploads", () => this.drain());
      this.failures = 0;
    } catch (error) {
      clearTimeout(this.retry);
      this.retry = setTimeout(() => this.send(), retryDelay(error, ++this.failures));
    }
  }

  /** Fetches a result's rank, as others have played since it was last heard. If that fails, the last one stands. */
  async refreshRank(date: string): Promise<void> {
    const { player, results } = this.parts;
    if (!player.identity || this.isWaiting(date) || !results.has(date)) return;
    await player.ask<Result>("GET", `/me/results/${date}`).then((result) => results.takeResult(result), ignoreApiError);
  }

  clear(): void {
    this.queue.clear();
  }

  /** A date's games go in order, so that a resignation comes before the win after it. One date holds up no other. */
  private async drain(): Promise<void> {
    const failed = new Map<string, unknown>();
    for (const upload of this.waiting()) {
      if (!failed.has(upload.date)) await this.sendOne(upload).catch((error) => failed.set(upload.date, error));
    }
    for (const error of failed.values()) throw error;
  }

  private async sendOne(upload: Upload): Promise<void> {
    const { player, results } = this.parts;
    const { date, ...body } = upload;
    try {
      results.takeResult(await player.request<Result>("POST", `/daily/${date}/results`, { body, timeoutMs: 8000 }));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.problem?.result) {
        results.takeResult(error.problem.result);
        this.preceded.emit(date);
      } else if (permanentCodes.includes(codeOf(error))) {
        results.refuse(date, error.message);
        this.refused.emit({ date, why: error.message });
      } else {
        throw error;
      }
    }
    const isSent = (other: Upload) => other.date === date && other.log === upload.log && other.resign === upload.resign;
    this.queue.set(this.waiting().filter((other) => !isSent(other)));
  }
}

/** A request that got no answer cost the server nothing, and the network's return is not always announced. */
function retryDelay(error: unknown, attempt: number): number {
  const wasAnswered = error instanceof ApiError && error.status !== 0;
  const ceiling = Math.min(1000 * 2 ** (attempt - 1), wasAnswered ? 30_000 : 6000);
  return (wasAnswered ? error.retryAfterMs : 0) + ceiling * (0.5 + Math.random() / 2);
}

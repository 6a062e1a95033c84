import { ApiError, codeOf, ignoreApiError } from "../api/errors";
import type { Player } from "../api/player";
import type { Problem, Result } from "../api/types";
import type { InOneTab } from "../lib/locks";
import { type Source, signal } from "../lib/signal";
import { isForEveryone } from "../store/challenge";
import type { Records, Stored } from "../store/records";
import { areUploads, type Upload } from "../store/result";
import { challengePath, ownResultPath } from "./challenges";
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

/** Finished games wait here, across reloads and outages, until the server takes or refuses them. */
export class Uploads {
  readonly changed: Source;
  /** Fires with a challenge for which the server already had another result. */
  readonly preceded = signal<string>();
  readonly refused = signal<{ id: string; why: string }>();
  private readonly queue: Stored<Upload[]>;
  private failures = 0;
  private retry?: ReturnType<typeof setTimeout>;

  constructor(private readonly parts: Parts) {
    this.queue = parts.records.named("queue", areUploads);
    this.changed = this.queue;
  }

  waiting(): Upload[] {
    return this.queue.get() ?? [];
  }

  /** The first of a challenge's games that is waiting. */
  waitingFor(id: string): Upload | undefined {
    return this.waiting().find((upload) => upload.challenge === id);
  }

  isWaiting(id: string): boolean {
    return !!this.waitingFor(id);
  }

  add(upload: Upload): void {
    this.queue.set([...this.waiting(), upload]);
    void this.send();
  }

  /** Sends what is waiting now, and keeps trying if that fails. */
  async send(): Promise<void> {
    if (!this.waiting().length) return;
    try {
      await this.sendOrFail();
      this.failures = 0;
    } catch (error) {
      clearTimeout(this.retry);
      this.retry = setTimeout(() => this.send(), retryDelay(error, ++this.failures));
    }
  }

  /** Sends what is waiting, and throws if any of it still is. */
  sendOrFail(): Promise<void> {
    return this.parts.inOneTab("uploads", () => this.drain());
  }

  /** Fetches a result's rank, as others have played since it was last heard. If that fails, the last one stands. */
  async refreshRank(id: string): Promise<void> {
    const { player, results } = this.parts;
    if (!player.identity || this.isWaiting(id) || !results.has(id)) return;
    await player.ask<Result>("GET", ownResultPath(id)).then((result) => results.takeResult(result), ignoreApiError);
  }

  clear(): void {
    this.queue.clear();
  }

  /** A challenge's games go in order, so that a resignation comes before the win after it. One challenge holds up no other. */
  private async drain(): Promise<void> {
    const failed = new Map<string, unknown>();
    for (const upload of this.waiting()) {
      const id = upload.challenge;
      if (!failed.has(id)) await this.sendOne(upload).catch((error) => failed.set(id, error));
    }
    for (const error of failed.values()) throw error;
  }

  private async sendOne(upload: Upload): Promise<void> {
    const { player, results } = this.parts;
    const { challenge: id, ...body } = upload;
    try {
      results.takeResult(
        await player.request<Result>("POST", `${challengePath(id)}/results`, { body, timeoutMs: 8000 }),
      );
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      // A league's event is hidden from the guest that a signed-out device becomes, so it waits for the next sign-in.
      if (codeOf(error) === "not_found" && !isForEveryone(id) && player.signedOut.get()) throw error;
      if (error.problem?.result) {
        results.takeResult(error.problem.result);
        this.preceded.emit(id);
      } else if (permanentCodes.includes(codeOf(error))) {
        results.refuse(id, error.message);
        this.refused.emit({ id, why: error.message });
      } else {
        throw error;
      }
    }
    const isSent = (other: Upload) =>
      other.challenge === id && other.log === upload.log && other.resign === upload.resign;
    this.queue.set(this.waiting().filter((other) => !isSent(other)));
  }
}

/** A request that got no answer cost the server nothing, and the network's return is not always announced. */
function retryDelay(error: unknown, attempt: number): number {
  const wasAnswered = error instanceof ApiError && error.status !== 0;
  const ceiling = Math.min(1000 * 2 ** (attempt - 1), wasAnswered ? 30_000 : 6000);
  return (wasAnswered ? error.retryAfterMs : 0) + ceiling * (0.5 + Math.random() / 2);
}

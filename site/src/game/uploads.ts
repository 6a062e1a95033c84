import { ApiError, codeOf, ignoreApiError } from "../api/errors";
import type { Player } from "../api/player";
import type { Problem, Result } from "../api/types";
import type { InOneTab } from "../lib/locks";
import { anyOf, type Source, signal } from "../lib/signal";
import { listOf } from "../store/checks";
import { isUpload, type Upload } from "../store/daily";
import type { Records, Stored } from "../store/records";
import type { Slot } from "../store/save";
import { challengePath, isForEveryone, ownResultPath } from "./challenges";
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
  readonly refused = signal<{ slot: Slot; why: string }>();
  /** Other challenges have a queue of their own, where an earlier release will not take them for dailies. */
  private readonly queues: Record<"dailies" | "others", Stored<Upload[]>>;
  private failures = 0;
  private retry?: ReturnType<typeof setTimeout>;

  constructor(private readonly parts: Parts) {
    const queue = (name: string) => parts.records.named(name, listOf(isUpload));
    this.queues = { dailies: queue("uploads"), others: queue("challenge-uploads") };
    this.changed = anyOf(this.queues.dailies, this.queues.others);
  }

  waiting(): Upload[] {
    return Object.values(this.queues).flatMap((queue) => queue.get() ?? []);
  }

  /** The first of a challenge's games that is waiting. */
  waitingFor(slot: Slot): Upload | undefined {
    return this.waiting().find((upload) => slotOf(upload) === slot);
  }

  isWaiting(slot: Slot): boolean {
    return !!this.waitingFor(slot);
  }

  add(upload: Upload): void {
    this.amendQueue(upload, (queued) => [...queued, upload]);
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
  async refreshRank(slot: Slot): Promise<void> {
    const { player, results } = this.parts;
    if (!player.identity || this.isWaiting(slot) || !results.has(slot)) return;
    await player.ask<Result>("GET", ownResultPath(slot)).then((result) => results.takeResult(result), ignoreApiError);
  }

  clear(): void {
    for (const queue of Object.values(this.queues)) queue.clear();
  }

  private amendQueue({ challenge }: Upload, change: (queued: Upload[]) => Upload[]): void {
    const queue = challenge ? this.queues.others : this.queues.dailies;
    queue.set(change(queue.get() ?? []));
  }

  /** A challenge's games go in order, so that a resignation comes before the win after it. One challenge holds up no other. */
  private async drain(): Promise<void> {
    const failed = new Map<string, unknown>();
    for (const upload of this.waiting()) {
      const slot = slotOf(upload);
      if (!failed.has(slot)) await this.sendOne(upload).catch((error) => failed.set(slot, error));
    }
    for (const error of failed.values()) throw error;
  }

  private async sendOne(upload: Upload): Promise<void> {
    const { player, results } = this.parts;
    const { date: _, challenge: __, ...body } = upload;
    const slot = slotOf(upload);
    try {
      results.takeResult(
        await player.request<Result>("POST", `${challengePath(slot)}/results`, { body, timeoutMs: 8000 }),
      );
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      // A league's event is hidden from the guest that a signed-out device becomes, so it waits for the next sign-in.
      if (codeOf(error) === "not_found" && !isForEveryone(slot) && player.signedOut.get()) throw error;
      if (error.problem?.result) {
        results.takeResult(error.problem.result);
        this.preceded.emit(slot);
      } else if (permanentCodes.includes(codeOf(error))) {
        results.refuse(slot, error.message);
        this.refused.emit({ slot, why: error.message });
      } else {
        throw error;
      }
    }
    const isSent = (other: Upload) =>
      slotOf(other) === slot && other.log === upload.log && other.resign === upload.resign;
    this.amendQueue(upload, (queued) => queued.filter((other) => !isSent(other)));
  }
}

function slotOf({ challenge, date }: Upload): Slot {
  return challenge ?? date;
}

/** A request that got no answer cost the server nothing, and the network's return is not always announced. */
function retryDelay(error: unknown, attempt: number): number {
  const wasAnswered = error instanceof ApiError && error.status !== 0;
  const ceiling = Math.min(1000 * 2 ** (attempt - 1), wasAnswered ? 30_000 : 6000);
  return (wasAnswered ? error.retryAfterMs : 0) + ceiling * (0.5 + Math.random() / 2);
}

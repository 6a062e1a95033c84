import { ApiError, codeOf, noneIf } from "../../../api/errors";
import type { ReplyOf } from "../../../api/types";
import type { Core } from "../../../game/core";
import { isUnderWay } from "../../../game/unfinished";
import { localLocks } from "../../../lib/locks";
import { signal } from "../../../lib/signal";
import { isUnfinished, type Save } from "../../../store/save";
import { type Checkpoint, draftOf, idOf, saveOf } from "./convert";
import { Reconciler } from "./reconciler";

/** Browsers refuse to carry more than 64 KiB past the closing of a page. */
const longestKeptAliveLog = 30_000;
const mostTries = 3;
/** Less time than this is not worth a write of its own. */
const leastClockMs = 5000;

const listPath = "/me/checkpoints";
const pathOf = (id: string) => `${listPath}/${id}`;

/** Brings this browser's games into step with the account's. ETags settle every race, between tabs as between devices. */
export class CheckpointSync {
  readonly reconciler: Reconciler;
  /** Fires as a round of saving starts. */
  readonly started = signal();
  /** Fires after each exchange, with its error if it failed. */
  readonly exchanged = signal<ApiError | undefined>();
  /** The requests about one game go one at a time, as do those for the list. */
  private readonly inTurn = localLocks();
  /** Stays set until the list has been fetched. */
  private isListWanted = false;

  constructor(private readonly core: Core) {
    this.reconciler = new Reconciler(core);
  }

  /** A player who has never made a way to sign in elsewhere causes no request. */
  get isOn(): boolean {
    return !!this.core.player.identity?.signedIn;
  }

  /** Whether a game has something that the account lacks. A deal that is merely on the table has not. */
  hasUnsavedChanges(save: Save | undefined): save is Save {
    if (!save) return false;
    const { agreements, sessions } = this.core;
    const agreed = agreements.on(save.id);
    if (agreed) {
      const isClockAhead = !save.ended && save.elapsedMs >= (agreed.elapsedMs ?? Infinity) + leastClockMs;
      return agreements.isOwed(save) || isClockAhead;
    }
    // Another device may be playing the challenge that is on the table.
    const isShared = save.id === sessions.current?.challenge?.id && (!!save.ended || !!save.assisted);
    return isShared || isUnderWay(this.core, save);
  }

  /** Fetches the account's games, and sends whatever is unsaved. It never fails: see `exchanged`. */
  catchUp(): Promise<void> {
    this.isListWanted = true;
    return this.saveAll();
  }

  async saveAll(): Promise<void> {
    this.started.emit();
    if (!this.isOn) return;
    // The page may be closing, so the games that are known to be unsaved do not wait for the list.
    await Promise.all([
      this.pushAll(),
      this.isListWanted && this.enqueue(listPath, () => this.pull()).then(() => this.pushAll()),
    ]);
  }

  private pushAll(): Promise<unknown> {
    const unsaved = this.core.saves.all().filter((save) => this.hasUnsavedChanges(save));
    return Promise.all(unsaved.map(({ id }) => this.enqueue(id, () => this.push(id))));
  }

  private enqueue(queue: string, job: () => Promise<void>): Promise<void> {
    return this.inTurn(queue, async () => {
      try {
        if (this.isOn) await job();
        this.exchanged.emit(undefined);
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        this.exchanged.emit(error);
      }
    });
  }

  /** The list has the games in progress. One that is missing from it has ended, or has been lost, so it is asked for. */
  private async pull(): Promise<void> {
    if (!this.isListWanted) return;
    const { saves, agreements, player } = this.core;
    const held = saves.all();
    agreements.prune(held);
    const etags = new Map(held.map(({ id }) => [id, agreements.on(id)?.etag]));
    const listed = await this.list();
    for (const checkpoint of listed) {
      const id = idOf(checkpoint);
      if (checkpoint.etag !== etags.get(id)) await this.reconcile(id, checkpoint, etags.get(id));
    }
    for (const { id } of held.filter(isUnfinished)) {
      if (!etags.get(id) || listed.some((checkpoint) => idOf(checkpoint) === id)) continue;
      await this.reconcile(
        id,
        await player.ask<Checkpoint>("GET", pathOf(id)).catch(noneIf("not_found")),
        etags.get(id),
      );
    }
    this.isListWanted = false;
  }

  /** Oldest first, so that the last to be brought is the latest. */
  private async list(): Promise<Checkpoint[]> {
    const listed: Checkpoint[] = [];
    let cursor: string | undefined;
    do {
      const query = new URLSearchParams({ limit: "100", ...(cursor && { cursor }) });
      const { entries, next } = await this.core.player.ask<ReplyOf<"listCheckpoints">>("GET", `${listPath}?${query}`);
      listed.push(...entries);
      cursor = next;
    } while (cursor);
    return listed.sort((a, b) => Date.parse(a.savedAt) - Date.parse(b.savedAt));
  }

  private async push(id: string): Promise<void> {
    const { saves, agreements, player } = this.core;
    for (let tries = 0; tries < mostTries; tries++) {
      const [save, etag] = [saves.peek(id), agreements.on(id)?.etag];
      if (!this.hasUnsavedChanges(save) || this.reconciler.disputeOf(id)) return;
      // With no ETag it sends no condition, which fills only an empty slot. A CDN may drop `If-None-Match`.
      const headers = etag ? { "If-Match": etag } : undefined;
      const options = { body: draftOf(save), headers, keepalive: save.log.length <= longestKeptAliveLog };
      try {
        return agreements.agree(id, (await player.ask<Checkpoint>("PUT", pathOf(id), options)).etag, save);
      } catch (error) {
        const isStale = codeOf(error) === "stale_checkpoint" || codeOf(error) === "precondition_required";
        if (!(error instanceof ApiError) || !isStale) throw error;
        await this.reconcile(id, error.problem?.checkpoint, etag);
      }
    }
  }

  /** `before` is the ETag that was agreed when the request left. If a tab has moved on since, the reply is old news. */
  private async reconcile(id: string, standing: Checkpoint | undefined, before: string | undefined): Promise<void> {
    const { agreements, player } = this.core;
    const playerId = player.identity?.id;
    // An event is hidden from someone who has left its league.
    const save = standing && (await saveOf(this.core, standing).catch(noneIf("not_found")));
    if (agreements.on(id)?.etag !== before || player.identity?.id !== playerId) return;
    if (!standing) agreements.forget(id);
    else if (!save) agreements.agree(id, standing.etag, undefined);
    else this.reconciler.decide({ etag: standing.etag, save });
  }
}

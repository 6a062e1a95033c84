import { ApiError, codeOf, noneIf } from "../../../api/errors";
import type { Core } from "../../../game/core";
import { isDate } from "../../../lib/dates";
import { signal } from "../../../lib/signal";
import { freeSlots, isUnfinished, type Slot } from "../../../store/save";
import { Agreements, fingerprint } from "./agreements";
import { type Checkpoint, draftOf, saveOf } from "./convert";
import { Reconciler } from "./reconciler";

/** Browsers refuse to carry more than 64 KiB past the closing of a page. */
const longestKeptAliveLog = 30_000;
const mostTries = 3;

const pathOf = (slot: Slot) => `/me/checkpoints/${slot}`;

/** Brings slots into step with the account. ETags settle every race, between tabs as between devices. */
export class CheckpointSync {
  readonly agreements: Agreements;
  readonly reconciler: Reconciler;
  /** Fires as a round of saving starts. */
  readonly started = signal();
  /** Fires after each slot's exchange, with its error if it failed. */
  readonly exchanged = signal<ApiError | undefined>();
  /** A slot's requests go one at a time. */
  private readonly queues = new Map<Slot, Promise<void>>();
  /** The slots that are to be fetched. One stays here until that succeeds. */
  private readonly wanted = new Set<Slot>();

  constructor(private readonly core: Core) {
    this.agreements = new Agreements(core.records, core.player);
    this.reconciler = new Reconciler(core, this.agreements);
  }

  /** A player who has never made a way to sign in elsewhere causes no request. */
  get isOn(): boolean {
    return !!this.core.player.identity?.signedIn;
  }

  /** Whether the slot has something that the account lacks. A deal that is merely on the table has not. */
  hasUnsavedChanges(slot: Slot): boolean {
    const save = this.core.saves.peek(slot);
    return !!save && (!!save.log || !!save.assisted) && fingerprint(save) !== this.agreements.on(slot)?.game;
  }

  /** Fetches some slots, and sends whatever is unsaved. It never fails: see `exchanged`. */
  async saveAll(...toFetch: Slot[]): Promise<void> {
    this.started.emit();
    if (!this.isOn) return;
    for (const slot of toFetch) this.wanted.add(slot);
    const unsaved = this.core.saves.slots().filter((slot) => this.hasUnsavedChanges(slot) && this.isWorthSaving(slot));
    await Promise.all([...new Set([...this.wanted, ...unsaved])].map((slot) => this.enqueue(slot)));
  }

  /** Old challenges that were over before the player signed in stay where they are. */
  private isWorthSaving(slot: Slot): boolean {
    const { sessions, today, results, saves } = this.core;
    const isRecent =
      freeSlots.includes(slot) || slot === sessions.current?.slot || (isDate(slot) && slot >= today.yesterday);
    return isRecent || !!this.agreements.on(slot) || (!results.has(slot) && isUnfinished(saves.peek(slot)));
  }

  private enqueue(slot: Slot): Promise<void> {
    const exchange = () => this.exchange(slot);
    const turn = (this.queues.get(slot) ?? Promise.resolve()).then(exchange, exchange);
    this.queues.set(slot, turn);
    return turn;
  }

  private async exchange(slot: Slot): Promise<void> {
    if (!this.isOn) return;
    try {
      if (this.wanted.has(slot)) await this.pull(slot);
      this.wanted.delete(slot);
      await this.push(slot);
      this.exchanged.emit(undefined);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.exchanged.emit(error);
    }
  }

  private async pull(slot: Slot): Promise<void> {
    const before = this.agreements.on(slot)?.etag;
    const standing = await this.core.player.ask<Checkpoint>("GET", pathOf(slot)).catch(noneIf("not_found"));
    await this.reconcile(slot, standing, before);
  }

  private async push(slot: Slot): Promise<void> {
    for (let tries = 0; tries < mostTries; tries++) {
      if (!this.hasUnsavedChanges(slot) || this.reconciler.disputeOf(slot)) return;
      const etag = this.agreements.on(slot)?.etag;
      try {
        return await this.put(slot, etag);
      } catch (error) {
        const isStale = codeOf(error) === "stale_checkpoint" || codeOf(error) === "precondition_required";
        if (!(error instanceof ApiError) || !isStale) throw error;
        await this.reconcile(slot, error.problem?.checkpoint, etag);
      }
    }
  }

  /** With no ETag it sends no condition, which fills only an empty slot. A CDN may drop `If-None-Match`. */
  private async put(slot: Slot, etag: string | undefined): Promise<void> {
    const save = this.core.saves.peek(slot);
    if (!save) return;
    const headers = etag ? { "If-Match": etag } : undefined;
    const options = { body: draftOf(slot, save), headers, keepalive: save.log.length <= longestKeptAliveLog };
    const saved = await this.core.player.ask<Checkpoint>("PUT", pathOf(slot), options);
    this.agreements.agree(slot, saved.etag, save);
  }

  /** `before` is the ETag that was agreed when the request left. If another tab has moved on, the reply is old news. */
  private async reconcile(slot: Slot, standing: Checkpoint | undefined, before: string | undefined): Promise<void> {
    const playerId = this.core.player.identity?.id;
    const save = standing && (await saveOf(this.core, standing));
    if (this.agreements.on(slot)?.etag !== before || this.core.player.identity?.id !== playerId) return;
    if (!standing) this.agreements.forget(slot);
    else if (!save) this.agreements.agree(slot, standing.etag, undefined);
    else this.reconciler.decide({ slot, etag: standing.etag, save });
  }
}

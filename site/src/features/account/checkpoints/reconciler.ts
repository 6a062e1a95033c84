import { continues, isSameDeal } from "../../../engine/compare";
import type { Core } from "../../../game/core";
import { signal } from "../../../lib/signal";
import { fingerprint } from "../../../store/agreements";
import { isUnfinished, type Save, spareIdOf } from "../../../store/save";
import { compare } from "./compare";

/** The account's copy of a game. */
export interface Theirs {
  etag: string;
  save: Save;
}

/** Decides between this device's copy of a game and the account's, and carries that out. It makes no request. */
export class Reconciler {
  /** Fires with a game's id when its two copies have diverged, have diverged anew, or no longer need a choice. */
  readonly disputeChanged = signal<string>();
  /** Fires when the account brings a game that this browser did not have. */
  readonly brought = signal<Save>();
  /** Fires when a challenge that has no result here turns out to have ended on another device. */
  readonly endedElsewhere = signal();
  /** Neither copy of these is written until the player chooses. After a reload they are found again. */
  private readonly disputes = new Map<string, Theirs>();

  constructor(private readonly core: Core) {
    core.player.replaced.subscribe(() => {
      for (const id of [...this.disputes.keys()]) this.settle(id);
    });
    // Once this device's game has ended there is nothing to choose between: both are kept.
    core.saves.changed.subscribe((id) => core.saves.peek(id)?.ended && this.settle(id));
  }

  disputeOf(id: string): Theirs | undefined {
    return this.disputes.get(id);
  }

  /** The copy that gives way is kept as a game of its own, if it has moves that nobody chose to drop. */
  decide(theirs: Theirs): void {
    const { saves, agreements } = this.core;
    const { save } = theirs;
    const [mine, agreed] = [saves.peek(save.id), agreements.on(save.id)?.game];
    if (!mine) {
      this.bring(theirs);
      return;
    }
    const changed = { mine: fingerprint(mine) !== agreed, theirs: fingerprint(save) !== agreed };
    const winner = compare(mine, save, changed);
    if (winner === "ask") this.dispute(theirs);
    else if (winner === "theirs") this.takeTheirs(theirs, changed.mine || !isSameDeal(mine, save) ? undefined : mine);
    else {
      if (changed.theirs && isUnfinished(save)) saves.keep({ ...save, savedAt: (mine.savedAt ?? 1) - 1 });
      this.keepMine(theirs);
    }
  }

  /** What is left to send goes with the next batch. */
  keepMine({ etag, save }: Theirs): void {
    const { saves } = this.core;
    const mine = saves.peek(save.id);
    // Of two endings, neither replaces the other.
    this.acknowledge({ etag, save: mine?.ended && save.ended ? mine : save });
    if (mine && saves.withMark(mine) !== mine) saves.put(saves.withMark(mine));
  }

  /** This device's copy is kept too, unless it is the one that the player has `dropped`. */
  takeTheirs(theirs: Theirs, dropped?: Save): void {
    const { saves, results } = this.core;
    const { save } = theirs;
    const mine = saves.peek(save.id);
    const isSameLine = !!mine && continues(save, mine);
    // A game that has ended elsewhere does not become this device's latest.
    const savedAt = (save.ended && mine?.savedAt) || save.savedAt;
    const elapsedMs = Math.max(save.elapsedMs, isSameLine && !save.ended ? mine.elapsedMs : 0);
    const isKept = mine && isUnfinished(mine) && !isSameLine && !(dropped && continues(dropped, mine));
    this.acknowledge(theirs);
    if (isKept) saves.keep({ ...mine, id: spareIdOf(mine), savedAt: (mine.savedAt ?? 0) + 1 });
    saves.put(saves.withMark({ ...save, savedAt, elapsedMs, counts: isKept ? undefined : mine?.counts }));
    if (save.ended && save.challenge && !results.has(save.challenge)) this.endedElsewhere.emit();
  }

  private bring(theirs: Theirs): void {
    const { save } = theirs;
    if (!save.log && !save.challenge) return;
    this.takeTheirs(theirs);
    if (isUnfinished(save)) this.brought.emit(save);
  }

  private acknowledge({ etag, save }: Theirs): void {
    this.settle(save.id);
    this.core.agreements.agree(save.id, etag, save);
    if (save.assisted) this.core.saves.markAssisted(save);
  }

  private dispute(theirs: Theirs): void {
    const { id } = theirs.save;
    if (this.disputes.get(id)?.etag === theirs.etag) return;
    this.disputes.set(id, theirs);
    this.disputeChanged.emit(id);
  }

  private settle(id: string): void {
    if (this.disputes.delete(id)) this.disputeChanged.emit(id);
  }
}

import { continues, isSameDeal } from "../../../engine/compare";
import type { Core } from "../../../game/core";
import { isSameScore, scoreOf } from "../../../game/results";
import { signal } from "../../../lib/signal";
import { isUnfinished, type Save, type Slot } from "../../../store/save";
import { type Agreements, fingerprint } from "./agreements";
import { compare } from "./compare";

/** The account's save of a slot. */
export interface Theirs {
  slot: Slot;
  etag: string;
  save: Save;
}

/** Decides between this device's save of a slot and the account's, and carries that out. It makes no request. */
export class Reconciler {
  /** Fires when a slot's two saves have diverged, have diverged anew, or no longer need a choice. */
  readonly disputeChanged = signal<Slot>();
  /** Fires when the account brings an unfinished game of another deal than the slot had. */
  readonly brought = signal<Theirs>();
  /** Fires when another device's restart or choice has put a game on the shelf, and a save of its deal in its place. */
  readonly replaced = signal<{ slot: Slot; last: Save }>();
  /** Fires when the challenge on the table turns out to have been won on another device. */
  readonly wonElsewhere = signal();
  /** Neither save of these is written until the player chooses. After a reload they are found again. */
  private readonly disputes = new Map<Slot, Theirs>();

  constructor(
    private readonly core: Core,
    private readonly agreements: Agreements,
  ) {
    core.player.replaced.subscribe(() => {
      for (const slot of [...this.disputes.keys()]) this.settle(slot);
    });
    // With another deal in the slot there is nothing to choose between: both games are kept.
    core.saves.slotChanged.subscribe((slot) => {
      const [theirs, mine] = [this.disputes.get(slot), core.saves.peek(slot)];
      if (theirs && !(mine && isSameDeal(mine, theirs.save))) this.settle(slot);
    });
  }

  disputeOf(slot: Slot): Theirs | undefined {
    return this.disputes.get(slot);
  }

  decide(theirs: Theirs): void {
    const { slot, save } = theirs;
    const [mine, agreed] = [this.core.saves.peek(slot), this.agreements.on(slot)?.game];
    const changed = { mine: !mine || fingerprint(mine) !== agreed, theirs: fingerprint(save) !== agreed };
    const winner = mine ? compare(mine, save, changed) : "theirs";
    if (winner === "ask") {
      this.dispute(theirs);
      return;
    }
    if (winner === "theirs") this.takeTheirs(theirs);
    else {
      if (changed.theirs) this.core.saves.keep(slot, save);
      this.keepMine(theirs);
    }
    const isOtherDeal = !mine || !isSameDeal(mine, save);
    if (isOtherDeal && changed.theirs && isUnfinished(save)) this.brought.emit(theirs);
    if (!isOtherDeal && winner === "theirs" && isUnfinished(mine) && !continues(save, mine))
      this.replaced.emit({ slot, last: mine });
  }

  /** What is left to send goes with the next batch. */
  keepMine(theirs: Theirs): void {
    const { saves } = this.core;
    const mine = saves.peek(theirs.slot);
    this.acknowledge(theirs);
    if (mine && saves.withMark(mine) !== mine) saves.put(theirs.slot, saves.withMark(mine));
  }

  /** This device's game goes on the shelf, unless it is the one that the player has `dropped`. */
  takeTheirs(theirs: Theirs, dropped?: Save): void {
    const { saves, results, sessions } = this.core;
    const { slot, save } = theirs;
    const mine = saves.peek(slot);
    if (mine && isSameDeal(mine, save) && mine.log === save.log) {
      this.keepMine(theirs);
      return;
    }
    this.acknowledge(theirs);
    if (mine?.assisted) saves.markAssisted(mine);
    saves.put(slot, { ...saves.withMark(save), practice: this.isPractice(theirs) }, dropped);
    if (save.view?.status === "won" && slot === sessions.current?.challenge?.slot && !results.has(slot))
      this.wonElsewhere.emit();
  }

  private acknowledge({ slot, etag, save }: Theirs): void {
    this.settle(slot);
    this.agreements.agree(slot, etag, save);
    if (save.assisted) this.core.saves.markAssisted(save);
  }

  private isPractice({ slot, save: { view } }: Theirs): boolean {
    const day = this.core.results.on(slot);
    const isTheWin = view?.status === "won" && !!day && isSameScore(day, scoreOf(view));
    return this.core.results.has(slot) && !isTheWin;
  }

  private dispute(theirs: Theirs): void {
    if (this.disputes.get(theirs.slot)?.etag === theirs.etag) return;
    this.disputes.set(theirs.slot, theirs);
    this.disputeChanged.emit(theirs.slot);
  }

  private settle(slot: Slot): void {
    if (this.disputes.delete(slot)) this.disputeChanged.emit(slot);
  }
}

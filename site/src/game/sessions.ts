import { isSameDeal } from "../engine/compare";
import type { Deal, Game } from "../engine/types";
import { signal, type Unsubscribe } from "../lib/signal";
import { freeSlotOf, isUnfinished, type NamedDeal, newSave, type Save } from "../store/save";
import type { Challenge } from "./challenges";
import { Session, type SessionChange, type SessionParts } from "./session";

/** `dealt` is another game, and `cleared` is none. */
export type Change = SessionChange | { kind: "dealt" | "cleared" };

/** Holds the one session that a tab is playing, and finds the saved game for each deal that is opened. */
export class Sessions {
  readonly changed = signal<Change>();
  private session?: Session;
  private unsubscribe?: Unsubscribe;
  private isPaused = false;

  constructor(private readonly parts: SessionParts) {
    parts.saves.slotChanged.subscribe((slot) => slot === this.session?.slot && this.session.catchUp());
  }

  get current(): Session | undefined {
    return this.session;
  }

  openChallenge(challenge: Challenge): void {
    this.end();
    this.begin(this.parts.saves.gameOf(challenge.slot, challenge) ?? newSave(challenge), challenge);
  }

  /** Resumes a free deal's game, or deals it. An unfinished game of another deal keeps the slot until a move is made. */
  openFree(deal: NamedDeal): void {
    const { saves } = this.parts;
    this.end();
    const slot = freeSlotOf(deal);
    const [resumed, held] = [saves.gameOf(slot, deal), saves.get(slot)];
    const save = resumed ?? saves.withMark(newSave(deal));
    if (resumed ? resumed !== held : !isUnfinished(held)) saves.put(slot, save);
    this.begin(save);
  }

  /** Drops a game, as the player has chosen to, for a new one on the same cards. It may start part of the way in. */
  startAgain(dropped: Game, from: Pick<Save, "log" | "assisted"> = { log: "" }): void {
    const { session } = this;
    if (!session) return;
    const { engine, saves } = this.parts;
    this.end();
    // A daily's date of play outlives a restart: the streak may depend on it.
    const playedOn = session.daily && session.save.playedOn;
    const save = { ...newSave(session.save), assisted: session.save.assisted, playedOn, ...from };
    saves.put(session.slot, { ...save, view: engine.viewOf(save) }, dropped);
    this.begin(save, session.challenge);
  }

  /** Notes that the player has seen advice on a deal. A win that is on the table was earned without it, and stays so. */
  markAssisted(deal: Deal): void {
    const { session } = this;
    if (session && !session.isWon && isSameDeal(session.save, deal)) session.markAssisted();
    else this.parts.saves.markAssisted(deal);
  }

  clear(): void {
    this.end();
    this.changed.emit({ kind: "cleared" });
  }

  /** Stops the clock of this game and of any that follows, or lets it run. */
  pause(isPaused: boolean): void {
    this.isPaused = isPaused;
    this.session?.pause(isPaused);
  }

  private begin(save: Save, challenge?: Challenge): void {
    this.session = new Session(this.parts, save, challenge);
    this.session.pause(this.isPaused);
    this.unsubscribe = this.session.changed.subscribe(this.changed.emit);
    this.changed.emit({ kind: "dealt" });
  }

  private end(): void {
    this.session?.saveClock();
    this.unsubscribe?.();
    this.session = undefined;
  }
}

import { continues, isSameDeal } from "../engine/compare";
import type { Deal, Game } from "../engine/types";
import { signal, type Unsubscribe } from "../lib/signal";
import { isUnfinished, type NamedDeal, newSave, type Save } from "../store/save";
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
    parts.saves.changed.subscribe(() => this.session?.catchUp());
  }

  get current(): Session | undefined {
    return this.session;
  }

  openChallenge(challenge: Challenge): void {
    const { saves } = this.parts;
    const { id } = challenge;
    this.leave();
    this.begin(saves.gameOf(challenge, id) ?? { ...newSave(challenge, id), ...(!saves.peek(id) && { id }) }, challenge);
  }

  /** Resumes a free deal's game, or deals it. Until a move is made, Free play goes on leading to an unfinished game. */
  openFree(deal: NamedDeal): void {
    const { saves } = this.parts;
    this.leave();
    const resumed = saves.gameOf(deal);
    this.begin(resumed ?? (isUnfinished(saves.latestFree()) ? newSave(deal) : this.bringForward(newSave(deal))));
  }

  /** Makes a game, new or saved, the one that its deal's address opens. */
  bringForward(save: Save): Save {
    const { saves, today } = this.parts;
    this.session?.saveClock();
    const latest = saves.withMark({ ...(saves.peek(save.id) ?? save), savedAt: saves.timeAfterAll(today.now) });
    saves.put(latest);
    return latest;
  }

  /** Drops a game, as the player has chosen to, for a new one on the same cards. It may start part of the way in. */
  startAgain(dropped: Game, from: Pick<Save, "log" | "assisted"> = { log: "" }): void {
    const { session } = this;
    if (!session) return;
    const { save: last, challenge, daily } = session;
    this.leave();
    // A daily's date of play outlives a restart: the streak may depend on it.
    const playedOn = daily && last.playedOn;
    const save = { ...newSave(last, challenge?.id), playedOn, ...from };
    const started = this.bringForward({ ...save, view: this.parts.engine.viewOf(save) });
    this.discard({ ...dropped, id: last.id });
    this.begin(started, challenge);
  }

  /** Ends a game that the player has no more use for. One that has gone further since they saw it stays. */
  discard(seen: Game & Pick<Save, "id">): void {
    const { saves, stats, today } = this.parts;
    const save = saves.peek(seen.id);
    if (!save || !isUnfinished(save) || !continues(seen, save)) return;
    const dropped = { ...save, ended: "dropped" as const, savedAt: Math.round(today.now) };
    saves.put(dropped);
    if (save.counts) stats.add(dropped);
  }

  /** Notes that the player has seen advice on a deal. A game that has ended was played without it, and stays so. */
  markAssisted(deal: Deal): void {
    const { session } = this;
    if (session && isSameDeal(session.save, deal)) session.markAssisted();
    else this.parts.saves.markAssisted(deal);
  }

  /** Watching a game of a deal is as good as advice, unless it shows only moves that the player made themselves. */
  noteWatched(game: Game): void {
    if (!this.parts.saves.all().some((save) => continues(save, game))) this.markAssisted(game);
  }

  clear(): void {
    this.leave();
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

  private leave(): void {
    this.session?.saveClock();
    this.unsubscribe?.();
    this.session = undefined;
  }
}

import { logWith, type Move, movesOf } from "../engine/cards";
import { continues, isSameDeal } from "../engine/compare";
import { dealtView } from "../engine/deal";
import type { Engine } from "../engine/engine";
import type { Illegal, Progress, View } from "../engine/types";
import { signal } from "../lib/signal";
import type { Daily, Score } from "../store/daily";
import type { Records } from "../store/records";
import { freeSlotOf, type Save, type Slot } from "../store/save";
import type { Saves } from "../store/saves";
import type { Stats } from "../store/stats";
import type { Challenge } from "./challenges";
import { mend } from "./mend";
import { NextMoves } from "./next-moves";
import { type Results, scoreOf } from "./results";
import { Stopwatch } from "./stopwatch";
import type { Today } from "./today";
import type { Uploads } from "./uploads";

/** What a session works with. */
export interface SessionParts {
  engine: Engine;
  records: Records;
  saves: Saves;
  stats: Stats;
  results: Results;
  uploads: Uploads;
  today: Today;
}

/** `refreshed` is any change but this tab's own move: one from elsewhere, a mark, or the engine's first word. */
export type SessionChange = { kind: "refreshed" } | { kind: "moved"; move: Move; before: View };

/** One game being played: its save, its moves and its clock. The save is shared with other tabs, and is the truth. */
export class Session {
  readonly changed = signal<SessionChange>();
  readonly slot: Slot;
  /** Only the session changes these two. Each change makes new objects, so one that is kept is a snapshot. */
  save: Save;
  view: View;
  progress?: Progress;
  private readonly stopwatch = new Stopwatch();
  private isPaused = false;
  private next?: NextMoves;

  /** Nothing is stored until the game changes. */
  constructor(
    private readonly parts: SessionParts,
    save: Save,
    /** What the game is ranked in, unless it is a free one. */
    readonly challenge?: Challenge,
  ) {
    this.slot = challenge?.slot ?? freeSlotOf(save);
    this.save = parts.saves.withMark(save);
    this.view = save.view ?? dealtView(save.deck);
    this.stopwatch.elapsedMs = save.elapsedMs;
    this.replay();
  }

  get daily(): Daily | undefined {
    return this.challenge?.daily;
  }

  get score(): Score {
    const { goal } = this.save;
    return { ...scoreOf(this.view), ...(goal && { goal, lacking: this.progress?.lacking }) };
  }

  get isWon(): boolean {
    return this.view.status === "won";
  }

  /** Whether this is a challenge whose result is still to come. */
  get isAtStake(): boolean {
    return !!this.challenge && !this.parts.results.has(this.slot) && !this.isWon;
  }

  get isPractice(): boolean {
    return this.isWon ? !!this.save.practice : !!this.challenge && !this.isAtStake;
  }

  get elapsedMs(): number {
    return this.isWon ? this.save.elapsedMs : this.stopwatch.elapsedMs;
  }

  /** Makes one move or several, or none and gives the reason for refusing. The engine must have loaded. */
  play(moves: string): Illegal | "log is full" | undefined {
    this.catchUp();
    const { stats, today } = this.parts;
    const { save, view: before, isPractice } = this;
    const answer = this.nextMoves().after(moves);
    if ("error" in answer) return "log is full";
    if (answer.illegal) return answer.illegal;

    this.view = answer.view;
    this.progress = answer.progress;
    const practice = this.challenge && isPractice;
    this.store({ log: logWith(save.log, moves), practice, playedOn: this.playedOn(), savedAt: Math.round(today.now) });
    if (!practice && !save.playedOn) stats.countStart(save);
    if (this.isWon && !practice) stats.countWin(this.save, this.view.moves);
    if (this.isWon) this.sendResult();
    this.announce({ kind: "moved", move: movesOf(moves).at(-1) as Move, before });
    return undefined;
  }

  /** Sends the game as it stands. The board stays, for practice. */
  resign(): void {
    this.catchUp();
    if (!this.isAtStake) return;
    if (!this.save.playedOn) this.parts.stats.countStart(this.save);
    this.store({ practice: true, playedOn: this.playedOn() });
    this.sendResult();
    this.announce({ kind: "refreshed" });
  }

  markAssisted(): void {
    this.catchUp();
    this.parts.saves.markAssisted(this.save);
    this.save = { ...this.save, assisted: true };
    // A game that is only being looked at takes no other's slot.
    if (this.stored()) this.store({});
    this.announce({ kind: "refreshed" });
  }

  /** Takes on what another tab or device has done to this game. */
  catchUp(): void {
    const found = this.stored() ?? this.furtherOnShelf();
    // The deal may have been marked as assisted since its save was written.
    const saved = found && this.parts.saves.withMark(found);
    if (!saved) this.parts.saves.updateShelved(this.slot, this.save);
    if (!saved || isSameProgress(saved, this.save)) return;
    const keepsClock = continues(saved, this.save) && saved.view?.status !== "won";
    this.stopwatch.elapsedMs = Math.max(saved.elapsedMs, keepsClock ? this.stopwatch.elapsedMs : 0);
    this.save = saved;
    this.view = saved.view ?? this.view;
    this.confirm();
  }

  /** Has the engine check the game, which until it has loaded is shown from its save. */
  confirm(): void {
    this.replay();
    this.announce({ kind: "refreshed" });
  }

  /** Works out the moves on offer ahead of the tap that will ask for one. */
  prepareMoves(): void {
    if (!this.parts.engine.isLoaded) return;
    const next = this.nextMoves();
    void next.prepare(this.view, () => this.save.log === next.game.log);
  }

  /** Stops the clock, or lets it run. */
  pause(isPaused: boolean): void {
    this.isPaused = isPaused;
    this.runClock();
  }

  /** Only adds time to a save that is there, so that leaving the page neither undoes a wipe nor hides damage. */
  saveClock(): void {
    const [saved, { elapsedMs }] = [this.stored(), this];
    if (!saved || !isSameProgress(saved, this.save) || elapsedMs <= saved.elapsedMs) return;
    this.parts.saves.put(this.slot, { ...saved, elapsedMs });
  }

  /** The slot's save, if it is of this deal. */
  private stored(): Save | undefined {
    const saved = this.parts.saves.peek(this.slot);
    return saved && isSameDeal(saved, this.save) ? saved : undefined;
  }

  private furtherOnShelf(): Save | undefined {
    if (!this.save.log) return undefined;
    return this.parts.saves.shelved().find(({ slot, save }) => slot === this.slot && continues(save, this.save))?.save;
  }

  private store(change: Partial<Save>, dropped?: Save): void {
    this.save = { ...this.save, ...change, elapsedMs: this.stopwatch.elapsedMs, view: this.view };
    this.parts.saves.put(this.slot, this.save, dropped);
  }

  private replay(): void {
    if (!this.parts.engine.isLoaded) return;
    const { log, view, progress } = mend(this.parts.engine, this.save);
    this.view = view;
    this.progress = progress;
    if (log === this.save.log) return;
    this.parts.records.trouble.emit("damaged");
    this.store({ log }, this.save);
  }

  private nextMoves(): NextMoves {
    if (this.next?.game.log !== this.save.log) this.next = new NextMoves(this.parts.engine, this.save);
    return this.next;
  }

  private playedOn(): string {
    const { results, today } = this.parts;
    return this.daily ? results.playedOn(this.daily.date, this.save) : (this.save.playedOn ?? today.date);
  }

  private sendResult(): void {
    const upload = this.challenge && this.parts.results.finish(this.challenge, this.save, this.score, this.view.status);
    if (upload) this.parts.uploads.add(upload);
  }

  private announce(change: SessionChange): void {
    this.runClock();
    this.changed.emit(change);
  }

  private runClock(): void {
    this.stopwatch.run(!!this.save.log && !this.isWon && !this.isPaused);
  }
}

/** Whether two saves of a deal differ in nothing but their clocks. */
function isSameProgress(a: Save, b: Save): boolean {
  return a.log === b.log && !a.assisted === !b.assisted && !a.practice === !b.practice;
}

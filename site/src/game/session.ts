import { logWith, type Move, movesOf } from "../engine/cards";
import { continues, isSameDeal } from "../engine/compare";
import { dealtView } from "../engine/deal";
import type { Engine } from "../engine/engine";
import type { Illegal, Progress, View } from "../engine/types";
import { signal } from "../lib/signal";
import type { Records } from "../store/records";
import { isSameScore, type Score, scoreOf } from "../store/result";
import { newGameId, newSave, type Save } from "../store/save";
import type { Saves } from "../store/saves";
import type { Stats } from "../store/stats";
import { type Challenge, type Daily, isDaily } from "./challenges";
import { mend } from "./mend";
import { NextMoves } from "./next-moves";
import type { Results } from "./results";
import { Stopwatch } from "./stopwatch";
import type { Today } from "./today";
import { isUnderWay } from "./unfinished";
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

/** This tab's own move. `gained` is how many cards or points nearer it has brought the goal. */
export interface Moved {
  kind: "moved";
  move: Move;
  before: View;
  gained: number;
}

/** `refreshed` is any change but this tab's own move: one from elsewhere, a mark, or the engine's first word. */
export type SessionChange = { kind: "refreshed" } | Moved;

/** A deal on the table: its game, its moves and its clock. The save is shared with other tabs, and is the truth. */
export class Session {
  readonly changed = signal<SessionChange>();
  /** Fires when a game that is not an extra one is won or given up in this tab, once its result has been noted. */
  readonly ended = signal();
  /** Only the session changes these two. Each change makes new objects, so one that is kept is a snapshot. */
  save: Save;
  view: View;
  progress?: Progress;
  private readonly stopwatch = new Stopwatch();
  private isPaused = false;
  private hasPlayed = false;
  private next?: NextMoves;

  /** Nothing is stored until the game changes. */
  constructor(
    private readonly parts: SessionParts,
    save: Save,
    /** What the game is ranked in, unless it is a free one. */
    readonly challenge?: Challenge,
  ) {
    this.save = parts.saves.withMark(save);
    this.view = save.view ?? dealtView(save.deck);
    this.stopwatch.elapsedMs = save.elapsedMs;
    this.replay();
  }

  get daily(): Daily | undefined {
    return isDaily(this.challenge) ? this.challenge : undefined;
  }

  get score(): Score {
    const { goal } = this.save;
    return { ...scoreOf(this.view), ...(goal && { goal, lacking: this.progress?.lacking }) };
  }

  get isWon(): boolean {
    return this.view.status === "won";
  }

  get isUnderWay(): boolean {
    return isUnderWay(this.parts, this.save);
  }

  /** Whether this is a challenge whose result is still to come. */
  get isAtStake(): boolean {
    return !!this.challenge && !this.parts.results.has(this.challenge.id) && !this.isWon;
  }

  /** Whether this is an extra game: its challenge has a result, other than the win that is on the table. */
  get isExtra(): boolean {
    const result = this.challenge && this.parts.results.on(this.challenge.id);
    return !!result && !result.refusal && !(this.isWon && isSameScore(this.score, result));
  }

  get elapsedMs(): number {
    return this.save.ended ? this.save.elapsedMs : this.stopwatch.elapsedMs;
  }

  /** Makes one move or several, or none and gives the reason for refusing. The engine must have loaded. */
  play(moves: string): Illegal | "log is full" | undefined {
    this.catchUp();
    const { view: before, isExtra } = this;
    const answer = this.nextMoves().after(moves);
    if ("error" in answer) return "log is full";
    if (answer.illegal) return answer.illegal;

    // Playing on from a game that was given up makes another game.
    if (this.save.ended) {
      this.save = this.parts.saves.withMark({ ...this.save, id: newGameId(), ended: undefined, counts: undefined });
      this.hasPlayed = false;
    }
    const gained = (this.progress?.lacking ?? 0) - answer.progress.lacking;
    this.view = answer.view;
    this.progress = answer.progress;
    this.advance(logWith(this.save.log, moves), this.isWon ? "won" : undefined, isExtra);
    this.announce({ kind: "moved", move: movesOf(moves).at(-1) as Move, before, gained });
    return undefined;
  }

  /** Ends the game as it stands, and sends it if it is at stake. The board stays. */
  resign(): void {
    this.catchUp();
    if (!this.isAtStake && !this.isUnderWay) return;
    this.advance(this.save.log, "resigned", this.isExtra);
    this.announce({ kind: "refreshed" });
  }

  markAssisted(): void {
    this.catchUp();
    this.parts.saves.markAssisted(this.save);
    if (this.save.ended) return;
    this.save = { ...this.save, assisted: true };
    // A free deal that is only being looked at is not stored.
    if (this.challenge || this.stored()) this.store({});
    this.announce({ kind: "refreshed" });
  }

  /** Takes on what another tab or device has done to this game. */
  catchUp(): void {
    const found = this.current();
    // The deal may have been marked as assisted since its save was written.
    const saved = found && this.parts.saves.withMark(found);
    if (!saved) return;
    const keepsClock = saved.id === this.save.id && continues(saved, this.save) && !saved.ended;
    const isSame = isSameProgress(saved, this.save);
    const elapsedMs = Math.max(saved.elapsedMs, keepsClock ? this.stopwatch.elapsedMs : 0);
    this.save = saved;
    // A clock that should stand is stopped before it is set, or it would count the replay below.
    if (!isSame) this.runClock();
    this.stopwatch.elapsedMs = elapsedMs;
    if (isSame) return;
    this.view = saved.view ?? dealtView(saved.deck);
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
    this.parts.saves.put({ ...saved, elapsedMs });
  }

  private stored(): Save | undefined {
    const saved = this.parts.saves.peek(this.save.id);
    return saved && isSameDeal(saved, this.save) ? saved : undefined;
  }

  /** The session keeps to its game. One that is untouched or has ended gives way to a later game of the deal. */
  private current(): Save | undefined {
    const own = this.stored();
    if (own && !own.ended) return own;
    const latest = this.parts.saves.gameOf(this.save, this.save.challenge);
    if (own?.ended === "dropped") return latest ?? newSave(own, own.challenge);
    if (own) return latest && (latest.savedAt ?? 0) > (own.savedAt ?? 0) ? latest : own;
    return latest && continues(latest, this.save) && !(latest.ended && !this.challenge) ? latest : undefined;
  }

  /** Stores a step of the game. Every game that is won or given up ends here, and has its record and its result made. */
  private advance(log: string, ended: Save["ended"], isExtra: boolean): void {
    const { saves, stats, results, uploads, today } = this.parts;
    const { challenge, save } = this;
    const playedOn = challenge ? results.playedOn(challenge.id, save) : (save.playedOn ?? today.date);
    // Looking through the other games takes a while, so only the first move does.
    const savedAt = this.hasPlayed ? Math.max(Math.round(today.now), save.savedAt ?? 0) : saves.timeAfterAll(today.now);
    this.hasPlayed = true;
    this.store({ log, ended, playedOn, savedAt, counts: save.counts ?? !isExtra });
    if (!ended) return;
    const counts = !isExtra && !save.ended;
    if (counts) stats.add(this.save);
    const upload = challenge && results.finish(challenge, this.save, this.score, this.view.status);
    if (upload) uploads.add(upload);
    if (counts) this.ended.emit();
  }

  private store(change: Partial<Save>): void {
    this.save = { ...this.save, elapsedMs: this.elapsedMs, ...change, view: this.view };
    this.parts.saves.put(this.save);
  }

  private replay(): void {
    if (!this.parts.engine.isLoaded) return;
    const { log, view, progress } = mend(this.parts.engine, this.save);
    this.view = view;
    this.progress = progress;
    if (log === this.save.log) return;
    this.parts.records.trouble.emit("damaged");
    this.store({ log, ended: undefined });
  }

  private nextMoves(): NextMoves {
    if (this.next?.game.log !== this.save.log) this.next = new NextMoves(this.parts.engine, this.save);
    return this.next;
  }

  private announce(change: SessionChange): void {
    this.runClock();
    this.changed.emit(change);
  }

  private runClock(): void {
    this.stopwatch.run(!!this.save.log && !this.save.ended && !this.isPaused);
  }
}

/** Whether two saves differ in nothing but their clocks. */
function isSameProgress(a: Save, b: Save): boolean {
  return a.id === b.id && a.log === b.log && a.ended === b.ended && !a.assisted === !b.assisted;
}

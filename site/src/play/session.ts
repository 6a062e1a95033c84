// The game on the table. Its save is the truth, shared with other tabs, and is written after every move.
import type { Daily } from "../api/types";
import { today } from "../daily/dates";
import { finishDaily } from "../daily/finish";
import { hasResult } from "../daily/history";
import { logUpTo, logWith, type Move, movesOf, withCardNames } from "../engine/cards";
import { dealtView } from "../engine/deal";
import { isEngineLoaded, replay } from "../engine/engine";
import type { View } from "../engine/types";
import { freeSlot, isSameDeal, onAnySave, type Save, type Slot, saveIn, saveReplaced } from "../store/saves";
import { countStart, countWin } from "../store/stats";
import { storageTrouble } from "../store/storage";
import { dialogsChanged, isDialogOpen } from "../ui/dialog";
import { sentence } from "../ui/format";
import { afterPaint } from "../ui/schedule";
import { signal } from "../ui/signal";
import { Stopwatch } from "./clock";
import { foresee, outcomeOf } from "./foresight";

export interface Session {
  slot: Slot;
  daily?: Daily;
  save: Save;
  view: View;
}

/** `dealt` is another game; `refreshed` is the same one, changed elsewhere or confirmed by the engine. */
export type Change = { kind: "dealt" | "refreshed" | "cleared" } | { kind: "moved"; move: Move; before: View };

export const sessionChanged = signal<Change>();
export const stopwatch = new Stopwatch();

let session: Session | undefined;

export function current(): Session | undefined {
  return session;
}

/** Puts a game on the table. Nothing is stored until it changes, so following a link loses no game. */
export function begin(save: Save, daily?: Daily): void {
  saveClock();
  stopwatch.elapsedMs = save.elapsedMs;
  lastSeen = essence(save);
  session = { slot: daily?.date ?? freeSlot, daily, ...checked(save) };
  announce({ kind: "dealt" });
}

/** Puts a game on the table, in place of the one in its slot. */
export function beginAndSave(save: Save, daily?: Daily): void {
  begin(save, daily);
  store({});
}

export function clearTable(): void {
  saveClock();
  session = undefined;
  announce({ kind: "cleared" });
}

/** Replays a save. One that the engine refuses is cut back to its last good move. */
function checked(save: Save): { save: Save; view: View } {
  if (!isEngineLoaded()) return { save, view: save.view ?? dealtView(save.deck) };
  const outcome = replay(save);
  if ("view" in outcome && !outcome.illegal) return { save, view: outcome.view };
  storageTrouble.emit("damaged");
  const good = "view" in outcome ? outcome.view.moves : readableMoves(save);
  // It always gets shorter, even where damage has run two entries together.
  return checked({ ...save, log: logUpTo(save.log, Math.min(good, movesOf(save.log).length - 1)) });
}

function readableMoves(save: Save): number {
  const moves = movesOf(save.log);
  // At the start of a line, "#" would pass for a comment.
  const unreadable = [...new Set(moves)].find((move) => "error" in replay({ ...save, log: `D ${move}` }));
  return unreadable ? moves.indexOf(unreadable) : 0;
}

/** Makes a move, or gives the engine's reason for refusing it. The engine must have loaded. */
export function play(move: Move): string | undefined {
  catchUp();
  if (!session) return;
  const { save, view: before, daily } = session;
  const outcome = outcomeOf(save, move);
  if ("error" in outcome) return `${sentence(outcome.error)} No more fit: give up, or start a new game.`;
  if (outcome.illegal) return sentence(withCardNames(outcome.illegal.why));

  session.view = outcome.view;
  const practice = daily && hasResult(daily.date);
  store({ log: logWith(save.log, move), practice, playedOn: save.playedOn ?? today(), savedAt: Date.now() });
  if (!practice && !save.playedOn) countStart(save.rules);
  if (outcome.view.status === "won") recordWin(session);
  announce({ kind: "moved", move, before });
  return undefined;
}

function recordWin({ save, view, daily }: Session): void {
  if (!save.practice) countWin(save, view.moves);
  if (daily) finishDaily(daily, save, view);
}

/** Sends the daily as it stands. The board stays, for practice. */
export function resign(): void {
  catchUp();
  if (!session?.daily || session.view.status === "won") return;
  if (!session.save.playedOn) countStart(session.save.rules);
  store({ practice: true, playedOn: session.save.playedOn ?? today() });
  finishDaily(session.daily, session.save, session.view);
  announce({ kind: "refreshed" });
}

export function markAssisted(): void {
  catchUp();
  store({ assisted: true });
  announce({ kind: "refreshed" });
}

/** The stored save that the table last matched, as text. */
let lastSeen = "";

const essence = ({ deck, rules, log, assisted, practice }: Save) => [deck, rules, log, assisted, practice].join();

function store(change: Partial<Save>): void {
  if (!session) return;
  session.save = { ...session.save, ...change, elapsedMs: stopwatch.elapsedMs, view: session.view };
  lastSeen = essence(session.save);
  saveIn(session.slot).set(session.save);
}

/** Takes on what another tab has done to this game. */
function catchUp(): void {
  const saved = session && saveIn(session.slot).peek();
  if (!session || !saved || !isSameDeal(saved, session.save)) return;
  if ([lastSeen, essence(session.save)].includes(essence(saved))) return;
  lastSeen = essence(saved);
  const continues = saved.log.startsWith(session.save.log);
  stopwatch.elapsedMs = Math.max(saved.elapsedMs, continues && saved.view?.status !== "won" ? stopwatch.elapsedMs : 0);
  Object.assign(session, checked(saved));
  announce({ kind: "refreshed" });
}

/** Only adds time to a save that is there, so that leaving the page neither undoes a wipe nor hides damage. */
function saveClock(): void {
  const saved = session && saveIn(session.slot).peek();
  if (!session || !saved || essence(saved) !== essence(session.save) || session.view.status === "won") return;
  if (stopwatch.elapsedMs > saved.elapsedMs) saveIn(session.slot).set({ ...saved, elapsedMs: stopwatch.elapsedMs });
}

function announce(change: Change): void {
  updateClock();
  sessionChanged.emit(change);
  afterPaint(lookAhead);
}

function lookAhead(): void {
  if (session && isEngineLoaded()) void foresee(session.save, session.view);
}

function updateClock(): void {
  const underWay = !!session?.save.log && session.view.status !== "won";
  stopwatch.run(underWay && !document.hidden && !isDialogOpen());
}

/** Has the engine check the game that was shown from its save. */
export function confirmWithEngine(): void {
  if (!session) return;
  lastSeen = essence(session.save);
  Object.assign(session, checked(session.save));
  if (essence(session.save) !== lastSeen) store({});
  announce({ kind: "refreshed" });
}

export function startSessions(): void {
  onAnySave((slot) => slot === session?.slot && afterPaint(catchUp));
  saveReplaced.subscribe((slot) => {
    const save = saveIn(slot).get();
    if (save && slot === session?.slot) begin(save, session.daily);
  });
  dialogsChanged.subscribe(updateClock);
  addEventListener("pagehide", saveClock);
  document.addEventListener("visibilitychange", () => {
    updateClock();
    saveClock();
  });
}

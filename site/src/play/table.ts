// Turns the player's intents into the moves that the engine offers, and shows what comes of them.
import { Board } from "../board/board";
import { celebrate, dealOut, shake } from "../board/effects";
import { focusBoard } from "../board/focus";
import { followPointer } from "../board/pointer";
import { type Card, cardName, cardsOf, cardValue, type Move } from "../engine/cards";
import { isEngineLoaded, loadEngine } from "../engine/engine";
import { dialogsChanged, isDialogOpen } from "../ui/dialog";
import { byId } from "../ui/dom";
import { withScreens } from "../ui/lazy";
import { afterPaint, nextTask } from "../ui/schedule";
import { sound } from "../ui/sound";
import { type Change, confirmWithEngine, current, play, type Session, sessionChanged } from "./session";
import { announceMove, focusDropped, offerTip, partnerTip, say, standingTip } from "./speech";

export const board = new Board(true);

let selected: Card[] = [];
/** The selection came from a refused pair, so a tap on it confirms it rather than lets it go. */
let inherited = false;
let marked: Move | undefined;
let shownLog: string | undefined;
let wasBlocked = false;
/** What the player did before the engine had loaded. */
let early: (() => void)[] | undefined = [];

/** Runs an action now or, in its turn, once the engine has loaded. */
export function whenReady(action: () => void): void {
  if (isEngineLoaded()) {
    playEarlyActions();
    action();
    return;
  }
  early?.push(action);
  void awaitEngine();
}

/** The dialogs are fetched alongside, so that a game which can be played can be finished if the network goes. */
export async function awaitEngine(): Promise<void> {
  await Promise.all([loadEngine().then(nextTask).then(playEarlyActions), withScreens(() => undefined)]);
}

function playEarlyActions(): void {
  if (!early) return;
  const actions = early;
  early = undefined;
  selected = [];
  confirmWithEngine();
  for (const action of actions) action();
}

export function attempt(move: Move): void {
  whenReady(() => {
    const refusal = play(move);
    if (refusal) refuse(refusal, cardsOf(move));
  });
}

export function tapStock(): void {
  whenReady(() => attempt(current()?.view.stock.length ? "D" : "R"));
}

function tap(card: Card): void {
  if (!isEngineLoaded()) {
    // Shows at once that the tap was heard.
    selected = [...selected, card];
    draw();
  }
  whenReady(() => choose(card));
}

function choose(card: Card): void {
  const [held] = selected;
  const isLive = board.cards.get(card)?.element.hasAttribute("data-live");
  if (held === card) select(inherited ? card : undefined);
  else if (cardValue(card) === 13) attempt(card);
  else if (held) pair(held, card, isLive);
  else if (isLive) select(card);
  else refuse(`${cardName(card)} is still covered.`, [card]);
}

/** A pair that the engine does not offer is put to it all the same, for its reason. */
function pair(a: Card, b: Card, keepSecond = false): void {
  const offered = current()?.view.legal.find((move) => move === `${a}+${b}` || move === `${b}+${a}`);
  if (!offered) {
    selected = keepSecond ? [b] : [];
    inherited = keepSecond;
    draw();
  }
  attempt(offered ?? `${a}+${b}`);
}

export function select(card: Card | undefined): void {
  selected = card ? [card] : [];
  inherited = false;
  draw();
  if (!card) {
    sayStanding();
    return;
  }
  offerTip(() => partnerTip(card));
  sound("tap");
}

/** Points out a move until the position changes. */
export function mark(move: Move): void {
  marked = move;
  draw();
}

function refuse(why: string, cards: Card[]): void {
  say(why, "warning");
  shake(board, cards);
  sound("refuse");
}

function draw(): void {
  const session = current();
  const focused = document.activeElement;
  if (!session) {
    board.clear();
    return;
  }
  const hadFocus = board.element.contains(focused);
  board.show({ ...session.save, view: session.view, selected, marked });
  // Moving the focus lays the page out, so it waits until the rest of the page has changed too.
  if (hadFocus && focused) queueMicrotask(() => keepFocus(focused));
}

/** Finds the focus a new home if what had it has gone. */
function keepFocus(was?: Element): void {
  const now = document.activeElement;
  if (isDialogOpen() || (now !== document.body && !now?.hasAttribute("disabled"))) return;
  const panelButton = byId("panel").querySelector("button");
  if (panelButton) panelButton.focus({ preventScroll: true });
  else focusBoard(board, was);
}

function sayStanding(): void {
  const session = current();
  if (session?.view.status !== "blocked") offerTip(() => (session ? standingTip(session) : ""));
  else say("No matches left.", "warning", { label: "What now?", run: showBlocked });
}

function showBlocked(): void {
  void withScreens((screens) => screens.showBlocked());
}

function follow(change: Change): void {
  const session = current();
  const isNewPosition = change.kind !== "refreshed" || session?.save.log !== shownLog;
  shownLog = session?.save.log;
  if (isNewPosition) [selected, marked] = [[], undefined];
  if (change.kind === "dealt" || change.kind === "cleared") [early, wasBlocked] = [early && [], false];
  draw();
  if (isNewPosition || session?.view.status === "blocked") sayStanding();
  if (!session) return;
  if (change.kind === "dealt" && !session.save.log) dealOut(board, session.save.deck.split(" "));
  if (change.kind === "moved") {
    const moved = { ...session };
    afterPaint(() => announceMove(moved, change.move, change.before));
    showMove(session, change.move);
  }
  if (isEngineLoaded()) noticeBlock(session);
}

function showMove({ view, save }: Session, move: Move): void {
  if (view.status !== "won") {
    sound(cardsOf(move).length ? "pair" : "draw");
    return;
  }
  sound("win");
  void celebrate(board, save.deck.split(" ")).then(() =>
    withScreens((screens) => current()?.view.status === "won" && !isDialogOpen() && screens.showOutcome()),
  );
}

function noticeBlock({ view }: Session): void {
  const isBlocked = view.status === "blocked";
  if (isBlocked && !wasBlocked && !isDialogOpen()) showBlocked();
  wasBlocked = isBlocked;
}

export function startTable(): void {
  byId("table").prepend(board.element);
  const drop = (card: Card, onto?: Card) => whenReady(() => (onto ? pair(card, onto) : attempt(card)));
  followPointer(board, { tap, tapStock, drop });
  sessionChanged.subscribe(follow);
  for (const source of [dialogsChanged, focusDropped]) source.subscribe(() => keepFocus());
}

import type { Board } from "../../board/board";
import type { Place } from "../../board/pointer";
import { liveCards } from "../../board/scene";
import { type Card, cardsOf, isKing, type Move } from "../../engine/cards";
import type { View } from "../../engine/types";
import type { Session } from "../../game/session";
import type { Change } from "../../game/sessions";
import { afterPaint } from "../../lib/schedule";
import type { Needs, TableControls } from "../../shell/needs";
import { text } from "../../text/text";
import type { Action } from "../../ui/buttons";
import { EarlyActions } from "./early-actions";
import { spokenMove } from "./speech";
import type { Line, TableState } from "./state";
import { StockHold } from "./stock-hold";

type Context = Needs<"dialogs" | "engine" | "results" | "saves" | "sessions" | "settings" | "show" | "sounds">;

/** Where a table is shown. Only `render` draws what lasts. */
export interface Stage {
  readonly board: Board;
  render(state: TableState, was: TableState): void;
  /** A card is about to go that the player has not touched. */
  sweep(card: Card): void;
}

/** Turns the player's intents into the moves that the engine offers, and keeps the table's state. It has no DOM. */
export class Table implements TableControls {
  state: TableState = { selected: [] };
  private readonly early: EarlyActions;
  private readonly hold = new StockHold();
  private readonly prepareSoon = afterPaint(() => this.state.session?.prepareMoves());

  constructor(
    private readonly context: Context,
    private readonly stage: Stage,
  ) {
    this.early = new EarlyActions(context.engine, () => {
      this.update({ selected: [] });
      this.state.session?.confirm();
    });
    context.sessions.changed.subscribe((change) => this.follow(change));
  }

  get board(): Board {
    return this.stage.board;
  }

  whenReady(action: () => unknown): void {
    this.early.run(action);
  }

  tap(card: Card): void {
    // Shows at once that the tap was heard.
    if (!this.context.engine.isLoaded) this.update({ selected: [...this.state.selected, card] });
    this.whenReady(() => this.choose(card));
  }

  tapStock(): void {
    this.whenReady(() => this.attempt(this.state.session?.view.stock.length ? "D" : "R"));
  }

  holdStock(): void {
    if (this.hold.isDue && !this.context.dialogs.isOpen) this.attempt("D");
  }

  drop(card: Card, { card: onto, pile }: Place): void {
    this.whenReady(() => {
      const isFromStock = pile === "waste" && card === this.state.session?.view.stock[0];
      if (isFromStock && !(onto && this.offeredPair(card, onto))) this.attempt("D");
      else if (onto) this.pair(card, onto);
      else if (pile === "removed") this.attempt(card);
    });
  }

  select(card: Card | undefined): void {
    this.update({ selected: card ? [card] : [], isLeftOver: false, said: undefined });
    if (card) this.context.sounds.play("tap");
  }

  attempt(moves: string): void {
    this.whenReady(() => {
      const refusal = this.state.session?.play(moves);
      if (!refusal) return;
      this.refuse(refusal === "log is full" ? text.errors.logIsFull : text.errors.illegalMove(refusal), cardsOf(moves));
    });
  }

  askCoach(question: "hint" | "winnable"): void {
    this.whenReady(() => this.context.show("coach", question));
  }

  say(words: string, tone: Line["tone"], ...actions: Action[]): void {
    this.update({ said: { words, tone, actions } });
  }

  mark(move: Move): void {
    this.update({ marked: move });
  }

  light(lit: Card[], litAs?: "reason"): void {
    this.update({ lit, litAs });
  }

  showDeadEnd(title: string, why: string, way?: Action): void {
    this.context.sessions.clear();
    this.update({ deadEnd: { title, why, way } });
  }

  /** The only place where the state changes, and so the only one that asks for it to be drawn. */
  private update(change: Partial<TableState>, base = this.state): void {
    const was = this.state;
    this.state = { ...base, ...change };
    this.stage.render(this.state, was);
  }

  private choose(card: Card): void {
    const { session, selected, isLeftOver } = this.state;
    if (!session) return;
    const [[held], { view, save }] = [selected, session];
    const canPlay = liveCards(view, save.rules).includes(card);
    // A tap that waited for the engine may be for a card which has gone since.
    if (!canPlay && !view.pyramid.includes(card)) return;
    if (held === card) this.select(isLeftOver ? card : undefined);
    else if (isKing(card)) this.attempt(card);
    else if (held) this.pair(held, card, canPlay);
    else if (canPlay) this.pickUp(card, view);
    else this.refuse(text.table.covered(card), [card]);
  }

  private pickUp(card: Card, { legal }: View): void {
    const [only, other] = legal.filter((move) => cardsOf(move).includes(card));
    if (only && !other && this.context.settings.get().oneTap) {
      for (const partner of cardsOf(only)) if (partner !== card) this.stage.sweep(partner);
      this.attempt(only);
    } else this.select(card);
  }

  private offeredPair(a: Card, b: Card): Move | undefined {
    return this.state.session?.view.legal.find((move) => move === `${a}+${b}` || move === `${b}+${a}`);
  }

  /** A pair that the engine does not offer is put to it all the same, for its reason. */
  private pair(a: Card, b: Card, keepsSecond = false): void {
    const offered = this.offeredPair(a, b);
    if (!offered) this.update({ selected: keepsSecond ? [b] : [], isLeftOver: keepsSecond });
    this.attempt(offered ?? `${a}+${b}`);
  }

  private refuse(why: string, cards: Card[]): void {
    this.say(why, "warning");
    this.board.shake(cards);
    this.context.sounds.play("refuse");
  }

  private follow(change: Change): void {
    const { sessions, engine, show } = this.context;
    const [session, was] = [sessions.current, this.state];
    const log = session?.save.log;
    const isAnother = session !== was.session;
    // Until the engine has loaded, the status is only the save's word.
    const isBlocked = engine.isLoaded && session?.view.status === "blocked";
    const spoken = session && change.kind === "moved" && speechOf(session, change.move, change.before);
    const isCelebrating = session?.isWon;
    if (isAnother) this.early.forget();
    this.hold.follow(change, session?.view);
    const isSamePosition = !isAnother && change.kind === "refreshed" && log === was.log;
    this.update(
      { session, log, isBlocked, ...(spoken && { spoken, isCelebrating }) },
      isSamePosition ? was : { selected: [] },
    );
    if (!session) return;

    if (isAnother && !log) this.board.dealOut();
    if (spoken && isCelebrating) void this.celebrate(session);
    const isNews = isBlocked && (isAnother || !was.isBlocked);
    if (isNews && (session.isUnderWay || !session.save.log)) void show("noMatches", "unasked");
    this.prepareSoon();
  }

  /** The result waits until the win has been seen. */
  private async celebrate(session: Session): Promise<void> {
    const { dialogs, show } = this.context;
    await show("celebration");
    if (this.state.session !== session || !this.state.isCelebrating) return;
    this.update({ isCelebrating: false });
    if (!dialogs.isOpen) await show("outcome", "unasked");
  }
}

/** The words are put together after the move has been painted. */
function speechOf({ view, save, progress }: Session, move: Move, before: View): () => string {
  return () => spokenMove(move, before, { view, save, progress });
}

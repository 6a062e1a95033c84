import { Board } from "../../board/board";
import { dealOut, shake } from "../../board/effects";
import { focusBoard } from "../../board/focus";
import { followPointer, type Place } from "../../board/pointer";
import { type Card, cardsOf, isKing, type Move } from "../../engine/cards";
import type { View } from "../../engine/types";
import type { Session } from "../../game/session";
import type { Change } from "../../game/sessions";
import { isUnderWay } from "../../game/unfinished";
import { fill, h } from "../../lib/dom";
import { afterPaint } from "../../lib/schedule";
import type { Needs } from "../../shell/needs";
import { text } from "../../text/text";
import { EarlyActions } from "./early-actions";
import { MessageLine } from "./message-line";
import { Panel } from "./panel";
import { spokenMove, tipOn } from "./speech";

type Context = Needs<
  "dialogs" | "engine" | "pars" | "player" | "results" | "saves" | "sessions" | "settings" | "show" | "sounds" | "stats"
>;

/** Turns the player's intents into the moves that the engine offers, and shows what comes of them. */
export class Table {
  readonly board = new Board(true);
  readonly panel = new Panel();
  readonly line = new MessageLine(() => this.keepFocus());
  readonly announcer = h("div", { id: "announcer", class: "unseen", role: "log" });
  private readonly early: EarlyActions;
  /** One card; or, before the engine has loaded, every card that was tapped. */
  private selected: Card[] = [];
  /** The selection is the second card of a refused pair, so a tap on it confirms it rather than lets it go. */
  private isLeftOver = false;
  private marked?: Move;
  private lit?: Card[];
  private shownLog?: string;
  private wasBlocked = false;
  private announcement?: () => string;
  private readonly announceSoon = afterPaint(() => fill(this.announcer, h("p", {}, this.announcement?.())));
  private readonly prepareSoon = afterPaint(() => this.session?.prepareMoves());

  constructor(private readonly page: Context) {
    this.early = new EarlyActions(page.engine, () => {
      this.selected = [];
      this.session?.confirm();
    });
    followPointer(this.board, {
      tap: (card) => this.tap(card),
      tapStock: () => this.tapStock(),
      drop: (card, onto) => this.whenReady(() => this.drop(card, onto)),
    });
    page.sessions.changed.subscribe((change) => this.follow(change));
    page.pars.found.subscribe(() => this.line.isQuiet && !this.selected.length && this.sayHowItStands());
    page.settings.changed.subscribe(() => this.board.setManner(page.settings.get()));
    this.board.setManner(page.settings.get());
    page.dialogs.changed.subscribe(() => this.keepFocus());
  }

  whenReady(action: () => unknown): void {
    this.early.run(action);
  }

  attempt(moves: string): void {
    this.whenReady(() => {
      const refusal = this.session?.play(moves);
      if (!refusal) return;
      this.refuse(refusal === "log is full" ? text.errors.logIsFull : text.errors.illegalMove(refusal), cardsOf(moves));
    });
  }

  tapStock(): void {
    this.whenReady(() => this.attempt(this.session?.view.stock.length ? "D" : "R"));
  }

  askCoach(question: "hint" | "winnable"): void {
    this.whenReady(() => this.page.show("coach", question));
  }

  select(card: Card | undefined): void {
    this.selected = card ? [card] : [];
    this.isLeftOver = false;
    this.draw();
    if (!card) {
      this.sayHowItStands();
      return;
    }
    this.line.offerTip(() => ({ line: text.table.tips.partner(card) }));
    this.page.sounds.play("tap");
  }

  mark(move: Move): void {
    this.marked = move;
    this.draw();
  }

  light(cards: Card[]): void {
    this.lit = cards;
    this.draw();
  }

  private get session(): Session | undefined {
    return this.page.sessions.current;
  }

  private tap(card: Card): void {
    if (!this.page.engine.isLoaded) {
      // Shows at once that the tap was heard.
      this.selected = [...this.selected, card];
      this.draw();
    }
    this.whenReady(() => this.choose(card));
  }

  private choose(card: Card): void {
    const [held] = this.selected;
    const isLive = this.board.cards.get(card)?.element.hasAttribute("data-live");
    if (held === card) this.select(this.isLeftOver ? card : undefined);
    else if (isKing(card)) this.attempt(card);
    else if (held) this.pair(held, card, isLive);
    else if (isLive) this.pickUp(card);
    else this.refuse(text.table.covered(card), [card]);
  }

  private pickUp(card: Card): void {
    const [only, other] = this.session?.view.legal.filter((move) => cardsOf(move).includes(card)) ?? [];
    if (only && !other && this.page.settings.get().oneTap) this.attempt(only);
    else this.select(card);
  }

  private drop(card: Card, { card: onto, pile }: Place): void {
    const isDraw = pile === "waste" && card === this.session?.view.stock[0] && !(onto && this.offeredPair(card, onto));
    if (isDraw) this.attempt("D");
    else if (onto) this.pair(card, onto);
    else if (pile === "removed") this.attempt(card);
  }

  private offeredPair(a: Card, b: Card): Move | undefined {
    return this.session?.view.legal.find((move) => move === `${a}+${b}` || move === `${b}+${a}`);
  }

  /** A pair that the engine does not offer is put to it all the same, for its reason. */
  private pair(a: Card, b: Card, keepsSecond = false): void {
    const offered = this.offeredPair(a, b);
    if (!offered) {
      this.selected = keepsSecond ? [b] : [];
      this.isLeftOver = keepsSecond;
      this.draw();
    }
    this.attempt(offered ?? `${a}+${b}`);
  }

  private refuse(why: string, cards: Card[]): void {
    this.line.say(why, "warning");
    shake(this.board, cards);
    this.page.sounds.play("refuse");
  }

  private follow(change: Change): void {
    const { session } = this;
    const isNewPosition = change.kind !== "refreshed" || session?.save.log !== this.shownLog;
    this.shownLog = session?.save.log;
    if (isNewPosition) {
      this.selected = [];
      this.marked = undefined;
      this.lit = undefined;
    }
    if (change.kind === "dealt" || change.kind === "cleared") {
      this.early.forget();
      this.wasBlocked = false;
      fill(this.announcer);
    }
    this.draw();
    if (isNewPosition || session?.view.status === "blocked") this.sayHowItStands();
    if (!session) return;
    if (change.kind === "dealt" && !session.save.log) dealOut(this.board, session.save.deck.split(" "));
    if (change.kind === "moved") this.announce(session, change.move, change.before);
    if (this.page.engine.isLoaded) this.noticeBlock(session);
    this.prepareSoon();
  }

  private announce({ view, save, progress, isWon }: Session, move: Move, before: View): void {
    this.announcement = () => spokenMove(move, before, { view, save, progress });
    this.announceSoon();
    this.page.sounds.play(isWon ? "win" : cardsOf(move).length ? "pair" : "draw");
  }

  private noticeBlock({ view, slot, isPractice }: Session): void {
    const isBlocked = view.status === "blocked";
    const isNews = isBlocked && !this.wasBlocked && (!isPractice || isUnderWay(this.page, slot));
    if (isNews) void this.page.show("noMatches", "unasked");
    this.wasBlocked = isBlocked;
  }

  private sayHowItStands(): void {
    const { session, page } = this;
    if (session?.view.status === "blocked") {
      this.line.say(text.table.noMatches, "warning", { label: text.table.whatNow, run: () => page.show("noMatches") });
      return;
    }
    this.line.offerTip(() => tipOn(page, session));
  }

  private draw(): void {
    const { session, board, selected, marked, lit } = this;
    const focused = document.activeElement;
    if (!session) {
      board.clear();
      return;
    }
    const hadFocus = board.element.contains(focused);
    board.show({ ...session.save, view: session.view, selected, marked, lit });
    // Moving the focus lays the page out, so it waits until the rest of the page has changed too.
    if (hadFocus && focused) queueMicrotask(() => this.keepFocus(focused));
  }

  /** Finds the focus a new home if what had it has gone. */
  private keepFocus(was?: Element): void {
    const now = document.activeElement;
    if (this.page.dialogs.isOpen || (now !== document.body && !now?.hasAttribute("disabled"))) return;
    if (this.panel.firstButton) this.panel.firstButton.focus({ preventScroll: true });
    else focusBoard(this.board, was);
  }
}

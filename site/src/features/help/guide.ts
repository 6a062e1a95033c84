// A short game that cannot be lost, on a board of its own. It touches no save and no statistic.
import { Board } from "../../board/board";
import { celebrate, shake } from "../../board/effects";
import { focusBoard } from "../../board/focus";
import { followPointer } from "../../board/pointer";
import { type Card, cardsOf, isKing, logWith, type Move, movesOf } from "../../engine/cards";
import type { Game, View } from "../../engine/types";
import { fill, h, setText } from "../../lib/dom";
import type { Needs } from "../../shell/needs";
import { text } from "../../text/text";
import { actions, button } from "../../ui/buttons";

type Context = Needs<"dialogs" | "engine" | "sounds">;

const pyramid = "Ks Ac Qc 2c Jc Kh 3c Tc 4c 9c 5c 8c 6c 7c Kd Ad Qd 2d Jd 3d Td 4d 9d 5d 8d 6d 2h Kc";
const stock = "7d Jh Ah 3h 4h 5h 6h 7h 8h 9h Th Qh As 2s 3s 4s 5s 6s 7s 8s 9s Ts Js Qs";

/** After these, each card that is left has one partner in the pyramid, so no order of taking them loses. */
const lessons: [Move, keyof typeof text.guide.lessons][] = [
  ["4d+9d", "pair"],
  ["Kc", "king"],
  ["5d+8d", "uncover"],
  ["Ad+Qd", "faces"],
  ["D", "draw"],
  ["6d+7d", "waste"],
  ["Jd+2h", "jack"],
  ["D", "drawAgain"],
  ["2d+Jh", "found"],
  ["3d+Td", "ten"],
];

export async function showGuide(context: Context): Promise<void> {
  await context.engine.load();
  const guide = new Guide(context, () => dialog.close());
  const dialog = context.dialogs.open(text.guide.title, guide.parts, { look: "full" });
  guide.draw();
}

class Guide {
  private readonly board = new Board(true);
  private readonly caption = h("p", { class: "lesson", role: "status" });
  private readonly ending = actions();
  readonly parts = [this.caption, h("div", { class: "mini" }, this.board.element), this.ending];
  private game: Game = { deck: `${pyramid} ${stock}`, rules: "classic", log: "" };
  private held?: Card;

  constructor(
    private readonly context: Context,
    private readonly close: () => void,
  ) {
    followPointer(this.board, {
      tap: (card) => this.tap(card),
      tapStock: () => this.attempt(["D"]),
      drop: (card, onto) => this.attempt(onto.card ? [card, onto.card] : [card]),
    });
  }

  draw(marked = this.lesson?.[0]): void {
    const { view, lesson, held } = this;
    const hadFocus = this.board.element.contains(document.activeElement);
    this.board.show({ ...this.game, view, marked, selected: held ? [held] : [] });
    if (hadFocus && !this.board.element.querySelector(":focus:enabled")) focusBoard(this.board);
    setText(this.caption, lesson ? text.guide.lessons[lesson[1]] : text.guide.alone);
    if (view.status === "won") this.end();
  }

  private get view(): View {
    return this.context.engine.viewOf(this.game) as View;
  }

  private get lesson() {
    return lessons[movesOf(this.game.log).length];
  }

  private tap(card: Card): void {
    if (isKing(card)) this.attempt([card]);
    else if (this.held && this.held !== card) this.attempt([this.held, card]);
    else if (![...this.view.open, this.view.waste.at(-1)].includes(card)) this.attempt([card]);
    else {
      this.held = this.held ? undefined : card;
      this.draw();
    }
  }

  /** Takes a move as its cards, in any order. */
  private attempt(parts: string[]): void {
    const wanted = this.lesson ? [this.lesson[0]] : this.view.legal.filter((move) => cardsOf(move).length);
    const move = wanted.find((each) => each.split("+").sort().join() === parts.toSorted().join());
    this.held = undefined;
    this.context.sounds.play(move ? "pair" : "refuse");
    if (move) {
      this.game = { ...this.game, log: logWith(this.game.log, move) };
      this.draw();
      return;
    }
    this.draw(wanted[0]);
    shake(this.board, parts);
    if (!this.lesson) setText(this.caption, text.guide.notThat);
  }

  private end(): void {
    setText(this.caption, text.guide.won);
    this.board.element.classList.add("cleared");
    void celebrate(this.board, this.game.deck.split(" "));
    const play = button(text.guide.play, this.close, "primary");
    fill(this.ending, play);
    play.focus();
  }
}

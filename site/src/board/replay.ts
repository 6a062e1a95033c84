// Read-only boards. The engine must have loaded.
import { type Card, logUpTo, type Move, movesOf } from "../engine/cards";
import type { Engine } from "../engine/engine";
import type { Game } from "../engine/types";
import { fill, h, setAttribute, setText } from "../lib/dom";
import { text } from "../text/text";
import { iconButton } from "../ui/buttons";
import { icon } from "../ui/icons";
import { Board } from "./board";
import type { Scene } from "./scene";

const stepMs = 700;

function picture(board: Board): HTMLElement {
  return h("div", { class: "mini", role: "img" }, board.element);
}

type Marks = Pick<Scene, "marked" | "lit">;

function showOn(board: Board, engine: Engine, game: Game, marks?: Marks): void {
  const view = engine.viewOf(game);
  if (!view) return;
  board.show({ ...game, view, ...marks });
  board.element.parentElement?.setAttribute("aria-label", text.replay.picture(view.moves, view.cardsLeft));
}

/** A picture of where a game stands. It takes the width that it is given. */
export function miniBoard(engine: Engine, game: Game, marks?: Marks): HTMLElement {
  const board = new Board(text.board);
  const element = picture(board);
  showOn(board, engine, game, marks);
  return element;
}

/** Steps through a game. The move that comes next is pointed out. */
export class ReplayViewer {
  readonly element: HTMLElement;
  /** Lies along the slider, for marks. */
  readonly timeline = h("div", { class: "timeline" });
  /** How many moves have been made. */
  position = 0;
  private readonly board = new Board(text.board);
  private readonly moves: Move[];
  private readonly slider: HTMLInputElement;
  private readonly caption = h("p", { class: "caption", role: "status" });
  private readonly playButton = iconButton("play", text.replay.play, () => this.setPlaying(this.timer === undefined));
  private timer?: ReturnType<typeof setInterval>;

  constructor(
    private readonly engine: Engine,
    private readonly game: Game,
  ) {
    this.moves = movesOf(game.log);
    const oninput = () => this.seek(this.slider.valueAsNumber);
    this.slider = h("input", {
      type: "range",
      min: 0,
      max: this.moves.length,
      "aria-label": text.replay.slider,
      oninput,
    });
    const controls = [
      iconButton("first", text.replay.toStart, () => this.seek(0)),
      iconButton("back", text.replay.previous, () => this.seek(this.position - 1)),
      this.playButton,
      iconButton("forward", text.replay.next, () => this.seek(this.position + 1)),
      iconButton("last", text.replay.toEnd, () => this.seek(this.moves.length)),
    ];
    this.element = h(
      "div",
      { class: "viewer" },
      picture(this.board),
      this.caption,
      this.timeline,
      this.slider,
      h("div", { class: "transport" }, controls),
    );
    this.seek(0);
  }

  seek(position: number, lit?: Card[]): void {
    this.setPlaying(false);
    this.show(position, lit);
  }

  private show(position: number, lit?: Card[]): void {
    this.position = Math.min(Math.max(position, 0), this.moves.length);
    this.slider.value = String(this.position);
    const next = this.moves[this.position];
    showOn(
      this.board,
      this.engine,
      { ...this.game, log: logUpTo(this.game.log, this.position) },
      { marked: next, lit },
    );
    setText(
      this.caption,
      next ? text.replay.move(this.position + 1, this.moves.length, next) : text.replay.end(this.position),
    );
  }

  private setPlaying(playing: boolean): void {
    clearInterval(this.timer);
    this.timer = playing ? setInterval(() => this.advance(), stepMs) : undefined;
    if (playing && this.position === this.moves.length) this.show(0);
    fill(this.playButton, icon(playing ? "pause" : "play"));
    for (const name of ["aria-label", "title"])
      setAttribute(this.playButton, name, playing ? text.replay.pause : text.replay.play);
  }

  private advance(): void {
    this.show(this.position + 1);
    if (this.position === this.moves.length || !this.element.isConnected) this.setPlaying(false);
  }
}

// The site's board, with ranks alone on its cards. Moves that the player made on their own table are made on it too.
import { Board } from "../../board/board";
import { liveCards, type Scene } from "../../board/scene";
import { type Card, cardsOf, type Move } from "../../engine/cards";
import type { Laid } from "../../engine/types";
import { h, setAttribute } from "../../lib/dom";
import { words } from "../../text/solver";
import { text } from "../../text/text";
import { icon } from "../../ui/icons";
import { moveOf } from "./step";
import type { Walk } from "./walk";

export class WalkBoard {
  readonly element: HTMLElement;
  readonly board: Board;
  private laid?: Laid;
  private scene?: Scene;

  constructor(private readonly walk: Walk) {
    this.board = new Board(
      { ...text.board, card: (card, where) => this.nameOf(card, where), position: words.inPyramid },
      {
        tap: (card) => this.tap(card),
        tapStock: () => this.playFirst((move) => !cardsOf(move).length),
        drop: (card, onto) => this.take(onto.card && onto.pile !== "removed" ? [card, onto.card] : [card]),
      },
    );
    this.element = h("div", { class: "cards ranks-only" }, this.board.element, icon("trophy"));
  }

  draw(): void {
    const { step, sheet, answer, pause } = this.walk;
    const laid = this.walk.before();
    const marked = step && moveOf(step, laid.deck.split(" "));
    const lit = step || pause === "byHand" ? [] : answer?.why?.cards;
    this.laid = laid;
    this.show({ deck: laid.deck, view: laid.view, rules: sheet.rules, goal: sheet.goal, marked, lit });
  }

  private show(scene: Scene): void {
    this.scene = scene;
    this.board.show(scene);
    // The card that stands in for an unseen one may be the very one that is then named, which the board takes for no change.
    for (const element of this.element.querySelectorAll<HTMLElement>(".card")) {
      const { card = "", where } = element.dataset;
      setAttribute(element, "data-unseen", this.laid?.unseen.includes(card));
      if (element.hasAttribute("aria-label")) setAttribute(element, "aria-label", this.nameOf(card, where));
    }
  }

  private nameOf(card: Card, where?: string): string {
    const rank = this.laid?.unseen.includes(card) ? words.unseenCard : text.cards.rank(card);
    if (where === "stock" || where === "waste") return words.cardAt(rank, words.parts[where]);
    return where ? words.cardAt(rank, words.covered) : rank;
  }

  private tap(card: Card): void {
    const { scene } = this;
    if (!scene) return;
    const [held] = scene.selected ?? [];
    if (!liveCards(scene.view, scene.rules).includes(card) || this.laid?.turnsUp) this.board.shake([card]);
    else if (!this.take([card]) && !(held && this.take([held, card])))
      this.show({ ...scene, selected: held === card ? [] : [card] });
  }

  private take(cards: Card[]): boolean {
    return this.playFirst((move) => cardsOf(move).sort().join() === cards.toSorted().join());
  }

  private playFirst(isWanted: (move: Move) => boolean): boolean {
    const move = this.scene?.view.legal.find(isWanted);
    if (move) this.walk.play(move);
    return !!move;
  }
}

// A short game that cannot be lost, on a board of its own. It touches no save and no statistic.
import { Board } from "../../board/board";
import { celebrate } from "../../board/celebrate";
import { liveCards } from "../../board/scene";
import { type Card, cardsOf, isKing, logWith, type Move, movesOf } from "../../engine/cards";
import type { Game, View } from "../../engine/types";
import { h, setText } from "../../lib/dom";
import type { Needs } from "../../shell/needs";
import { text } from "../../text/text";
import { actions, button } from "../../ui/buttons";
import { icon } from "../../ui/icons";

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

interface GuideState extends Game {
  held?: Card;
  /** The last try was not what the guide asks for. */
  hasErred?: boolean;
}

export async function showGuide({ dialogs, engine, sounds }: Context): Promise<void> {
  await engine.load();
  let state: GuideState = { deck: `${pyramid} ${stock}`, rules: "classic", log: "" };
  const view = () => engine.viewOf(state) as View;
  const lesson = () => lessons[movesOf(state.log).length];
  const wanted = () => lesson()?.slice(0, 1) ?? view().legal.filter((move) => cardsOf(move).length);

  function update(change: Partial<GuideState>): void {
    state = { ...state, held: undefined, hasErred: false, ...change };
    const [{ held, hasErred }, [, topic] = [], words] = [state, lesson(), text.guide];
    board.show({
      ...state,
      view: view(),
      marked: topic || hasErred ? wanted()[0] : undefined,
      selected: held ? [held] : [],
    });
    const isWon = view().status === "won";
    setText(caption, isWon ? words.won : topic ? words.lessons[topic] : hasErred ? words.notThat : words.alone);
    play.hidden = !isWon;
    if (!isWon) return;
    sounds.play("win");
    celebrate(board, state.deck, "silver", icon("trophy"));
    play.focus();
  }

  function tap(card: Card): void {
    if (isKing(card)) attempt([card]);
    else if (state.held && state.held !== card) attempt([state.held, card]);
    else if (!liveCards(view(), state.rules).includes(card)) attempt([card]);
    else update({ held: state.held ? undefined : card });
  }

  /** Takes a move as its cards, in any order. */
  function attempt(parts: string[]): void {
    const move = wanted().find((each) => each.split("+").sort().join() === parts.toSorted().join());
    sounds.play(move === "D" ? "draw" : move ? "pair" : "refuse");
    update(move ? { log: logWith(state.log, move) } : { hasErred: true });
    if (!move) board.shake(parts);
  }

  const board = new Board(text.board, {
    tap,
    tapStock: () => attempt(["D"]),
    drop: (card, onto) => attempt(onto.card ? [card, onto.card] : [card]),
  });
  const caption = h("p", { class: "lesson", role: "status" });
  const play = button(text.guide.play, () => dialog.close(), "primary");
  const parts = [caption, h("div", { class: "mini" }, board.element), actions(play)];
  const dialog = dialogs.open(text.guide.title, parts, { look: "full" });
  dialog.onClose(() => board.destroy());
  update({});
}

// How a game ended, where nothing is sent for it.

import { randomAddress } from "../../game/addresses";
import type { Session } from "../../game/session";
import { fill, h } from "../../lib/dom";
import { coachGameLine } from "../../parts/coach-game-line";
import { freeShareText } from "../../parts/free-share";
import { moreButton } from "../../parts/more";
import { practiceLine } from "../../parts/practice-line";
import type { Needs } from "../../shell/needs";
import { text } from "../../text/text";
import { badge, figures, stack } from "../../ui/blocks";
import { actions, button, labelled } from "../../ui/buttons";
import { itemButton, items } from "../../ui/lists";
import { scoreHero } from "../../ui/score";
import { copyButton, shareButton } from "../../ui/share";

type Context = Needs<"analyses" | "dialogs" | "go" | "pars" | "sessions" | "show">;

export function showFreeWin(context: Context, session: Session, how?: "unasked"): void {
  const { dialogs, pars, sessions, go, show } = context;
  const { save, view } = session;
  const [hero, totals] = [stack(), stack()];
  const shared = () => freeShareText(session, pars);
  const rest = () => [
    items(
      itemButton("target", { title: text.challenges.challengeFriend }, () => show("challengeFriend")),
      itemButton("chart", { title: text.review.title }, () => show("review")),
      itemButton("restart", { title: text.freePlay.playAgain }, () => sessions.startAgain(save)),
    ),
    actions(copyButton(dialogs, labelled("copy", text.invitation.copy), shared)),
  ];
  const ways = actions(
    shareButton(dialogs, shared),
    button(text.table.nextDeal, () => go.to(randomAddress(save)), "primary"),
  );
  const content = [
    hero,
    totals,
    items(coachGameLine(context, session)),
    h("div", { class: "dialog-foot" }, ways, moreButton(dialogs, rest)),
  ];
  dialogs
    .open(text.result.won, content, { look: "result", isAboutGame: true, isUnasked: !!how })
    .follow([pars.found], () => {
      const par = pars.movesOf(session);
      const name = h("p", {}, text.freePlay.dealName(save), save.assisted && badge(text.common.assisted));
      fill(hero, scoreHero(session.score, { par, assisted: save.assisted }, name));
      fill(
        totals,
        figures(
          [text.common.moves, view.moves],
          [text.common.par, par ?? text.common.blank],
          [text.common.time, text.format.duration(save.elapsedMs)],
        ),
      );
    });
}

/** Gives the game up. The board stays as it is, until the player tries again or deals another. */
export function showGameOver(context: Context): void {
  const { dialogs, sessions, pars, show } = context;
  if (!sessions.current) return;
  sessions.current.resign();
  const { save, score } = sessions.current;
  const ways = actions(
    button(text.review.title, () => show("review"), "primary"),
    button(text.freePlay.newGame, () => show("newGame")),
  );
  const canBeWon = pars.of(sessions.current) !== "unwinnable";
  const rest = () =>
    items(
      itemButton("restart", { title: text.common.tryAgain }, () => sessions.startAgain(save)),
      canBeWon && itemButton("hint", { title: text.coach.solution.show }, () => show("solution")),
      canBeWon && itemButton("people", { title: text.challenges.challengeFriend }, () => show("challengeFriend")),
    );
  const hero = scoreHero(score, {}, h("p", {}, canBeWon ? text.freePlay.reviewPitch : text.deadEnd.hopeless));
  const foot = h("div", { class: "dialog-foot" }, ways, moreButton(dialogs, rest));
  dialogs.open(text.freePlay.gameOver, [hero, items(practiceLine(context)), foot], {
    look: "result",
    isAboutGame: true,
  });
}

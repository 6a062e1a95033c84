// The dialog for the player's own result in a challenge. It has five controls at most, and all fit a phone's screen.
import type { Result } from "../../api/types";
import { type Challenge, ownResultPath } from "../../game/challenges";
import type { Session } from "../../game/session";
import { type Child, fill, h } from "../../lib/dom";
import { coachGameLine } from "../../parts/coach-game-line";
import { moreButton } from "../../parts/more";
import { isTodayWaiting, nextDailyLine, wayOn } from "../../parts/next-daily";
import { practiceLine } from "../../parts/practice-line";
import { rankLine } from "../../parts/standing";
import type { Needs } from "../../shell/needs";
import { isSameScore, type OwnResult } from "../../store/result";
import { text } from "../../text/text";
import { note, stack } from "../../ui/blocks";
import { actions, button, labelled } from "../../ui/buttons";
import type { Dialog } from "../../ui/dialogs";
import { itemButton, items } from "../../ui/lists";
import { redraw } from "../../ui/loader";
import { nameForm } from "../../ui/name-form";
import { copyButton, shareButton } from "../../ui/share";
import { comparison } from "./comparison";
import { offerName } from "./name-offer";
import { resultFigures, resultHero } from "./result-parts";
import { showParSolution } from "./shared-result";
import { summaryOf } from "./summary";
import { showVerdict, verdictOf } from "./verdict";

type Context = Needs<
  | "analyses"
  | "api"
  | "challenges"
  | "dialogs"
  | "engine"
  | "go"
  | "guard"
  | "player"
  | "records"
  | "results"
  | "saves"
  | "sessions"
  | "show"
  | "today"
  | "uploads"
>;

/** The game on the table, its challenge, and the player's result there as it now stands. */
interface Played {
  session: Session;
  challenge: Challenge;
  day(): OwnResult;
}

export function showResult(context: Context, session: Session, challenge: Challenge, how?: "unasked"): void {
  const { dialogs, results, uploads, today } = context;
  const { id } = challenge;
  const firstKnown = results.on(id);
  if (!firstKnown) return;
  const day = () => results.on(id) ?? firstKnown;
  const played = { session, challenge, day };
  const dialog = dialogs.open(titleOf(session, day()), [], { look: "result", isAboutGame: true, isUnasked: !!how });

  const [hero, figures, verdict, next] = [stack(), stack(), h("p", { role: "status" }), actions()];
  const summary = () => summaryOf(challenge, day(), results.streaks().current);
  const share = shareButton(dialogs, summary, session.isWon || day().outcome === "won" ? "primary" : "");
  const more = moreButton(dialogs, (inner) => rest(context, played, inner, summary));
  const foot = h("div", { class: "dialog-foot" }, actions(share, next), more);
  // Where another try is the next step from a loss, practice takes the place of the world and the coach.
  const instead = isLost(played) && wouldCount(context, played) ? practiceLine(context) : undefined;
  const [compared, naming] = [comparison(context, session, challenge, dialog, instead), items()];
  // The offer of a league stays in sight, and asks for the name itself.
  share.addEventListener("click", () => compared.querySelector(".side-by-side") || offerName(context, naming));
  fill(dialog.body, hero, figures, compared, naming, verdict, foot);

  dialog.follow([results.changed, uploads.changed, today.turned], () => {
    fill(hero, resultHero(context, session, challenge, day()));
    fill(figures, resultFigures(context, session, challenge, day()));
    showVerdict(verdict, verdictOf(day(), uploads.isWaiting(id)));
    const step = nextStep(context, played);
    if (step.textContent !== next.textContent) redraw(next, step);
  });
  void uploads.refreshRank(id);
}

function titleOf({ isWon }: Session, { outcome, wasStuck }: OwnResult): string {
  if (isWon || outcome === "won") return text.result.won;
  return wasStuck ? text.result.stuck : text.result.gaveUp;
}

function isLost({ session, day }: Played): boolean {
  return !session.isWon && day().outcome !== "won" && !day().solvedLater;
}

function wouldCount({ results }: Context, { session, challenge, day }: Played): boolean {
  return !!(day().refusal || results.deadline(challenge.id, session.save));
}

/** Another try, while one would count for something. Otherwise a loss leads to practice. */
function nextStep(context: Context, played: Played): HTMLElement {
  if (wouldCount(context, played)) return button(text.common.tryAgain, () => playAgain(context, played), "primary");
  if (isLost(played)) return button(text.practice.title, () => context.show("practice"), "primary");
  return wayOn(context, played.challenge);
}

function rest(context: Context, played: Played, dialog: Dialog, summary: () => string): Child {
  const { challenges, dialogs, player, show } = context;
  const { session, challenge, day } = played;
  const [board, review] = [{ title: text.menu.leaderboard, detail: rankLine(day()) }, reviewOf(context, played)];
  return [
    items(
      itemButton("trophy", board, () => show("leaderboard", challenge)),
      review && itemButton("chart", { title: text.review.title }, review),
      coachGameLine(context, session),
      isLost(played) && practiceLine(context),
      challenges.isClosed(challenge) &&
        itemButton("star", { title: text.result.watchPar }, () => showParSolution(context, challenge)),
      itemButton("restart", { title: text.result.playAgain }, () => playAgain(context, played)),
    ),
    actions(copyButton(dialogs, labelled("copy", text.invitation.copy), summary)),
    nameForm(player, dialog, () => {}),
    session.daily && !isTodayWaiting(context, challenge.id) && note(nextDailyLine(context), "centred"),
  ];
}

/** Whether the board shows the game that the dialog describes: a win, or else the result. */
function isOnTable({ session, day }: Played): boolean {
  return session.isWon || isSameScore(session.score, day());
}

/** An extra game may be under way, and then the player is asked before it goes. */
function playAgain({ sessions, show }: Context, played: Played): void {
  const { save } = played.session;
  if (isOnTable(played) || !save.log) sessions.startAgain(save);
  else void show("restart");
}

/** Gives the way to open the review, if the game had a move. */
function reviewOf({ show, uploads, player }: Context, played: Played): (() => unknown) | false {
  const { id } = played.challenge;
  const fetchLog = async () =>
    (uploads.waitingFor(id) ?? (await player.ask<Result>("GET", ownResultPath(id)))).log ?? "";
  if (isOnTable(played)) return played.session.view.moves > 0 && (() => show("review"));
  return played.day().moves > 0 && (() => show("review", fetchLog));
}

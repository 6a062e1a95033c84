// A game's review: skill and luck first, and hindsight for those who want it.
import { ReplayViewer } from "../../board/replay";
import { logUpTo, movesOf } from "../../engine/cards";
import { ruleSets } from "../../engine/rules";
import type { Game, Moment, Proof, Review } from "../../engine/types";
import type { Session } from "../../game/session";
import { type Child, fill, h } from "../../lib/dom";
import { coachGameLine } from "../../parts/coach-game-line";
import { copyLogButton } from "../../parts/copy-log";
import type { Needs } from "../../shell/needs";
import { text } from "../../text/text";
import { emptyState, figures, note, section, sentences, stack } from "../../ui/blocks";
import { actions, button } from "../../ui/buttons";
import { items } from "../../ui/lists";
import { Loader } from "../../ui/loader";
import { coachRefusal } from "./permission";
import { hindsightRemark, momentRemark, type Remark, remarkList, timelineMarks } from "./remarks";

type Context = Needs<"analyses" | "challenges" | "dialogs" | "engine" | "results" | "sessions" | "show">;

export function showReview(context: Context, fetchLog?: () => Promise<string>): void {
  const { sessions, engine, dialogs } = context;
  const session = sessions.current;
  if (!session) return;
  const loader = new Loader(async () => {
    await engine.load();
    const refusal = await coachRefusal(context, session.save);
    if (refusal) return h("p", {}, refusal);
    const game = fetchLog ? { ...session.save, log: await fetchLog() } : session.save;
    return reviewOf(context, session, game, () => dialog.isOpen);
  });
  const dialog = dialogs.open(text.review.title, loader.element, { look: "wide", isAboutGame: true });
}

function reviewOf(context: Context, session: Session, game: Game, isOpen: () => boolean): Child {
  const { engine, analyses, sessions } = context;
  const [moves, isWon] = [movesOf(game.log).length, engine.viewOf(game)?.status === "won"];
  const viewer = new ReplayViewer(engine, game);
  const hindsight = h("details", { hidden: true });

  // The searches run in the order of asking, so a lost game is explained before its review is done.
  const verdict = new Loader(async () => {
    const loss = isWon ? undefined : await analyses.of("loss", game).answer;
    const words = loss?.why
      ? lossSummary(loss.at, loss.why, game)
      : summary(await analyses.of("review", game).answer, game, isWon);
    if (isOpen()) sessions.markAssisted(game);
    if (loss?.why) viewer.seek(Math.max(loss.at - 1, 0), loss.why.cards);
    return h("p", { class: "verdict", role: "status" }, words);
  }, "");

  const bar = h("progress", { value: 0, "aria-label": text.review.working });
  const moments = stack();
  const skill = new Loader(async () => {
    const { answer, progress } = analyses.of("review", game);
    progress.subscribe((share) => bar.setAttribute("value", String(share)));
    const review = await answer;
    const mistakes = remarkList(review.mistakes.map(hindsightRemark), viewer);
    fill(hindsight, h("summary", {}, text.review.hindsight), stack(note(text.review.hindsightNote), mistakes));
    hindsight.hidden = !review.mistakes.length;
    if (review.incomplete) return note(text.review.incomplete);
    const remarks = await Promise.all(review.moments.map((moment) => remarkOn(context, game, moment)));
    fill(viewer.timeline, timelineMarks(remarks, moves));
    const list = remarks.length ? remarkList(remarks, viewer) : emptyState(text.review.noMoments);
    fill(moments, section(text.review.moments, list));
    if (isWon && remarks[0] && !viewer.position) viewer.seek(remarks[0].at - 1, remarks[0].lit);
    return skillAndLuck(review, isWon);
  }, [text.review.working, bar]);

  const tryAgain = () => {
    // From the very end of a win there is nothing left to try.
    const log = logUpTo(game.log, Math.min(viewer.position, isWon ? moves - 1 : moves));
    sessions.startAgain(game, { log, assisted: true });
  };
  return [
    skill.element,
    verdict.element,
    moments,
    viewer.element,
    actions(button(text.review.retry, tryAgain, "primary"), copyLogButton(context, game)),
    items(coachGameLine(context, session)),
    hindsight,
  ];
}

/** Where what was taken back had lost the game, the move that lost it is what the player should hear of. */
async function remarkOn({ analyses }: Context, game: Game, moment: Moment): Promise<Remark> {
  const remark = momentRemark(moment);
  if (moment.reason.code !== "detour" || ruleSets[game.rules].passes) return remark;
  const end = movesOf(game.log).findIndex((move, index) => index >= moment.at && (move === "U" || move === "S"));
  const loss = await analyses.of("loss", { ...game, log: logUpTo(game.log, end) }).answer;
  if (!loss.why || loss.at < moment.at) return remark;
  const words = `${text.deadEnd.lostAt(loss)}\n${text.deadEnd.proof(loss.why, game.goal)}`;
  return { ...remark, at: loss.at, words, isLoss: true, lit: loss.why.cards };
}

function skillAndLuck(review: Review, isWon: boolean): Child {
  const { skill, hasSkill, slipCost = 0, luckCost = 0, detourCost = 0 } = review;
  const words = text.review;
  const dial = h("p", { class: "dial" }, h("b", {}, skill), " ", h("small", {}, words.skill));
  dial.style.setProperty("--share", `${skill}%`);
  const cost = (moves: number) => text.format.signedTenths(moves);
  const { slips, detours } = words.costs;
  const gap = [
    h("small", {}, words.gap),
    figures([slips, cost(slipCost)], [detours, cost(detourCost)], [words.luck(luckCost), cost(luckCost)]),
  ];
  const aside = note(hasSkill ? words.skillNote : words.noSkill);
  return [h("div", { class: "skill" }, hasSkill && dial, isWon ? h("div", {}, gap) : aside), isWon && aside];
}

function lossSummary(at: number, why: Proof, { rules, goal }: Game): string {
  const words = text.review;
  const lostAt = ruleSets[rules].passes ? words.lostWithHindsight : words.lostAt;
  return sentences(at ? lostAt(at) : words.unwinnable, text.deadEnd.proof(why, goal));
}

function summary({ par, incomplete, mistakes, moments }: Review, { log }: Game, isWon: boolean): string {
  const words = text.review;
  if (incomplete) return words.incomplete;
  if (!isWon) return words.stillWinnable;
  // A game at par may still have been lucky.
  return mistakes.length || moments.length ? words.won(movesOf(log).length, par) : words.perfect;
}

import { ReplayViewer } from "../../board/replay";
import { logUpTo, movesOf } from "../../engine/cards";
import type { Game, Mistake, Review } from "../../engine/types";
import type { Session } from "../../game/session";
import { type Child, fill, h } from "../../lib/dom";
import { text } from "../../text/text";
import { sentences } from "../../ui/blocks";
import { actions, button } from "../../ui/buttons";
import { Loader } from "../../ui/loader";
import type { Context } from "../context";
import { mayUseCoach } from "./permission";

export function showReview(context: Context, fetchLog?: () => Promise<string>): void {
  const { sessions, engine, dialogs } = context;
  const session = sessions.current;
  if (!session) return;
  const loader = new Loader(async () => {
    await engine.load();
    if (!(await mayUseCoach(context, session.save))) return h("p", {}, text.coach.locked);
    const game = fetchLog ? { ...session.save, log: await fetchLog() } : session.save;
    return reviewOf(context, session, game, () => dialog.isOpen);
  });
  const dialog = dialogs.open(text.review.title, loader.element, { look: "wide", isAboutGame: true });
}

function reviewOf({ engine, solver, sessions }: Context, session: Session, game: Game, isOpen: () => boolean): Child {
  const [moves, isWon] = [movesOf(game.log).length, engine.viewOf(game)?.status === "won"];
  const viewer = new ReplayViewer(engine, game);
  const list = h("ul", { class: "mistakes" });
  const verdict = new Loader(async () => {
    const review = await solver.search("review", game);
    if (isOpen() && !isWon) session.markAssisted();
    fill(viewer.timeline, timelineMarks(review, moves));
    fill(list, mistakeLines(review, viewer));
    viewer.seek((review.lostAt || review.mistakes[0]?.at || 1) - 1);
    return h("p", { class: "verdict", role: "status" }, summary(review, moves, isWon));
  }, text.review.working);
  const tryAgain = () => {
    // From the very end of a win there is nothing left to try.
    const log = logUpTo(game.log, Math.min(viewer.position, isWon ? moves - 1 : moves));
    sessions.startAgain(game, { log, assisted: true });
  };
  return [verdict.element, viewer.element, actions(button(text.review.retry, tryAgain, "primary")), list];
}

function summary({ outcome, par, lostAt, mistakes, complete }: Review, moves: number, isWon: boolean): string {
  const caveat = !complete && text.review.incomplete;
  if (outcome === "unwinnable") return text.review.unwinnable;
  if (lostAt) return sentences(text.review.lostAt(lostAt), caveat);
  if (!isWon) return caveat || text.review.stillWinnable;
  return complete && !mistakes.length ? text.review.perfect : sentences(text.review.won(moves, par), caveat);
}

function timelineMarks({ mistakes }: Review, moves: number): Child {
  return mistakes.map(({ at, lost }) => {
    const mark = h("i", { class: lost && "lost" }, lost && "✕");
    mark.style.left = `${(100 * (at - 1)) / moves}%`;
    return mark;
  });
}

function mistakeLines({ mistakes }: Review, viewer: ReplayViewer): Child {
  const line = (mistake: Mistake) => {
    const onclick = () => {
      viewer.seek(mistake.at - 1);
      viewer.element.scrollIntoView({ block: "nearest" });
    };
    const cost = h("span", { class: mistake.lost ? "cost lost" : "cost" }, text.review.cost(mistake));
    const words = [
      h("b", {}, text.review.move(mistake.at)),
      " ",
      cost,
      " ",
      h("small", {}, text.review.mistake(mistake)),
    ];
    return h("li", {}, h("button", { type: "button", onclick }, words));
  };
  return mistakes.map(line);
}

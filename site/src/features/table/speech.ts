// What the table says of a position, and of a move.

import { cardsOf, type Move } from "../../engine/cards";
import { ruleSets } from "../../engine/rules";
import type { View } from "../../engine/types";
import type { Session } from "../../game/session";
import type { Needs } from "../../shell/needs";
import { isForEveryone } from "../../store/challenge";
import { text } from "../../text/text";
import type { Action } from "../../ui/buttons";
import type { Line, TableState } from "./state";

type Context = Needs<"engine" | "pars" | "player" | "results" | "show" | "stats">;

/** What to tell a player whose game on the table could be their first public result. */
export function privacyWarning(
  { results, player }: Needs<"player" | "results">,
  { isAtStake, save }: Session,
): string | undefined {
  if (!isAtStake || !isForEveryone(save.challenge ?? "") || player.isAnonymous) return undefined;
  if (Object.keys(results.all()).some(isForEveryone)) return undefined;
  // Someone who has joined a league may have given their real name.
  return player.identity ? text.privacy.warningWithName : text.privacy.warning;
}

/** What has been said, or else what is most worth knowing about the position. */
export function lineOn(context: Context, { session, said, selected: [held] }: TableState): Line {
  if (said) return said;
  if (!session) return tip("");
  if (held && context.engine.isLoaded && !hasWon(context)) return tip(text.table.tips.partner(held));
  if (session.view.status !== "blocked") return tipOn(context, session);
  const whatNow = { label: text.table.whatNow, run: () => context.show("noMatches") };
  return {
    words: session.view.cardsLeft ? text.table.noMatches : text.table.fellShort,
    tone: "warning",
    actions: [whatNow],
  };
}

const tip = (words: string, ...actions: Action[]): Line => ({ words, tone: "plain", actions });

function tipOn(context: Context, session: Session): Line {
  const { pars, stats, results, show } = context;
  if (pars.of(session) === "unwinnable")
    return tip(text.table.tips.unwinnable, { label: text.table.why, run: () => show("whyLost") });
  const { save, challenge } = session;
  // It is said as the game starts and again near its end, so that it is not missed.
  const { moves, cardsLeft } = session.view;
  const warning = (moves === 1 || moves === 2 || cardsLeft <= 6) && privacyWarning(context, session);
  if (warning) return tip(warning, { label: text.privacy.change, run: () => show("privacy") });
  const isUnfamiliar = !!save.goal || (!!challenge && save.rules !== "classic");
  const isFirstVisit = !stats.hasPlayed && !save.log && !Object.keys(results.all()).length;
  // Most people meet the game at the daily, and must learn what a pair is before its twist.
  if (isUnfamiliar && moves < 5 && !session.isWon && !(isFirstVisit && session.daily))
    return tip(text.goals.brief(save));
  const lesson = hasWon(context) ? "" : lessonFor(session.view, stats.isNewcomer, pars.movesOf(session));
  return isFirstVisit ? tip(lesson, { label: text.table.showMe, run: () => show("guide") }) : tip(lesson);
}

/** The beginner's tips stop with the first win, on this device or in the account. */
function hasWon({ stats, results }: Context): boolean {
  return stats.hasWon || Object.values(results.all()).some(({ outcome }) => outcome === "won");
}

/** Teaches the game a line at a time, as each part comes up. Each tip names a move that the engine offers. */
function lessonFor({ status, moves, legal }: View, isNewcomer: boolean, par?: number): string {
  const { tips } = text.table;
  const offers = (cards: number) => legal.some((move) => cardsOf(move).length === cards);
  if (status === "won") return "";
  if (moves === 0) return tips.first;
  if (!isNewcomer || moves > 40) return "";
  if (par && (moves === 6 || moves === 7)) return text.table.parIs(par);
  if (offers(1)) return tips.king;
  if (offers(2)) return tips.pair;
  if (legal.includes("D")) return tips.draw;
  return legal.includes("R") ? tips.reset : "";
}

type Snapshot = Pick<Session, "view" | "save" | "progress">;

/** What a screen reader hears after a move. */
export function spokenMove(move: Move, before: View, { view: after, save, progress }: Snapshot): string {
  const { rules, goal } = save;
  const { spoken } = text.table;
  const opened = after.open.filter((card) => !before.open.includes(card));
  const canSeeStock = ruleSets[rules].stockFaceUp || !after.stock.length;
  const sentences = [
    spoken.move(move),
    opened.length > 0 && spoken.opened(opened),
    after.waste.at(-1) !== before.waste.at(-1) && spoken.waste(after.waste.at(-1)),
    canSeeStock && after.stock[0] !== before.stock[0] && spoken.stock(after.stock[0]),
    goal && progress && move !== "D" && move !== "R" && text.goals.toGo(goal, progress.lacking),
    !goal && after.cardsLeft !== before.cardsLeft && spoken.cardsLeft(after.cardsLeft),
  ];
  return sentences.filter(Boolean).join(" ");
}

// Has the coach measure the games that ended here.
import type { Review } from "../engine/types";
import { isSameScore, scoreOf } from "../store/result";
import type { Save } from "../store/save";
import type { Saves } from "../store/saves";
import type { EndedGame, Stats } from "../store/stats";
import type { Analyses } from "./analyses";
import type { Results } from "./results";
import type { Sessions } from "./sessions";
import { trailOf } from "./trail";

interface Parts {
  analyses: Analyses;
  results: Results;
  saves: Saves;
  stats: Stats;
}

/** The page may have been closed before the coach had finished, so this many of the latest games are looked at. */
const mostAssessed = 30;

/** Many a game is left after a move or two, so the coach waits for this many. */
export const firstMoves = 5;

/** Each look goes over the whole log, so in a longer game than this they would get in the way of the taps. */
const mostMovesFollowed = 500;

/** It also waits until the player stops to think, and the cards have landed. */
export const pauseMs = 300;

/** Has the coach keep up with the game on the table, and measure it when it ends. */
export function followGames(parts: Parts & { sessions: Sessions }): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const follow = () => {
    const session = parts.sessions.current;
    clearTimeout(timer);
    if (session?.save.ended) void assess(parts);
    else if (session && session.view.moves >= firstMoves && session.view.moves <= mostMovesFollowed)
      timer = setTimeout(() => parts.analyses.keepUpWith(session.save), pauseMs);
  };
  parts.sessions.changed.subscribe(follow);
  follow();
}

/** One that was given up with moves left gets no score, as stopping early would earn a perfect one. */
export async function assess(parts: Parts): Promise<void> {
  const games = parts.saves.all().filter(({ ended }) => ended === "won" || ended === "resigned");
  for (const save of games.slice(0, mostAssessed)) {
    if (save.view?.status === "playing") continue;
    const record = parts.stats.ended().find(({ id, endedAt }) => id === save.id && endedAt === save.savedAt);
    if (save.challenge) await assessResult(parts, save.challenge, save);
    else if (record && record.skill === undefined && !record.assisted) await assessFreeGame(parts, record, save);
  }
}

async function assessResult(parts: Parts, id: string, save: Save): Promise<void> {
  const result = parts.results.on(id);
  if (!result?.trail || result.skill !== undefined || !save.view || !isSameScore(scoreOf(save.view), result)) return;
  const review = await reviewOf(parts, save);
  if (review)
    parts.results.annotate(id, result, { skill: skillOf(review), trail: trailOf(save.log, result, review.choices) });
}

async function assessFreeGame(parts: Parts, record: EndedGame, save: Save): Promise<void> {
  const review = await reviewOf(parts, save);
  if (!review || !(record.isWon || review.hasSkill)) return;
  const [{ slipCost = 0, luckCost = 0, detourCost = 0 }, skill] = [review, skillOf(review)];
  parts.stats.annotate(record, { overPar: record.isWon ? slipCost + luckCost + detourCost : undefined, skill });
}

function skillOf({ hasSkill, skill }: Review): number | undefined {
  return hasSkill ? skill : undefined;
}

async function reviewOf({ analyses }: Parts, save: Save) {
  const review = await analyses.of("review", save).answer.catch(() => undefined);
  return review?.incomplete ? undefined : review;
}

import type { Rules } from "../engine/rules";
import { anyOf, type Source } from "../lib/signal";
import { isFlag, isRuleSet, isText, isWhole, listOf, mapOf, optional, shape } from "./checks";
import type { Records, Stored } from "./records";
import { isUnfinished, type Save } from "./save";
import type { Saves } from "./saves";

/** The record of a game that ended on this device. An extra game leaves none. */
export interface EndedGame {
  id: string;
  endedAt: number;
  isFree: boolean;
  isWon: boolean;
  /** Without them, the game is in the earlier totals already. */
  rules?: Rules;
  /** See `Save.counts`. */
  counts?: boolean;
  assisted?: boolean;
  /** A game with a goal has neither, as its figures do not compare. */
  moves?: number;
  elapsedMs?: number;
  /** These two are the coach's, and come a moment later. Only a win is over par. */
  overPar?: number;
  skill?: number;
}

export const areEndedGames = listOf(
  shape<EndedGame>({
    id: isText,
    endedAt: isWhole,
    isFree: isFlag,
    isWon: isFlag,
    rules: optional(isRuleSet),
    counts: optional(isFlag),
    assisted: optional(isFlag),
    moves: optional(isWhole),
    elapsedMs: optional(isWhole),
    overPar: optional(isWhole),
    skill: optional(isWhole),
  }),
);

/** The player's figures under one rule set. */
export interface Tally {
  played: number;
  won: number;
  /** How many of the wins used the coach. They set no records. */
  assisted: number;
  bestMoves?: number;
  bestMs?: number;
  /** How many wins took each number of moves. */
  winsByMoves: Record<string, number>;
}

/** By the names of the rule sets that have been played. */
type Tallies = Record<string, Tally>;

const isTally = shape<Tally>({
  played: isWhole,
  won: isWhole,
  assisted: isWhole,
  bestMoves: optional(isWhole),
  bestMs: optional(isWhole),
  winsByMoves: mapOf(isWhole),
});

const mostRecords = 1000;

/** The records of the games that ended here, and the statistics, which are all worked out from them. */
export class Stats {
  readonly changed: Source;
  private readonly games: Stored<EndedGame[]>;
  /** The totals of the games that are too old to have a record each. */
  private readonly earlier: Stored<Tallies>;

  constructor(
    records: Records,
    private readonly saves: Saves,
  ) {
    this.games = records.named("ended", areEndedGames);
    this.earlier = records.named("stats", mapOf(isTally));
    this.changed = anyOf(this.games, this.earlier);
  }

  /** Oldest first. */
  ended(): EndedGame[] {
    return this.games.get() ?? [];
  }

  /** A game counts as played from its first move. */
  all(): Tallies {
    return added(this.earlier.get(), [...this.ended(), ...this.saves.all().filter(isUnfinished).map(recordOf)]);
  }

  of(rules: Rules): Tally {
    return this.all()[rules] ?? emptyTally();
  }

  get hasPlayed(): boolean {
    return this.hasMoreThan(0);
  }

  get hasWon(): boolean {
    return this.ended().some(({ isWon }) => isWon) || Object.values(this.earlier.get() ?? {}).some(({ won }) => won);
  }

  /** Whether the player is still in their first game. */
  get isNewcomer(): boolean {
    return !this.hasMoreThan(1);
  }

  /** Takes a game as it ends. Two tabs may both see that. */
  add(save: Save): void {
    const game = recordOf(save);
    if (this.ended().some(({ id, endedAt }) => id === game.id && endedAt === game.endedAt)) return;
    const games = [...this.ended(), game];
    const oldest = games.splice(0, games.length - mostRecords);
    this.games.set(games);
    if (oldest.length) this.earlier.set(added(this.earlier.get(), oldest));
  }

  /** Adds the coach's figures to a record, unless a reset has taken it. */
  annotate({ id, endedAt }: EndedGame, notes: Pick<EndedGame, "overPar" | "skill">): void {
    this.games.set(
      this.ended().map((game) => (game.id === id && game.endedAt === endedAt ? { ...game, ...notes } : game)),
    );
  }

  reset(): void {
    for (const save of this.saves.all()) if (save.counts && !save.ended) this.saves.put({ ...save, counts: false });
    this.games.clear();
    this.earlier.clear();
  }

  /** It is asked after each move, so it reads a regular's games only if nothing else tells. */
  private hasMoreThan(most: number): boolean {
    const isOver = (tallies: Tallies = {}) =>
      Object.values(tallies).reduce((sum, t) => sum + t.played + t.won, 0) > most;
    return this.ended().length > most || isOver(this.earlier.get()) || isOver(this.all());
  }
}

function recordOf({
  id,
  savedAt = 0,
  challenge,
  ended,
  rules,
  goal,
  counts,
  assisted,
  view,
  elapsedMs,
}: Save): EndedGame {
  const figures = !goal && { moves: view?.moves, elapsedMs };
  return { id, endedAt: savedAt, isFree: !challenge, isWon: ended === "won", rules, counts, assisted, ...figures };
}

function emptyTally(): Tally {
  return { played: 0, won: 0, assisted: 0, winsByMoves: {} };
}

function added(earlier: Tallies = {}, games: EndedGame[]): Tallies {
  const tallies = structuredClone(earlier);
  for (const { rules, counts, isWon, assisted, moves, elapsedMs = 0 } of games) {
    if (!rules || !(counts || isWon)) continue;
    tallies[rules] ??= emptyTally();
    const tally = tallies[rules];
    if (counts) tally.played++;
    if (!isWon) continue;
    tally.won++;
    // The game may have begun on another device, or before a reset.
    tally.played = Math.max(tally.played, tally.won);
    if (assisted) tally.assisted++;
    if (moves === undefined) continue;
    tally.winsByMoves[moves] = (tally.winsByMoves[moves] ?? 0) + 1;
    if (assisted) continue;
    tally.bestMoves = Math.min(tally.bestMoves ?? moves, moves);
    tally.bestMs = Math.min(tally.bestMs ?? elapsedMs, elapsedMs);
  }
  return tallies;
}

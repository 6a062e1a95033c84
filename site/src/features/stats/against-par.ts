// The player's form: the dailies apart from free play. Assisted games are left out.

import { assess } from "../../game/assess";
import { type Child, fill, h, svg } from "../../lib/dom";
import type { Needs } from "../../shell/needs";
import { dailyId } from "../../store/challenge";
import { text } from "../../text/text";
import { emptyState, figures, note, row, section, stack, table } from "../../ui/blocks";
import type { Dialog } from "../../ui/dialogs";
import { choice } from "../../ui/forms";

type Context = Needs<"analyses" | "challenges" | "results" | "saves" | "sessions" | "stats">;

type Kind = keyof typeof text.stats.kinds;

interface Measured {
  isWon: boolean;
  /** A win has it, once its par is known. */
  overPar?: number;
  skill?: number;
  grade?: number;
}

const gamesInTrend = 30;

export function againstPar(context: Context, dialog: Dialog): Child {
  const { sessions, stats, results } = context;
  let shown: Kind = sessions.current && !sessions.current.challenge ? "free" : "dailies";
  const content = stack();
  const draw = () => fill(content, describe(shown === "free" ? freeGamesOf(context) : dailiesOf(context)));
  const kinds = choice<Kind>({
    legend: text.stats.againstPar,
    look: "segments",
    values: ["dailies", "free"],
    labelOf: (kind) => text.stats.kinds[kind],
    chosen: shown,
    change(kind) {
      shown = kind;
      draw();
    },
  });
  void assess(context);
  dialog.follow([stats.changed, results.changed], draw);
  return [kinds, content];
}

/** Oldest first. A game that was left with moves to make says nothing of the player's form. */
function freeGamesOf({ stats }: Context): Measured[] {
  return stats
    .ended()
    .filter(({ isFree, assisted, isWon, skill }) => isFree && !assisted && (isWon || skill !== undefined));
}

/** Oldest first. */
function dailiesOf({ results, challenges }: Context): Measured[] {
  return Object.entries(results.byDate("daily"))
    .filter(([, { refusal, struck, assisted }]) => !refusal && !struck && !assisted)
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([date, { outcome, moves, par, skill, difficulty }]) => ({
      isWon: outcome === "won",
      overPar: outcome === "won" ? moves - par : undefined,
      skill,
      grade: difficulty ?? challenges.known(dailyId(date))?.difficulty,
    }));
}

function describe(games: Measured[]): Child {
  const words = text.stats;
  if (!games.length) return emptyState(words.noResults);
  const skills = games.flatMap(({ skill }) => skill ?? []);
  return [
    figures(
      [words.measuredWins, text.format.number(games.filter(({ isWon }) => isWon).length)],
      [words.overPar, averageGap(games)],
      [words.averageSkill, skills.length ? Math.round(mean(skills)) : text.common.blank],
    ),
    skills.length > 1 && section(words.trend, trend(skills.slice(-gamesInTrend))),
    games.some(({ grade }) => grade) && byGrade(games),
  ];
}

function trend(skills: number[]): Child {
  const lowest = Math.min(...skills, 60);
  const points = skills.map(
    (skill, i) => `${4 + (292 * i) / (skills.length - 1)} ${4 + (48 * (100 - skill)) / (100 - lowest)}`,
  );
  const picture = { class: "trend", viewBox: "0 0 300 56", role: "img", "aria-label": text.stats.trendPicture(skills) };
  const half = Math.floor(skills.length / 2);
  const change = Math.round(mean(skills.slice(-half)) - mean(skills.slice(-2 * half, -half)));
  return [
    svg(
      "svg",
      picture,
      svg("path", { d: `M${points.join(" ")}` }),
      svg("path", { class: "dots", d: points.map((point) => `M${point}h0`).join("") }),
    ),
    half > 1 && note(text.stats.change(change, half)),
  ];
}

function byGrade(games: Measured[]): HTMLElement {
  const rows = [1, 2, 3, 4, 5].flatMap((grade) => {
    const played = games.filter((game) => game.grade === grade);
    const won = text.stats.wonOf(gapsOf(played).length, played.length);
    return played.length ? row([h("b", {}, text.stats.grade(grade)), won, averageGap(played)]) : [];
  });
  return table(text.stats.gradeColumns, rows);
}

function gapsOf(games: Measured[]): number[] {
  return games.flatMap(({ overPar }) => overPar ?? []);
}

function averageGap(games: Measured[]): string {
  const gaps = gapsOf(games);
  return gaps.length ? text.format.signedTenths(mean(gaps)) : text.common.blank;
}

function mean(numbers: number[]): number {
  return numbers.reduce((sum, n) => sum + n, 0) / numbers.length;
}

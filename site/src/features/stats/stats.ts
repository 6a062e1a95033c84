import { allRules } from "../../engine/rules";
import { type Child, fill } from "../../lib/dom";
import type { Needs } from "../../shell/needs";
import type { Tally } from "../../store/stats";
import { text } from "../../text/text";
import { emptyState, figures, note, section, stack } from "../../ui/blocks";
import { actions, button } from "../../ui/buttons";
import { barsByMoves, chart } from "../../ui/chart";
import { choice } from "../../ui/forms";
import { saveFile } from "../../ui/share";
import { againstPar } from "./against-par";

type Context = Needs<"analyses" | "challenges" | "dialogs" | "results" | "saves" | "sessions" | "stats" | "today">;

export function showStats(context: Context): void {
  const { dialogs, stats, sessions } = context;
  let shown = sessions.current?.save.rules ?? "classic";
  const content = stack();
  const draw = () => fill(content, describe(stats.of(shown)));
  const ruleSets = choice({
    legend: text.stats.ruleSet,
    look: "segments",
    values: allRules,
    labelOf: (rules) => text.ruleSets[rules].name,
    chosen: shown,
    change(rules) {
      shown = rules;
      draw();
    },
  });
  const buttons = actions(
    button(text.stats.export, () => exportStats(context)),
    button(text.stats.reset, () => confirmReset(context)),
  );
  const dialog = dialogs.open(text.stats.title, []);
  fill(dialog.body, againstPar(context, dialog), ruleSets, content, note(text.stats.scope), buttons);
  dialog.follow([stats.changed], draw);
}

function describe({ played, won, assisted, bestMoves, bestMs, winsByMoves }: Tally): Child {
  const { stats: words, format, common } = text;
  const wins = Object.entries(winsByMoves).map(([moves, times]): [number, number] => [Number(moves), times]);
  const least = Math.floor(Math.min(...wins.map(([moves]) => moves)) / 5) * 5;
  return [
    figures(
      [words.played, format.number(played)],
      [words.won, format.number(won)],
      [words.winRate, played ? format.percent((100 * won) / played) : common.blank],
    ),
    figures(
      [words.fewestMoves, bestMoves ?? common.blank],
      [words.bestTime, bestMs === undefined ? common.blank : format.duration(bestMs)],
    ),
    section(words.chart, wins.length ? chart(words.chart, barsByMoves(wins, least)) : emptyState(words.noWins)),
    assisted > 0 && note(words.assisted(assisted)),
  ];
}

function exportStats({ dialogs, results, stats, today }: Context): void {
  const dailies = Object.entries(results.byDate("daily"))
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([date, { outcome, moves, cardsLeft, par, solvedLater, inStreak }]) => {
      return { date, outcome, moves, cardsLeft, par, solvedLater, inStreak };
    });
  const rules = Object.fromEntries(allRules.map((name) => [name, stats.of(name)]));
  saveFile(dialogs, `pyramid-statistics-${today.date}.json`, {
    format: "pyramid-statistics",
    version: 1,
    rules,
    dailies,
  });
}

async function confirmReset({ dialogs, stats }: Context): Promise<void> {
  const question = { title: text.stats.resetTitle, warning: text.stats.resetText, yes: text.stats.resetYes };
  if (await dialogs.confirm(question)) stats.reset();
}

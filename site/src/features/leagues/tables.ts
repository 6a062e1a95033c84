import type { ReplyOf, Schemas } from "../../api/types";
import { type Child, h } from "../../lib/dom";
import type { Needs } from "../../shell/needs";
import { dailyId } from "../../store/challenge";
import { text } from "../../text/text";
import { emptyState, note, row, sentences, table } from "../../ui/blocks";
import { iconButton } from "../../ui/buttons";
import { nameAmong } from "../../ui/names";
import { askLeague, type League } from "./requests";

type Context = Needs<"challenges" | "player" | "show">;

type DayTable = ReplyOf<"getLeagueTable">;
type Standings = ReplyOf<"getLeagueStandings">;

interface Line {
  rank?: number;
  member: Schemas["Player"];
  detail: string;
  cells: Child[];
}

function leagueTable({ player }: Context, headings: string[], lines: Line[]): HTMLElement {
  const [everyone, myId] = [lines.map(({ member }) => member), player.identity?.id];
  const rows = lines.map(({ rank, member, detail, cells }) => {
    const place = h("span", { class: "place", "data-rank": rank }, rank ?? text.common.blank);
    const who = [nameAmong(everyone, member, myId), " ", h("small", {}, detail)];
    return row([place, who, ...cells], { class: member.id === myId && "mine" });
  });
  return table([text.common.rank, text.common.player, ...headings], rows, "league-table");
}

export async function dayTable(context: Context, { id, members = [] }: League, date: string): Promise<Child> {
  const { player, challenges } = context;
  const words = text.leagues;
  const [{ entries, yetToPlay }, daily] = await Promise.all([
    askLeague<DayTable>(player, id, "GET", `/daily/${date}`),
    challenges.get(dailyId(date)),
  ]);
  const isClosed = challenges.isClosed(daily);
  const absent = members.filter((member) => !entries.some((result) => result.player.id === member.id));
  const lines = [
    ...entries.map((result) => resultLine(context, result, isClosed)),
    ...absent.map((member) => ({
      member,
      detail: !isClosed && yetToPlay.some(({ id }) => id === member.id) ? words.notYet : words.noResult,
      cells: isClosed ? [text.common.blank, ""] : [text.common.blank],
    })),
  ];
  return [
    leagueTable(context, isClosed ? [words.points, words.watch] : [words.points], lines),
    note(sentences(words.par(daily.number ?? 0, daily.par), !isClosed && words.watchLater(daily.closesAt))),
  ];
}

function resultLine({ show }: Context, result: DayTable["entries"][number], canWatch: boolean): Line {
  const { id, rank, player, leaguePoints: points } = result;
  const words = text.leagues;
  const watch = iconButton("play", words.watchThis(player.name || text.common.anonymous), () =>
    show("sharedResult", id),
  );
  return { rank, member: player, detail: text.result.score(result), cells: canWatch ? [points, watch] : [points] };
}

export async function standingsTable(
  context: Context,
  { id }: League,
  period: "week" | "month",
  date: string,
): Promise<Child> {
  const words = text.leagues;
  const { entries, played } = (await askLeague<Standings>(context.player, id, "GET", `/standings/${date}`))[period];
  const lines = entries.map(({ player, rank, points, played, won }) => ({
    rank,
    member: player,
    detail: words.days(played, won),
    cells: [text.format.number(points)],
  }));
  return [
    played ? leagueTable(context, [words.points], lines) : emptyState(words.nobodyPlayed[period]),
    note(words.scoring),
  ];
}

// What has happened since the player was last here. All that is known on this device shows at once, and offline.
import { ignoreApiError } from "../../api/errors";
import type { ReplyOf, Result, Schemas } from "../../api/types";
import { challengeAddress, dailyAddress } from "../../game/addresses";
import { ownResultPath } from "../../game/challenges";
import { isUnderWay } from "../../game/unfinished";
import { signal } from "../../lib/signal";
import { rankLine } from "../../parts/standing";
import type { Needs } from "../../shell/needs";
import { dailyId } from "../../store/challenge";
import { isWhole, mapOf } from "../../store/checks";
import { text } from "../../text/text";
import { inSentence } from "../../ui/names";
import { scoreText } from "./agenda";
import type { TodayLine } from "./line";
import { streakLine } from "./streak";

export type NewsNeeds = Needs<"challenges" | "go" | "player" | "records" | "results" | "saves" | "show" | "today">;

type Listed = Schemas["Challenge"];
type Place = Schemas["Place"];

/** The server's part. */
interface Heard {
  places: Place[];
  passers: Schemas["Player"][];
  events: { league: string; event: Listed }[];
  sent: Listed[];
}

const freshMs = 5 * 60_000;
const mostNamed = 2;
const longestPage = 100;

export class News {
  readonly changed = signal();
  private heard?: Heard;
  private asked?: { about: string; at: number };

  constructor(private readonly context: NewsNeeds) {}

  /** The most pressing first. */
  lines(): TodayLine[] {
    const heard = this.asked?.about === this.subject ? this.heard : undefined;
    return [streakLine(this.context), this.yesterday(heard), this.events(heard), this.answers(heard)].flatMap(
      (lines) => lines ?? [],
    );
  }

  /** Asks the server, unless it was asked lately. If it cannot be reached, what was last heard stands. */
  async refresh(maxAgeMs = freshMs): Promise<void> {
    const [{ player, today }, about] = [this.context, this.subject];
    const isSame = this.asked?.about === about;
    if (!player.identity || (isSame && today.now - (this.asked?.at ?? 0) < maxAgeMs)) return;
    if (!isSame) this.heard = undefined;
    this.asked = { about, at: today.now };
    const heard = await hear(this.context).catch(ignoreApiError);
    if (!heard || about !== this.subject) return;
    this.heard = heard;
    this.changed.emit();
  }

  private get subject(): string {
    return `${this.context.player.identity?.id} ${this.context.today.date}`;
  }

  private yesterday({ places = [], passers = [] }: Partial<Heard> = {}): TodayLine | undefined {
    const { results, saves, challenges, today, go, show } = this.context;
    const [id, words] = [dailyId(today.yesterday), text.today];
    const [result, daily] = [results.has(id) && results.on(id), challenges.known(id)];
    const open = () => go.to(dailyAddress(today.yesterday));
    if (!result)
      return isUnderWay(this.context, saves.peek(id))
        ? { icon: "clock", title: words.unfinished, run: open }
        : undefined;
    const names = passers.flatMap(({ name }) => (name ? inSentence(name) : [])).slice(0, mostNamed);
    const ranked = places.filter(({ rank, players }) => rank && players > 1);
    const passed = names.length ? words.passedBy(names, passers.length - names.length) : undefined;
    const detail = words.facts(
      result.outcome === "won"
        ? text.result.overPar(result.moves, result.par)
        : result.solvedLater && text.shared.solvedLater,
      passed,
      ...ranked.map(({ name, rank = 0, players }) => words.place(inSentence(name), rank, players)),
      rankLine(result),
    );
    const [place] = ranked;
    const run = () => {
      if (place) return show("league", { id: place.leagueId, name: place.name }, today.yesterday);
      return daily ? show("leaderboard", daily) : open();
    };
    return {
      icon: "trophy",
      title: words.yesterday(scoreText(result)),
      detail,
      gist: result.solvedLater ? text.shared.solvedLater : (passed ?? rankLine(result)),
      run,
    };
  }

  private events({ events = [] }: Partial<Heard> = {}): TodayLine[] {
    const { challenges, results, go } = this.context;
    const isOpen = (event: Listed) => event.deck && !challenges.isClosed(event);
    return events
      .filter(({ event }) => isOpen(event) && !event.result && !results.has(event.id))
      .map(({ league, event }) => ({
        icon: "people",
        title: text.today.event(inSentence(league)),
        detail: text.today.facts(inSentence(event.name), text.challenges.toPlay(event.closesAt)),
        run: () => go.to(challengeAddress(event.id)),
      }));
  }

  /** An answer is news until the player has looked at it. */
  private answers({ sent = [] }: Partial<Heard> = {}): TodayLine[] {
    const { challenges, records, show } = this.context;
    const seen = records.named("answers-seen", mapOf(isWhole));
    return sent.flatMap((listed) => {
      const { id, deck, answeredBy = [], players = 0, result } = listed;
      const others = players - Number(!!result?.ranked);
      if (!deck || !answeredBy.length || others <= (seen.get()?.[id] ?? 0)) return [];
      const names = answeredBy.map(({ name }) => inSentence(name || text.common.anonymous));
      const run = () => {
        const kept = Object.entries(seen.get() ?? {}).filter(([each]) => sent.some((other) => other.id === each));
        seen.set({ ...Object.fromEntries(kept), [id]: others });
        this.changed.emit();
        return show("leaderboard", challenges.keep({ ...listed, deck }));
      };
      return { icon: "target", title: text.today.answered, detail: text.challenges.answeredBy(names, others), run };
    });
  }
}

async function hear(context: NewsNeeds): Promise<Heard> {
  const { player, challenges, today } = context;
  const [places, mine] = await Promise.all([
    player.list<Place>(`/me/places/${today.yesterday}`),
    player.list<Listed>("/me/challenges?limit=20"),
  ]);
  const eventsOf = async ({ leagueId, name: league }: Place) =>
    (await player.list<Listed>(`/leagues/${leagueId}/challenges?limit=20`)).map((event) => ({ league, event }));
  const [passers, ...events] = await Promise.all([passersOf(context, places), ...places.map(eventsOf)]);
  const isMine = ({ kind, createdBy }: Listed) => kind === "friends" && createdBy?.id === player.identity?.id;
  const sent = mine.filter((listed) => isMine(listed) && !challenges.isClosed(listed));
  return { places, passers, events: events.flat(), sent };
}

/** Those who beat the player's result of yesterday after it had arrived: in their leagues, or else in the world. */
async function passersOf({ player, challenges, results, today }: NewsNeeds, places: Place[]) {
  const id = dailyId(today.yesterday);
  if (!results.on(id)?.verified && !results.on(id)?.listed) return [];
  const own = await player.ask<Result>("GET", ownResultPath(id));
  results.takeResult(own);
  const later = (ahead: Result[]) =>
    ahead.filter(({ receivedAt }) => Date.parse(receivedAt) >= Date.parse(own.receivedAt)).map((each) => each.player);
  const inLeague = async ({ leagueId, rank = 1 }: Place) => {
    const path = `/leagues/${leagueId}/daily/${today.yesterday}`;
    return rank > 1 ? (await player.ask<ReplyOf<"getLeagueTable">>("GET", path)).entries.slice(0, rank - 1) : [];
  };
  const known = later((await Promise.all(places.map(inLeague))).flat());
  if (known.length) return [...new Map(known.map((each) => [each.id, each])).values()];
  // Further down than one page they are a crowd, and the rank says it.
  const ahead = (own.rank ?? 1) - 1;
  if (!ahead || ahead > longestPage) return [];
  const { entries } = await challenges.read<Schemas["Leaderboard"]>(id, `/leaderboard?limit=${longestPage}`);
  return later(entries.slice(0, ahead));
}

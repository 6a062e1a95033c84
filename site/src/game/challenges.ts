import type { Api } from "../api/client";
import { codeOf, ignoreApiError } from "../api/errors";
import type { Player } from "../api/player";
import { unlessClear } from "../engine/goal";
import { addDays, hourMs, utcDate } from "../lib/dates";
import { signal } from "../lib/signal";
import { bonusId, dailyId, isForEveryone, isStoredChallenge, type StoredChallenge } from "../store/challenge";
import type { Records } from "../store/records";
import type { NamedDeal } from "../store/save";
import type { Today } from "./today";

/** A deal that people compete on: the daily, its bonus, a friend's challenge or a league's event. */
export interface Challenge extends NamedDeal, Omit<StoredChallenge, "deck" | "goal"> {}

export interface Daily extends Challenge {
  number: number;
  difficulty: number;
}

export function isDaily(challenge: Challenge | undefined): challenge is Daily {
  return challenge?.kind === "daily";
}

export function challengePath(id: string): string {
  return `/challenges/${encodeURIComponent(id)}`;
}

export function ownResultPath(id: string): string {
  return `/me${challengePath(id)}/result`;
}

const prefix = "challenge:";

interface Parts {
  api: Api;
  player: Player;
  records: Records;
  today: Today;
}

/** Challenges of every kind. One never changes, so each is fetched once and kept. */
export class Challenges {
  /** Fires when any tab has fetched one. */
  readonly arrived = signal();
  private readonly fetching = new Map<string, Promise<Challenge>>();

  constructor(private readonly parts: Parts) {
    parts.records.changed.subscribe((name) => name.startsWith(prefix) && this.arrived.emit());
  }

  known(id: string): Challenge | undefined {
    const stored = this.record(id).get();
    return stored && fromStored(stored);
  }

  /** The challenges at hand that have not closed. */
  knownOpen(): Challenge[] {
    // A regular holds hundreds of dailies and bonuses. Their ids show that they are long closed, so none is decoded.
    const lately = addDays(this.parts.today.date, -3);
    return this.ids()
      .filter((id) => !isForEveryone(id) || id.slice(-lately.length) >= lately)
      .flatMap((id) => this.known(id) ?? [])
      .filter((challenge) => !this.isClosed(challenge));
  }

  /** The date of daily number 1, to which any daily's number leads back. */
  get firstDate(): string | undefined {
    const id = this.ids().find((each) => each.startsWith(dailyId("")) && this.known(each));
    const daily = id ? this.known(id) : undefined;
    return isDaily(daily) ? addDays(daily.date, 1 - daily.number) : undefined;
  }

  async get(id: string): Promise<Challenge> {
    const known = this.known(id);
    if (known) return known;
    const fetch = async () => this.keep(await this.read(id));
    const fetching = this.fetching.get(id) ?? fetch().finally(() => this.fetching.delete(id));
    this.fetching.set(id, fetching);
    return fetching;
  }

  keep(challenge: StoredChallenge): Challenge {
    this.record(challenge.id).set(challenge);
    return fromStored(challenge);
  }

  /** Fetches a route under a challenge's own. Only a player's challenge needs a token, which would spoil caching. */
  read<Reply>(id: string, path = "", headers?: Record<string, string>): Promise<Reply> {
    const { api, player } = this.parts;
    const route = challengePath(id) + path;
    return isForEveryone(id) ? api.request("GET", route, { headers }) : player.read(route, { headers });
  }

  /** For a device whose clock is wrong: gives the server's current daily, and takes its date for today. */
  async followServer(): Promise<Challenge> {
    const daily = await this.get(dailyId("today"));
    this.parts.today.correct(daily.date);
    return daily;
  }

  /**
   * Fetches the daily and the bonus of each date that it is somewhere on Earth, so that tomorrow's are often at hand
   * offline. It says whether all that exist are at hand.
   */
  async fetchOpen(): Promise<boolean> {
    let codes = await this.fetchEachOpen();
    const isClockAhead = codes[0] === "not_open";
    if (isClockAhead && (await this.followServer().catch(ignoreApiError))) codes = await this.fetchEachOpen();
    return codes.every((code) => code === "at hand" || code === "not_open" || code === "not_found");
  }

  isClosed({ closesAt }: { closesAt: string }): boolean {
    return this.parts.today.now >= Date.parse(closesAt);
  }

  /** For a player who deletes their account. */
  forgetPrivate(): void {
    for (const id of this.ids()) if (!isForEveryone(id)) this.record(id).clear();
  }

  private fetchEachOpen(): Promise<(string | undefined)[]> {
    const { now } = this.parts.today;
    const [earliest, latest, first = ""] = [utcDate(now - 12 * hourMs), utcDate(now + 14 * hourMs), this.firstDate];
    const dates = [...new Set([earliest, addDays(earliest, 1), latest])].filter((date) => date >= first);
    const ids = [...dates.map(dailyId), ...dates.map(bonusId)];
    return Promise.all(ids.map((id) => this.get(id).then(() => "at hand", codeOf)));
  }

  private ids(): string[] {
    return this.parts.records.namesAfter(prefix);
  }

  private record(id: string) {
    return this.parts.records.named(prefix + id, isStoredChallenge);
  }
}

function fromStored({ deck, goal, ...rest }: StoredChallenge): Challenge {
  return { ...rest, deck: deck.join(" "), goal: unlessClear(goal) };
}

import type { Api } from "../api/client";
import { codeOf, ignoreApiError } from "../api/errors";
import { addDays, hourMs, utcDate } from "../lib/dates";
import { type Daily, isDaily } from "../store/daily";
import type { Records } from "../store/records";
import type { Today } from "./today";

const prefix = "daily:";

/** The dailies' deals. One never changes, so each is fetched once and kept. */
export class Dailies {
  private readonly fetching = new Map<string, Promise<Daily>>();

  constructor(
    private readonly api: Api,
    private readonly records: Records,
    private readonly today: Today,
  ) {}

  known(date: string): Daily | undefined {
    return this.records.named(prefix + date, isDaily).get();
  }

  /** The dates of the dailies that this browser holds, oldest first. */
  knownDates(): string[] {
    return this.records.namesAfter(prefix).sort();
  }

  /** The date of daily number 1, to which any daily's number leads back. */
  get firstDate(): string | undefined {
    const date = this.knownDates().findLast((each) => this.known(each));
    const daily = date ? this.known(date) : undefined;
    return daily && addDays(daily.date, 1 - daily.number);
  }

  async get(date: string): Promise<Daily> {
    const known = this.known(date);
    if (known) return known;
    const fetching = this.fetching.get(date) ?? this.fetch(date).finally(() => this.fetching.delete(date));
    this.fetching.set(date, fetching);
    return fetching;
  }

  /** For a device whose clock is wrong: gives the server's current daily, and takes its date for today. */
  async followServer(): Promise<Daily> {
    const daily = await this.fetch("today");
    this.today.correct(daily.date);
    return daily;
  }

  /** Fetches each date that it is somewhere on Earth, so that tomorrow's deal is often at hand offline. */
  async fetchOpen(): Promise<void> {
    const [earliest, latest] = [utcDate(this.today.now - 12 * hourMs), utcDate(this.today.now + 14 * hourMs)];
    const first = this.firstDate ?? "";
    const dates = [...new Set([earliest, addDays(earliest, 1), latest])].filter((date) => date >= first);
    const [reply] = await Promise.allSettled(dates.map((date) => this.get(date)));
    const isClockAhead = reply?.status === "rejected" && codeOf(reply.reason) === "not_open";
    if (isClockAhead) await this.followServer().catch(ignoreApiError);
  }

  private async fetch(date: string): Promise<Daily> {
    const daily = await this.api.request<Daily>("GET", `/daily/${date}`);
    this.records.named(prefix + daily.date, isDaily).set(daily);
    return daily;
  }
}

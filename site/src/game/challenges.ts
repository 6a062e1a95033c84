import type { Api } from "../api/client";
import { ignoreApiError } from "../api/errors";
import type { Player } from "../api/player";
import { unlessClear } from "../engine/goal";
import { addDays, isDate } from "../lib/dates";
import { signal } from "../lib/signal";
import { isStoredChallenge, type StoredChallenge } from "../store/challenge";
import type { Daily } from "../store/daily";
import type { Records } from "../store/records";
import type { NamedDeal, Slot } from "../store/save";
import type { Dailies } from "./dailies";
import type { Today } from "./today";

/** A deal that is ranked: the daily, its bonus, a friend's challenge or a league's event. */
export interface Challenge extends NamedDeal, Omit<StoredChallenge, "id" | "deck" | "goal"> {
  /** Names it in saves and results: a daily's date, or else the challenge's id. */
  slot: Slot;
  daily?: Daily;
}

export function asChallenge(daily: Daily): Challenge {
  const { date, deck, rules, par, closesAt } = daily;
  return { slot: date, kind: "daily", name: "", date, deck: deck.join(" "), rules, par, closesAt, daily };
}

export const bonusSlot = (date: string): Slot => `bonus-${date}`;

/** The slot of a challenge's id in the API. */
export const slotOfId = (id: string): Slot => id.replace(/^daily-(?=\d{4}-)/, "");

export function challengePath(slot: Slot): string {
  return isDate(slot) ? `/daily/${slot}` : `/challenges/${encodeURIComponent(slot)}`;
}

export function ownResultPath(slot: Slot): string {
  return isDate(slot) ? `/me/results/${slot}` : `/me${challengePath(slot)}/result`;
}

const prefix = "challenge:";

interface Parts {
  api: Api;
  player: Player;
  records: Records;
  dailies: Dailies;
  today: Today;
}

/** Challenges of every kind. One never changes, so each is fetched once and kept. */
export class Challenges {
  /** Fires when any tab has fetched one. */
  readonly arrived = signal();

  constructor(private readonly parts: Parts) {
    parts.records.changed.subscribe((name) => /^(daily|challenge):/.test(name) && this.arrived.emit());
  }

  known(slot: Slot): Challenge | undefined {
    const daily = isDate(slot) && this.parts.dailies.known(slot);
    if (daily) return asChallenge(daily);
    const stored = this.record(slot).get();
    return stored && fromStored(stored);
  }

  /** The challenges at hand that have not closed. */
  knownOpen(): Challenge[] {
    const { dailies, records, today } = this.parts;
    // A regular holds hundreds of dailies and bonuses. Their names show that they are long closed, so none is decoded.
    const lately = addDays(today.date, -3);
    return [...dailies.knownDates(), ...records.namesAfter(prefix)]
      .filter((slot) => !isForEveryone(slot) || slot.replace(bonusSlot(""), "") >= lately)
      .flatMap((slot) => this.known(slot) ?? [])
      .filter((challenge) => !this.isClosed(challenge));
  }

  async get(slot: Slot): Promise<Challenge> {
    if (isDate(slot)) return asChallenge(await this.parts.dailies.get(slot));
    const challenge = this.known(slot) ?? (await this.read<StoredChallenge>(slot));
    if ("slot" in challenge) return challenge;
    return challenge.kind === "daily" ? this.get(challenge.date) : this.keep(challenge);
  }

  keep(challenge: StoredChallenge): Challenge {
    this.record(challenge.id).set(challenge);
    return fromStored(challenge);
  }

  /** Fetches a route under a challenge's own. Only a player's challenge needs a token, which would spoil caching. */
  read<Reply>(slot: Slot, path = "", headers?: Record<string, string>): Promise<Reply> {
    const { api, player } = this.parts;
    const route = challengePath(slot) + path;
    return isForEveryone(slot) ? api.request("GET", route, { headers }) : player.read(route, { headers });
  }

  /** Fetches the dailies that are open somewhere on Earth, and their bonuses, to have them at hand offline. */
  async fetchOpen(): Promise<void> {
    await this.parts.dailies.fetchOpen();
    const open = this.knownOpen().filter(({ daily }) => daily);
    await Promise.all(open.map(({ date }) => this.get(bonusSlot(date)).catch(ignoreApiError)));
  }

  isClosed({ closesAt }: { closesAt: string }): boolean {
    return this.parts.today.now >= Date.parse(closesAt);
  }

  /** For a player who deletes their account. */
  forgetPrivate(): void {
    for (const slot of this.parts.records.namesAfter(prefix)) if (!isForEveryone(slot)) this.record(slot).clear();
  }

  private record(slot: Slot) {
    return this.parts.records.named(prefix + slot, isStoredChallenge);
  }
}

/** Whether it is ranked on a world board. */
export function isForEveryone(slot: Slot): boolean {
  return isDate(slot) || slot.startsWith(bonusSlot(""));
}

function fromStored({
  id,
  kind,
  name,
  date,
  deck,
  deal,
  rules,
  goal,
  par,
  closesAt,
  createdBy,
}: StoredChallenge): Challenge {
  const terms = { deck: deck.join(" "), deal, rules, goal: unlessClear(goal) };
  return { slot: id, kind, name, date, ...terms, par, closesAt, createdBy };
}

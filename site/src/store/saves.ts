import { continues, dealKey, isSameDeal } from "../engine/compare";
import type { Deal } from "../engine/types";
import { signal } from "../lib/signal";
import { isForEveryone } from "./challenge";
import { isText, listOf } from "./checks";
import type { Records, Stored } from "./records";
import { isSave, type Save, spareIdOf } from "./save";

const prefix = "game:";

/** Ended games are kept for a while, for the coach to measure and the account to hear of. */
const mostEnded = 50;
/** How many deals the mark of assistance is remembered for, apart from the saves that carry it. */
const mostAssistedDeals = 500;

/** Every game that this browser holds. Each has a record of its own, so no game takes another's place. */
export class Saves {
  /** Fires with a game's id when any tab writes it: after each move, and when its clock stops. */
  readonly changed = signal<string>();
  private readonly assistedDeals: Stored<string[]>;

  constructor(private readonly records: Records) {
    this.assistedDeals = records.named("assisted", listOf(isText));
    records.changed.subscribe((name) => name.startsWith(prefix) && this.changed.emit(name.slice(prefix.length)));
  }

  /** A damaged game is set aside and reported. */
  get(id: string): Save | undefined {
    return this.record(id).get();
  }

  /** Like `get`, for work in the background, which leaves a damaged game alone. */
  peek(id: string): Save | undefined {
    return this.record(id).peek();
  }

  /** Latest first. */
  all(): Save[] {
    return this.latestFirst(this.ids());
  }

  /** The free game that was played last, even if it has ended. */
  latestFree(): Save | undefined {
    return this.gamesIn(undefined)[0];
  }

  /** The game that opening a deal resumes: its latest. An ended free game gives way once another has been played. */
  gameOf(deal: Deal, challenge?: string): Save | undefined {
    return this.gamesIn(challenge).find((save, i) => isSameDeal(save, deal) && (!!challenge || !save.ended || i === 0));
  }

  /** A time that makes a game the latest, even where another device's clock is ahead of this one's. */
  timeAfterAll(now: number): number {
    return Math.max(Math.round(now), (this.recent()[0]?.savedAt ?? 0) + 1);
  }

  put(save: Save): void {
    const last = this.get(save.id);
    if (save.assisted && !last?.assisted) this.markAssisted(save);
    this.record(save.id).set(save);
    if (!last && save.id !== save.challenge) this.prune(save);
  }

  /** Adds a game from elsewhere without touching any other: if its id is taken, it gets a spare one. */
  keep(save: Save): void {
    const held = this.peek(save.id);
    if (held && continues(held, save)) return;
    const id = held ? spareIdOf(save) : save.id;
    if (!this.peek(id)) this.put({ ...save, id });
  }

  /** For a device that leaves its account. */
  clear(): void {
    for (const id of this.ids()) this.record(id).clear();
  }

  /** Having seen the coach's advice on a deal, or somebody's game of it, holds for every game of it. */
  markAssisted(deal: Deal): void {
    const deals = this.assistedDeals.get() ?? [];
    if (!deals.includes(dealKey(deal))) this.assistedDeals.set([...deals, dealKey(deal)].slice(-mostAssistedDeals));
  }

  forgetMarks(): void {
    this.assistedDeals.clear();
  }

  /** The save, marked as assisted if its deal is. A game that has ended stays as it was. */
  withMark(save: Save): Save {
    const isSettled = save.assisted || save.ended;
    return !isSettled && this.assistedDeals.get()?.includes(dealKey(save)) ? { ...save, assisted: true } : save;
  }

  private record(id: string): Stored<Save> {
    return this.records.named(prefix + id, isSave);
  }

  private ids(): string[] {
    return this.records.namesAfter(prefix);
  }

  private latestFirst(ids: string[]): Save[] {
    return ids.flatMap((id) => this.get(id) ?? []).sort((a, b) => (b.savedAt ?? 0) - (a.savedAt ?? 0));
  }

  /** A regular holds hundreds of dailies and bonuses, which take too long to decode, so only one is asked for. */
  private recent(challenge?: string): Save[] {
    return this.latestFirst(this.ids().filter((id) => id === challenge || !isForEveryone(id)));
  }

  private gamesIn(challenge: string | undefined): Save[] {
    return this.recent(challenge).filter((save) => save.challenge === challenge && save.ended !== "dropped");
  }

  /** A new game takes the place of a deal that was never touched, and of the oldest ended games. */
  private prune(added: Save): void {
    const others = this.recent().filter(({ id, challenge }) => id !== added.id && id !== challenge);
    const untouched = others.filter(({ log, challenge }) => !log && challenge === added.challenge);
    for (const { id } of [...untouched, ...others.filter(({ ended }) => ended).slice(mostEnded)])
      this.record(id).clear();
  }
}

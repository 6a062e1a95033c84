import { continues, dealKey, isSameDeal } from "../engine/compare";
import type { Deal, Game } from "../engine/types";
import { uniqueId } from "../lib/id";
import { signal } from "../lib/signal";
import { isText, listOf, shape } from "./checks";
import type { Records, Stored } from "./records";
import { freeSlots, isSave, isUnfinished, type Save, type Slot } from "./save";

/** A game, and the slot that it is played in. */
export interface SlotGame {
  slot: Slot;
  save: Save;
}

const isSlotGame = shape<SlotGame>({ slot: isText, save: isSave });

const [slotPrefix, shelfPrefix] = ["save:", "shelf:"];

/** How many deals the mark of assistance is remembered for, apart from the saves that carry it. */
const mostAssistedDeals = 500;

/**
 * Every game that this browser holds. A slot has the game that was played there last, and the *shelf* has the
 * unfinished games that others have displaced.
 *
 * `put` is the only way into a slot, and it shelves what it displaces. So no link, tab or device can lose a game:
 * dropping one takes a call that names it.
 */
export class Saves {
  /** Fires when any tab writes a slot: after each move, and when its clock stops. */
  readonly slotChanged = signal<Slot>();
  readonly shelfChanged = signal();
  private readonly assistedDeals: Stored<string[]>;

  constructor(private readonly records: Records) {
    this.assistedDeals = records.named("assisted", listOf(isText));
    records.changed.subscribe((name) => {
      if (name.startsWith(slotPrefix)) this.slotChanged.emit(name.slice(slotPrefix.length));
      if (name.startsWith(shelfPrefix)) this.shelfChanged.emit();
    });
  }

  /** The game in a slot. A damaged one is set aside and reported. */
  get(slot: Slot): Save | undefined {
    return this.record(slot).get();
  }

  /** Like `get`, for work in the background, which leaves a damaged save alone. */
  peek(slot: Slot): Save | undefined {
    return this.record(slot).peek();
  }

  /** The free game that was played last, with a goal or without. */
  latestFree(): Save | undefined {
    const games = freeSlots.flatMap((slot) => this.get(slot) ?? []);
    return games.sort((a, b) => (b.savedAt ?? 0) - (a.savedAt ?? 0))[0];
  }

  slots(): Slot[] {
    return this.records.namesAfter(slotPrefix);
  }

  /** The shelf's games, latest first. */
  shelved(): SlotGame[] {
    const games = this.shelfRecords().flatMap((record) => record.get() ?? []);
    return games.sort((a, b) => (b.save.savedAt ?? 0) - (a.save.savedAt ?? 0));
  }

  /** The game that a link to a deal resumes: the slot's if it is of that deal, or else the latest on the shelf. */
  gameOf(slot: Slot, deal: Deal): Save | undefined {
    const held = this.get(slot);
    if (held && isSameDeal(held, deal)) return held;
    return this.shelved().find((game) => game.slot === slot && isSameDeal(game.save, deal))?.save;
  }

  /** Puts a game in a slot. What it displaces goes on the shelf, unless the player gave that game up as `dropped`. */
  put(slot: Slot, save: Save, dropped?: Game): void {
    const last = this.get(slot);
    const isNextStep = !!last?.log && continues(save, last);
    if (!isNextStep) {
      if (last?.assisted) this.markAssisted(last);
      if (last && !continues(save, last) && !(dropped && continues(dropped, last))) this.shelve(slot, last);
    }
    this.record(slot).set(save);
    // Only now, so that a game is always somewhere.
    if (!isNextStep) this.unshelve(slot, save);
    if (dropped) this.unshelve(slot, dropped);
  }

  /** Keeps a game from elsewhere on the shelf, unless it is finished or this browser has it already. */
  keep(slot: Slot, save: Save): void {
    const held = this.peek(slot);
    if (!held || !continues(held, save)) this.shelve(slot, save);
  }

  /** One tab's writes take a moment to reach another, which may have shelved the game without its last moves. */
  updateShelved(slot: Slot, save: Save): void {
    if (this.shelfRecordsOf(slot, save).length) this.shelve(slot, save);
  }

  /** Takes a game off the shelf, with any earlier stage of it. */
  unshelve(slot: Slot, game: Game): void {
    for (const record of this.shelfRecordsOf(slot, game)) record.clear();
  }

  /** Empties a slot whose game has ended. */
  clear(slot: Slot): void {
    this.record(slot).clear();
  }

  /** Drops every game, for a player who deletes their account. */
  discardAll(): void {
    for (const record of this.shelfRecords()) record.clear();
    for (const slot of this.slots()) this.record(slot).clear();
    this.assistedDeals.clear();
  }

  /** Having seen the coach's advice on a deal holds for every game of it. */
  markAssisted(deal: Deal): void {
    const deals = this.assistedDeals.get() ?? [];
    if (!deals.includes(dealKey(deal))) this.assistedDeals.set([...deals, dealKey(deal)].slice(-mostAssistedDeals));
  }

  /** The save, marked as assisted if its deal is. A win is left as it was when it was won. */
  withMark(save: Save): Save {
    const isSettled = save.assisted || save.view?.status === "won";
    return !isSettled && this.assistedDeals.get()?.includes(dealKey(save)) ? { ...save, assisted: true } : save;
  }

  private record(slot: Slot): Stored<Save> {
    return this.records.named(slotPrefix + slot, isSave);
  }

  private shelfRecords(): Stored<SlotGame>[] {
    return this.records.namesAfter(shelfPrefix).map((id) => this.records.named(shelfPrefix + id, isSlotGame));
  }

  /** The records of a game as it is, and as it was earlier. */
  private shelfRecordsOf(slot: Slot, game: Game): Stored<SlotGame>[] {
    return this.shelfRecords().filter((record) => {
      const shelved = record.peek();
      return shelved?.slot === slot && continues(game, shelved.save);
    });
  }

  private shelve(slot: Slot, save: Save): void {
    if (!isUnfinished(save) || this.shelved().some((game) => game.slot === slot && continues(game.save, save))) return;
    const earlier = this.shelfRecordsOf(slot, save);
    // A record for each game, so that two tabs never overwrite each other's.
    this.records.named(shelfPrefix + uniqueId(), isSlotGame).set({ slot, save });
    for (const record of earlier) record.clear();
  }
}

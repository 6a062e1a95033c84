// Entering the cards: the sheet, and the place on it that the pad fills next.
import { signal } from "../../lib/signal";
import { blank, gap, type Part, type Place, partsAt, ranksLeft, roomIn, type Sheet } from "./sheet";
import type { Step } from "./step";

export class Entry {
  readonly changed = signal();
  /** Its index is past the part's room once the part is full. */
  place: Place;

  /** `done` are the steps that were played before the player came back to mend a card. */
  constructor(
    public sheet: Sheet,
    public done: Step[] = [],
  ) {
    this.place = this.nextPlace("pyramid");
  }

  /** A card at the place does not count, as it would be replaced. */
  allows(rank: string): boolean {
    if (rank === gap) return this.place.part === "pyramid" && !this.isFull;
    return this.sheet[this.place.part][this.place.index] === rank || ranksLeft(this.sheet).includes(rank);
  }

  get isFull(): boolean {
    return this.place.index >= roomIn[this.place.part];
  }

  /** Past the end of the pyramid, the cards go on into the next part, as in a deck. */
  put(rank: string): void {
    const parts = partsAt[this.sheet.stage];
    const next = parts[parts.indexOf(this.place.part) + 1];
    if (this.isFull && next) this.place = this.nextPlace(next);
    if (this.isFull) return;
    const { part, index } = this.place;
    const was = this.sheet[part][index];
    // Those are all that leave the other cards their places in the deck.
    const isMend = was ? was !== gap && rank !== gap : part === "stock" && this.sheet.stage !== "known";
    const stage = rank === gap && this.sheet.stage === "dealt" ? "known" : this.sheet.stage;
    this.sheet = { ...this.sheet, stage, [part]: this.sheet[part].toSpliced(index, 1, rank) };
    if (!isMend) this.done = [];
    this.goTo(this.nextPlace(part, index));
  }

  /** Takes out the card at the place or, if there is none, the one before. */
  erase(): void {
    const { part, index: at } = this.place;
    const cards = this.sheet[part];
    const index = (cards[at] ?? blank) === blank ? at - 1 : at;
    if (index < 0) return;
    this.sheet = { ...this.sheet, [part]: part === "pyramid" ? cards.with(index, blank) : cards.toSpliced(index, 1) };
    this.done = [];
    this.goTo(part === "pyramid" ? { part, index } : this.nextPlace(part));
  }

  /** A pile has no holes, so a place past its end is its end. */
  goTo({ part, index }: Place): void {
    this.place = { part, index: Math.max(0, Math.min(index, this.sheet[part].length)) };
    this.changed.emit();
  }

  open(part: Part): void {
    this.goTo(this.nextPlace(part));
  }

  /** The steps that were played outlast only a change of goal. */
  change(change: Partial<Sheet>): void {
    const isOnlyGoal = Object.entries(change).every(([name, to]) => name === "goal" || this.sheet[name as Part] === to);
    if (!isOnlyGoal) this.done = [];
    this.sheet = { ...this.sheet, ...change };
    const isGone = !partsAt[this.sheet.stage].includes(this.place.part);
    this.goTo(change.pyramid || isGone ? this.nextPlace("pyramid") : this.place);
  }

  private nextPlace(part: Part, from = 0): Place {
    const cards = this.sheet[part];
    const blanks = [cards.indexOf(blank, from), cards.indexOf(blank)];
    return { part, index: blanks.find((index) => index >= 0) ?? cards.length };
  }
}

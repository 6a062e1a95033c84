/** Somebody with real cards, who does what /solver's English words say. Only the engine judges the log. */
export class KitchenTable {
  readonly log: string[] = [];
  private readonly pyramid: string[];
  private stock: string[];
  private waste: string[] = [];

  constructor(deck: string) {
    const cards = deck.split(" ");
    this.pyramid = cards.slice(0, 28);
    this.stock = cards.slice(28);
  }

  /** The pyramid's ranks, from the apex. */
  get ranks(): string[] {
    return this.pyramid.map((card) => card.charAt(0));
  }

  /** Plays a step, and gives the rank of the card that it asks for, if it asks. */
  follow(told: string): string | undefined {
    const draws = told.match(/Draw (?:a card|(\d+) times)/);
    for (let left = draws ? Number(draws[1] ?? 1) : 0; left > 0; left--) {
      this.waste.push(this.stock.shift() as string);
      this.log.push("D");
    }
    if (told.includes("Turn the waste over")) {
      [this.stock, this.waste] = [this.waste, []];
      this.log.push("R");
    }
    const taken = [...told.matchAll(/: (?:Row (\d), card (\d)|(Waste|Stock))/g)].map(([, row, place, pile]) => {
      if (pile) return pile === "Waste" ? this.waste.pop() : this.stock.shift();
      return this.pyramid[(Number(row) * (Number(row) - 1)) / 2 + Number(place) - 1];
    });
    if (taken.length) this.log.push(taken.join("+"));
    if (told.includes("on top of the stock?")) return this.stock[0]?.charAt(0);
    return told.includes("turned up?") ? this.waste.at(-1)?.charAt(0) : undefined;
  }
}

import type { Rules } from "../engine/rules";
import { anyOf, type Source, signal } from "../lib/signal";
import { isFlag, isRuleSet, isText, isWhole, oneOf, optional, shape } from "./checks";
import type { Records, Stored } from "./records";

export interface Options {
  /** A language's code, or "auto" for the browser's. */
  language: string;
  theme: "classic" | "reef";
  scheme: "auto" | "light" | "dark";
  simpleFaces: boolean;
  fourColours: boolean;
  sound: boolean;
  vibration: boolean;
  /** Whether single letters draw, undo and so on. */
  shortcuts: boolean;
  fanWaste: boolean;
  /** The side of the table that the stock is on. */
  hand: "left" | "right";
  oneTap: boolean;
  hideClock: boolean;
  /** Whether a hint may use the order of the cards that are still face down. */
  peekingHints: boolean;
  /** These four are for the next random deal. */
  rules: Rules;
  goal: string;
  winnableOnly: boolean;
  grade?: number;
}

const defaults: Options = {
  language: "auto",
  theme: "classic",
  scheme: "auto",
  simpleFaces: false,
  fourColours: false,
  sound: true,
  vibration: true,
  shortcuts: true,
  fanWaste: false,
  hand: "left",
  oneTap: false,
  hideClock: false,
  peekingHints: false,
  rules: "classic",
  goal: "clear",
  winnableOnly: true,
};

const isChanges = shape<Partial<Options>>({
  language: optional(isText),
  theme: optional(oneOf("classic", "reef")),
  scheme: optional(oneOf("auto", "light", "dark")),
  simpleFaces: optional(isFlag),
  fourColours: optional(isFlag),
  sound: optional(isFlag),
  vibration: optional(isFlag),
  shortcuts: optional(isFlag),
  fanWaste: optional(isFlag),
  hand: optional(oneOf("left", "right")),
  oneTap: optional(isFlag),
  hideClock: optional(isFlag),
  peekingHints: optional(isFlag),
  rules: optional(isRuleSet),
  goal: optional(isText),
  winnableOnly: optional(isFlag),
  grade: optional(isWhole),
});

/** The player's options. Only those that they have changed are stored, so a release can change a default. */
export class Settings {
  readonly changed: Source;
  private readonly defaults: Options;
  private readonly record: Stored<Partial<Options>>;
  private suggested: Partial<Options> = {};
  private readonly wasSuggested = signal();

  constructor(records: Records, theme = defaults.theme) {
    this.defaults = { ...defaults, theme };
    this.record = records.named("settings", isChanges);
    this.changed = anyOf(this.record, this.wasSuggested);
  }

  get(): Options {
    return { ...this.defaults, ...this.suggested, ...this.record.get() };
  }

  /** Takes the look that the page around a frame asks for, until the player chooses one. What is unknown is left out. */
  suggest({ theme, scheme }: { theme?: string; scheme?: string }): void {
    const looks = [{ theme }, { scheme }].filter((look) => Object.values(look)[0] && isChanges(look));
    this.suggested = Object.assign({}, ...looks);
    this.wasSuggested.emit();
  }

  change(change: Partial<Options>): void {
    this.record.set({ ...this.record.get(), ...change });
  }
}

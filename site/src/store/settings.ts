import type { Rules } from "../engine/rules";
import type { Source } from "../lib/signal";
import { isFlag, isRuleSet, oneOf, optional, shape } from "./checks";
import type { Records, Stored } from "./records";

export interface Options {
  theme: "classic" | "reef";
  scheme: "auto" | "light" | "dark";
  simpleFaces: boolean;
  fourColours: boolean;
  sound: boolean;
  /** Whether single letters draw, undo and so on. */
  shortcuts: boolean;
  /** These two are for the next random deal. */
  rules: Rules;
  winnableOnly: boolean;
}

const defaults: Options = {
  theme: "classic",
  scheme: "auto",
  simpleFaces: false,
  fourColours: false,
  sound: false,
  shortcuts: true,
  rules: "classic",
  winnableOnly: true,
};

const isChanges = shape<Partial<Options>>({
  theme: optional(oneOf("classic", "reef")),
  scheme: optional(oneOf("auto", "light", "dark")),
  simpleFaces: optional(isFlag),
  fourColours: optional(isFlag),
  sound: optional(isFlag),
  shortcuts: optional(isFlag),
  rules: optional(isRuleSet),
  winnableOnly: optional(isFlag),
});

/** The player's options. Only those that they have changed are stored, so a release can change a default. */
export class Settings {
  readonly changed: Source;
  private readonly record: Stored<Partial<Options>>;

  constructor(records: Records) {
    this.record = records.named("settings", isChanges);
    this.changed = this.record;
  }

  get(): Options {
    return { ...defaults, ...this.record.get() };
  }

  change(change: Partial<Options>): void {
    this.record.set({ ...this.record.get(), ...change });
  }
}

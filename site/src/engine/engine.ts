import { delay } from "../lib/schedule";
import { signal } from "../lib/signal";
import type { Exports, Failure, Game, ParsedLog, View } from "./types";

const retryMs = 3000;

export function unlessFailed<T>(answer: T | Failure): T {
  if (typeof answer === "object" && answer && "error" in answer) throw new Error(answer.error);
  return answer;
}

/** The rules, as WebAssembly. The cards are shown before it has arrived, so callers wait for `load`. */
export class Engine {
  /** Fires with true after each failed try to load, and with false once it has loaded. */
  readonly stalled = signal<boolean>();
  private running?: Exports;
  private loading?: Promise<void>;
  /** The table asks for the same few after every tap. */
  private readonly pyramidKeys = new Map<string, string>();

  constructor(private readonly start: () => Promise<Exports>) {}

  get isLoaded(): boolean {
    return this.running !== undefined;
  }

  /** It keeps trying while the network is down. */
  load(): Promise<void> {
    this.loading ??= this.keepTrying();
    return this.loading;
  }

  replay({ deck, rules, log, goal }: Game): ReturnType<Exports["replay"]> {
    return this.exports.replay(deck, rules, log, goal);
  }

  /** How a game stands, if the engine has loaded and can read its log. */
  viewOf(game: Game): View | undefined {
    const outcome = this.isLoaded ? this.replay(game) : undefined;
    return outcome && "view" in outcome ? outcome.view : undefined;
  }

  /** Each of these gives canonical text for what a person has typed, if it can be read. */
  parseDeck(typed: string): ReturnType<Exports["parseDeck"]> {
    return this.exports.parseDeck(typed);
  }

  parseLog(typed: string): ParsedLog {
    return this.exports.parseLog(typed);
  }

  parseGoal(typed: string): string | undefined {
    const parsed = this.exports.parseGoal(typed);
    return "goal" in parsed ? parsed.goal : undefined;
  }

  /** The same for decks whose pyramids play the same, whatever their suits, their stocks and which way round they lie. */
  pyramidKey(deck: string): string {
    const key = this.pyramidKeys.get(deck) ?? unlessFailed(this.exports.pyramidKey(deck));
    this.pyramidKeys.set(deck, key);
    return key;
  }

  /** For the calls that only a later screen makes. */
  get exports(): Exports {
    if (!this.running) throw new Error("the engine has not loaded");
    return this.running;
  }

  private async keepTrying(): Promise<void> {
    while (!this.running) {
      this.running = await this.start().catch(() => undefined);
      this.stalled.emit(!this.running);
      if (!this.running) await delay(retryMs);
    }
  }
}

import { maxDeal, numberedDeck } from "./deal";
import type { Deal, Drill, Exports, Failure, Game, Lesson, OnProgress, Pattern, Searches, Series } from "./types";

/** What the worker is sent: one of the engine's calls, and its arguments. */
export interface Question {
  search: keyof Exports;
  args: unknown[];
  /** Each word of progress wakes the page, so none is sent unless it is listened for. */
  tellsProgress?: boolean;
}

interface Manner {
  /** A search ends any other that is under way, unless it is only for the background: then it gives way. */
  isBackground?: boolean;
  onProgress?: OnProgress;
}

/** A search was dropped for a newer one. */
export class Superseded extends Error {}

/** Some goals are out of reach in nearly every deal. */
const mostDealsTried = 200;

/** A worker keeps the memory of its largest search, so an idle one is let go. */
const idleMs = 60_000;

/** Runs searches in a second copy of the engine, one at a time, so that the page never freezes. */
export class Solver {
  private worker?: Worker;
  private idleTimer?: ReturnType<typeof setTimeout>;
  /** Fails the search that is under way, if there is one. */
  private abandon?: (reason: Error) => void;

  /** `failure` is what a search says when the worker cannot be fetched, or runs out of memory. */
  constructor(
    private readonly startWorker: () => Worker,
    private readonly failure: string,
  ) {}

  search<Name extends keyof Searches>(name: Name, { deck, rules, log, goal }: Game, manner?: Manner) {
    return this.ask<Searches[Name]>({ search: name, args: [deck, rules, log, goal] }, manner);
  }

  /** The drill with a number, from 0, as `pyramid drills` prints it. */
  drill({ seed, pattern, level = 0 }: Series, number: number): Promise<Drill> {
    return this.ask({ search: "drill", args: [seed, number, pattern ?? "", level] });
  }

  lesson(pattern: Pattern): Promise<Lesson> {
    return this.ask({ search: "lesson", args: [pattern] });
  }

  /** A deal of a grade, from 1 to 5, can always be won. It gives nothing if it finds no deal that fits. */
  async randomDeal(
    terms: Omit<Deal, "deck">,
    winnableOnly: boolean,
    grade?: number,
  ): Promise<(Deal & { deal: number }) | undefined> {
    for (let tries = mostDealsTried * (grade ? 10 : 1); tries > 0; tries--) {
      const deal = 1 + Math.floor(Math.random() * maxDeal);
      const dealt = { ...terms, deal, deck: numberedDeck(deal) };
      const game = { ...dealt, log: "" };
      if ((winnableOnly || grade) && (await this.search("winnable", game)).outcome !== "winnable") continue;
      if (!grade || (await this.search("grade", game)).grade === grade) return dealt;
    }
    return undefined;
  }

  private ask<Answer extends object>(question: Question, manner: Manner = {}): Promise<Answer> {
    return new Promise((resolve, reject) => {
      if (this.abandon && manner.isBackground) return reject(new Superseded());
      if (this.abandon) this.stop(new Superseded());
      clearTimeout(this.idleTimer);
      this.abandon = reject;
      this.worker ??= this.startWorker();
      const fail = () => this.stop(new Error(this.failure));
      this.worker.onerror = fail;
      this.worker.onmessage = ({ data }: MessageEvent<Answer | Failure | number>) => {
        if (typeof data === "number") return manner.onProgress?.(data);
        if ("error" in data) return fail();
        this.abandon = undefined;
        this.idleTimer = setTimeout(() => this.stop(new Superseded()), idleMs);
        resolve(data);
      };
      this.worker.postMessage({ ...question, tellsProgress: !!manner.onProgress });
    });
  }

  /** Ends the search that is under way, which then fails as `Superseded`. */
  cancel(): void {
    if (this.abandon) this.stop(new Superseded());
  }

  /** WebAssembly cannot be interrupted, so a search is stopped by ending its worker. */
  private stop(reason: Error): void {
    this.worker?.terminate();
    this.abandon?.(reason);
    this.worker = undefined;
    this.abandon = undefined;
  }
}

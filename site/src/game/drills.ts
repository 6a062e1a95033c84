import type { Engine } from "../engine/engine";
import type { Solver } from "../engine/solver";
import type { Drill, Game, Lesson, Pattern, Series, Trap } from "../engine/types";
import type { Challenges } from "./challenges";

interface Parts {
  challenges: Challenges;
  engine: Engine;
  solver: Solver;
}

/** Has the engine make exercises, in turn. Each is kept, so one that is asked for early is there when it is wanted. */
export class Drills {
  private readonly made = new Map<string, Promise<unknown>>();
  private last: Promise<unknown> = Promise.resolve();

  constructor(private readonly parts: Parts) {}

  of(series: Series, number: number): Promise<Drill> {
    return this.kept([series.seed, series.pattern, series.level, number], () =>
      this.parts.solver.drill(series, number),
    );
  }

  lessonOn(pattern: Pattern): Promise<Lesson> {
    return this.kept([pattern], () => this.parts.solver.lesson(pattern));
  }

  /** The move that lost a classic game, if one did. It is `open` while anyone may still play its cards for a rank. */
  async ofLoss(game: Game): Promise<Trap | "open" | undefined> {
    const { challenges, engine, solver } = this.parts;
    await engine.load();
    if (challenges.knownOpen().some(({ deck }) => engine.pyramidKey(deck) === engine.pyramidKey(game.deck)))
      return "open";
    return (await this.kept([game.deck, game.rules, game.goal, game.log], () => solver.search("lossDrill", game)))
      .drill;
  }

  private kept<Made>(names: unknown[], make: () => Promise<Made>): Promise<Made> {
    const key = names.join("/");
    if (!this.made.has(key)) {
      const made = this.last.then(make);
      this.last = made.catch(() => this.made.delete(key));
      this.made.set(key, made);
    }
    return this.made.get(key) as Promise<Made>;
  }
}

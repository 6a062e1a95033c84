// Going through the answer, a step at a time. It has no DOM. The engine must have loaded.
import type { Card, Move } from "../../engine/cards";
import { comesFrom, findSteps, lay, mostOf } from "../../engine/position";
import { Superseded } from "../../engine/solver";
import type { BadPosition, Laid, Puzzle, Steps } from "../../engine/types";
import { once } from "../../lib/once";
import { signal } from "../../lib/signal";
import type { Needs } from "../../shell/needs";
import { positionOf, type Sheet } from "./sheet";
import { logOf, namedIn, type Step, stepsOf } from "./step";

export type Parts = Needs<"challenges" | "engine" | "results" | "saves" | "solver">;

/** Why there is nothing to show past the last step. `byHand` waits for moves that the player makes on the board. */
type Pause = "checking" | "searching" | "stopped" | "failed" | "tooHard" | "locked" | "byHand";

export function refusalOf({ engine }: Needs<"engine">, sheet: Sheet): BadPosition | undefined {
  const laid = lay(engine, { ...sheet, position: positionOf(sheet), log: "" });
  return "refusal" in laid ? laid.refusal : undefined;
}

export class Walk {
  readonly changed = signal();
  /** Fires with the number of positions that the search has examined. */
  readonly progressed = signal<number>();
  /** Those that have been played, and then those to come. */
  steps: Step[];
  /** How many have been played. */
  at: number;
  /** What the solver said of the game that ends with the last step, and the most that can be had if that is no win. */
  answer?: Steps;
  most?: Steps;
  pause?: Pause;
  /** Counts the searches, so that one that is no longer wanted is not heard. */
  private searches = 0;
  /** A server that cannot be reached holds nobody up, as the page works offline. A slow one is waited for. */
  private readonly heardOfRanked = once(() => this.parts.challenges.fetchOpen());

  /** The sheet must have no refusal. Of the steps, it keeps as many as can be played. */
  constructor(
    private readonly parts: Parts,
    public sheet: Sheet,
    done: Step[],
  ) {
    const firstWrong = done.findIndex((_, index) => {
      const laid = this.lay(done.slice(0, index + 1));
      return "refusal" in laid || laid.illegal;
    });
    this.steps = done.slice(0, firstWrong < 0 ? undefined : firstWrong);
    this.at = this.steps.length;
    this.markGamesAssisted();
  }

  /** The one to play now. */
  get step(): Step | undefined {
    return this.steps[this.at];
  }

  /** The table before a step. */
  before(index = this.at): Laid {
    return this.lay(this.steps.slice(0, index)) as Laid;
  }

  /** The table after a step, with any card that it turns up still to be named. */
  after(index = this.at): Laid {
    const steps = this.steps.slice(0, index + 1);
    return this.lay(steps.map((step, each) => (each === index ? { ...step, named: undefined } : step))) as Laid;
  }

  /** `named` is the rank of the card that the step turns up, if it turns one up. */
  next(named?: string): void {
    const { step } = this;
    if (!step) return;
    if (named !== step.named) {
      this.cut();
      this.steps.push({ ...step, named });
    }
    this.at++;
    this.goOn();
  }

  /** What the player chose is no advice, so going back over it asks again. */
  back(): void {
    if (!this.at || this.pause === "locked") return;
    this.halt();
    this.at--;
    if (this.step?.isOwn) this.cut();
    this.goOn();
  }

  /** Lets the player make moves of their own, until they `resume`. */
  playByHand(): void {
    if (this.pause === "locked") return;
    this.cut();
    this.pause = "byHand";
    this.goOn();
  }

  /** Takes a legal move that was made on the board. */
  play(move: Move): void {
    if (this.pause === "locked") return;
    const own = { ...(stepsOf(move, this.deck)[0] as Step), isOwn: true };
    if (own.move === this.step?.move && this.step.times === 1 && !this.after().turnsUp) {
      this.next();
      return;
    }
    this.cut();
    this.at = this.steps.push(own);
    this.goOn();
  }

  resume(): void {
    this.halt();
    this.goOn();
  }

  stop(): void {
    this.halt();
    this.pause = "stopped";
    this.changed.emit();
  }

  /** With no win to be had, makes the most that can be had the goal. */
  settle(): void {
    const { most } = this;
    if (!most) return;
    this.sheet = { ...this.sheet, goal: mostOf(this.sheet.goal) };
    this.most = undefined;
    this.follow(most);
    this.changed.emit();
  }

  /** Ends the walk. The cards that were named join the sheet, and the steps that were played become the player's. */
  leave(): { sheet: Sheet; done: Step[] } {
    this.halt();
    const played = this.steps.slice(0, this.at).filter(({ move }) => move);
    return {
      sheet: { ...this.sheet, stock: [...this.sheet.stock, ...namedIn(this.steps)] },
      done: played.map(({ move, times }) => ({ move, times, isOwn: true })),
    };
  }

  private get deck(): Card[] {
    return this.before().deck.split(" ");
  }

  private puzzle(steps: Step[]): Puzzle {
    const { rules, goal } = this.sheet;
    const start = { position: positionOf(this.sheet, namedIn(steps)), rules, goal, log: "" };
    const laid = lay(this.parts.engine, start);
    return "refusal" in laid ? start : { ...start, log: logOf(steps, laid.deck.split(" ")) };
  }

  private lay(steps: Step[]): ReturnType<typeof lay> {
    return lay(this.parts.engine, this.puzzle(steps));
  }

  private isFrom(deck: string): boolean {
    return comesFrom(this.parts.engine, positionOf(this.sheet), deck);
  }

  /** A game on this site that is solved here has had help, as with the coach. A ranked one is not solved. */
  private markGamesAssisted(): void {
    const { saves } = this.parts;
    if (this.isRanked()) return;
    for (const save of saves.all()) if (!save.ended && this.isFrom(save.deck)) saves.markAssisted(save);
  }

  private isRanked(): boolean {
    const { challenges, results } = this.parts;
    return challenges.knownOpen().some(({ id, deck }) => !results.has(id) && this.isFrom(deck));
  }

  /** Drops the steps to come. A wait for the player's own moves goes on. */
  private cut(): void {
    if (this.pause !== "byHand") this.halt();
    this.steps = this.steps.slice(0, this.at);
    this.answer = undefined;
    this.most = undefined;
  }

  private halt(): void {
    this.searches++;
    this.parts.solver.cancel();
    this.pause = undefined;
  }

  private goOn(): void {
    const isAnswered = this.answer?.winnable || this.most;
    if (!this.step && this.pause === "byHand") this.askIf(this.before().turnsUp);
    else if (!this.step && !isAnswered) void this.search();
    this.changed.emit();
  }

  private askIf(isUnseen?: boolean): void {
    if (isUnseen) this.steps.push({ move: "", times: 1 });
  }

  private follow(answer: Steps): void {
    this.answer = answer;
    this.steps.push(...stepsOf(answer.log, this.deck));
    this.askIf(answer.turnsUp && !answer.log);
  }

  private async search(): Promise<void> {
    const mine = ++this.searches;
    const pauseAt = (pause?: Pause) => {
      this.pause = pause;
      this.changed.emit();
    };
    /** Waits, and throws if something else is wanted by then. */
    const whileWanted = async <T>(pause: Pause, job: () => Promise<T>) => {
      pauseAt(pause);
      const outcome = await job();
      if (mine !== this.searches) throw new Superseded();
      return outcome;
    };
    const find = (goal?: string) =>
      whileWanted("searching", () =>
        findSteps(this.parts.solver, { ...this.puzzle(this.steps), goal }, this.progressed.emit),
      );
    try {
      await whileWanted("checking", this.heardOfRanked);
      if (this.isRanked()) return pauseAt("locked");
      const answer = this.answer ?? (await find(this.sheet.goal));
      if (answer.incomplete) return pauseAt("tooHard");
      if (answer.winnable) this.follow(answer);
      else {
        this.answer = answer;
        const most = await find(mostOf(this.sheet.goal));
        if (most.incomplete) return pauseAt("tooHard");
        this.most = most;
      }
      pauseAt(undefined);
    } catch (error) {
      if (!(error instanceof Superseded)) pauseAt("failed");
    }
  }
}

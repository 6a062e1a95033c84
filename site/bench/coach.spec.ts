// Whether the coach keeps up with a player. A browser cannot slow a worker, so the clock here is simulated: the real
// queue asks the real WebAssembly, and each answer arrives after four times the processor time that it took.
import { expect, test } from "@playwright/test";
import { logWith } from "../src/engine/cards";
import { numberedDeck } from "../src/engine/deal";
import type { Solver } from "../src/engine/solver";
import type { Exports, Game, Replay, Searches } from "../src/engine/types";
import { Analyses } from "../src/game/analyses";
import { firstMoves, pauseMs } from "../src/game/assess";
import { engineExports } from "../src/testing/engine";

const [games, slowdown, moveMs] = [40, 4, 1000];
/** With reduced motion there is no celebration, and a longer wait than this would be noticed. */
const dialogMs = 100;

class Clock {
  now = 0;
  private readonly events: [number, () => void][] = [];

  after(ms: number): Promise<void> {
    return new Promise((resolve) => this.events.push([this.now + ms, resolve]));
  }

  async run(): Promise<void> {
    for (;;) {
      await new Promise(setImmediate);
      const next = this.events.sort((a, b) => a[0] - b[0]).shift();
      if (!next) return;
      this.now = next[0];
      next[1]();
    }
  }
}

/** Plays a deal to its end, overlooking one pair in five. It gives the wait for skill and the coach's score. */
async function waitAfter(engine: Exports, deck: string, isAhead: boolean): Promise<number> {
  const clock = new Clock();
  const search = async (name: keyof Searches, { rules, log }: Game) => {
    const before = process.cpuUsage();
    const answer = engine[name](deck, rules, log);
    await clock.after((slowdown * process.cpuUsage(before).user) / 1000);
    return answer;
  };
  const analyses = new Analyses({ search } as Solver);
  const play = async () => {
    for (let game: Game = { deck, rules: "classic", log: "" }, offers = 0; ; ) {
      const { status, legal, moves } = (engine.replay(deck, game.rules, game.log) as Replay).view;
      if (status !== "playing") return game;
      await clock.after(pauseMs);
      if (isAhead && moves >= firstMoves) analyses.keepUpWith(game);
      await clock.after(moveMs - pauseMs);
      game = { ...game, log: logWith(game.log, legal.at(legal.length > 1 && ++offers % 5 === 0 ? -1 : 0) ?? "") };
    }
  };
  const wait = play().then(async (game) => {
    const ended = clock.now;
    await Promise.all([analyses.of("review", game).answer, analyses.of("blind", game).answer]);
    return clock.now - ended;
  });
  await clock.run();
  return wait;
}

test("skill and the coach's score are ready with the result, at a move a second and slowed 4 times", async () => {
  test.setTimeout(900_000);
  const engine = await engineExports();
  const waits: number[] = [];
  for (let deal = 1; waits.length < games; deal++) {
    const deck = numberedDeck(deal);
    const { outcome } = engine.winnable(deck, "classic", "") as Searches["winnable"];
    if (outcome === "winnable") waits.push(Math.round(await waitAfter(engine, deck, true)));
  }
  const unprepared = Math.round(await waitAfter(engine, numberedDeck(1), false));
  const ready = waits.filter((wait) => wait <= dialogMs).length;
  console.log(`Ready in ${ready} of ${games}. Waits in ms: ${waits.join(" ")}. The first, unprepared: ${unprepared}.`);
  expect(ready / games).toBeGreaterThanOrEqual(19 / 20);
});

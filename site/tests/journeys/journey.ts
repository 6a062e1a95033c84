// One person's random doings on two devices, and what must hold after each.
import { expect } from "@playwright/test";
import { ignoreApiError } from "../../src/api/errors";
import { movesOf } from "../../src/engine/cards";
import { continues } from "../../src/engine/compare";
import { numberedDeck } from "../../src/engine/deal";
import type { Engine } from "../../src/engine/engine";
import type { Game } from "../../src/engine/types";
import { freeSlot, newSave } from "../../src/store/save";
import { call, linkFor, type Player, winOf } from "../account/support";
import type { Server } from "../support/server";
import { Device, Tab } from "./device";

/** What the person has done on one device, and expects to find there. */
interface Memory {
  games: Game[];
  daysWon: Set<string>;
  hasAgreed: boolean;
}

export class Journey {
  readonly diary: string[] = [];
  private readonly memories = new Map<Device, Memory>();
  private readonly underWay: Promise<unknown>[] = [];
  private now = Date.parse("2026-12-25T12:00");

  constructor(
    private seed: number,
    private readonly server: Server,
    engine: Engine,
    private readonly owner: Player,
  ) {
    for (let i = 0; i < 2; i++) {
      const device = new Device({ server, engine, now: () => this.now });
      this.memories.set(device, { games: [], daysWon: new Set(), hasAgreed: false });
      new Tab(device);
    }
  }

  private readonly steps: Record<string, (tab: Tab) => unknown> = {
    "makes a few moves": (tab) => {
      for (let i = 0; i < 3; i++) this.play(tab, this.pick(tab.core.sessions.current?.view.legal ?? []));
    },
    "follows a link": ({ core }) => core.sessions.openFree(this.randomDeal()),
    "deals a new game": ({ core }) => {
      const deal = this.randomDeal();
      core.saves.put(freeSlot, newSave(deal));
      core.sessions.openFree(deal);
    },
    "opens the daily": async ({ core }) => core.sessions.openChallenge(await core.challenges.get(core.today.date)),
    "wins the daily": async (tab) => {
      const { sessions, challenges, today } = tab.core;
      const [daily, win] = [await challenges.get(today.date), await winOf(this.server, today.date)];
      sessions.openChallenge(daily);
      for (const move of ["S", ...movesOf(win)]) this.play(tab, move);
    },
    "gives up": ({ core }) => core.sessions.current?.resign(),
    "takes a hint": ({ core }) => core.sessions.current?.markAssisted(),
    "starts again": ({ core, device }) => {
      const session = core.sessions.current;
      if (!session || session.isAtStake) return;
      this.forget(session.save, device);
      core.sessions.startAgain(session.save);
    },
    "chooses a save": ({ core, account: { checkpoints }, device }) => {
      const slot = core.sessions.current?.slot ?? freeSlot;
      const [theirs, mine] = [checkpoints.reconciler.disputeOf(slot), core.saves.peek(slot)];
      if (!theirs || !mine) return;
      if (this.pick([true, false])) return checkpoints.reconciler.keepMine(theirs);
      this.forget(mine, device);
      checkpoints.reconciler.takeTheirs(theirs, mine);
    },
    "opens a second tab": ({ device }) => device.tabs.length < 2 && new Tab(device),
    reloads: (tab) => {
      tab.close();
      this.inBackground(this.catchUp(new Tab(tab.device, tab.ownItems)));
    },
    "comes back to the page": (tab) => this.inBackground(this.catchUp(tab)),
    waits: () => this.settle(),
    "enters a link code": (tab) => this.propose(tab),
    "cancels the sign-in": ({ account }) => account.signIn.decline(),
    "agrees to the sign-in": (tab) => this.inBackground(this.agree(tab)),
    "finds another network": ({ device }) => {
      const fates = this.pick([
        ["answered"],
        ["answered", "reply lost"],
        ["answered", "reply lost", "never sent"],
      ] as const);
      let requests = this.pick([0, 1, 2]);
      device.network = () => fates[requests++ % fates.length];
    },
    sleeps: () => {
      this.now = Date.parse("2026-12-26T08:00");
      for (const device of this.memories.keys()) for (const { core } of device.tabs) core.today.check();
    },
  };

  async step(): Promise<void> {
    const devices = [...this.memories.keys()];
    const tab = this.pick(this.pick(devices).tabs);
    const name = this.pick([...Object.keys(this.steps), ...Array(5).fill("makes a few moves")]);
    this.diary.push(`device ${devices.indexOf(tab.device)}, tab ${tab.device.tabs.indexOf(tab)} ${name}`);
    await Promise.resolve(this.steps[name](tab)).catch(ignoreApiError);
    await new Promise(setImmediate);
    this.check();
  }

  /** The network mends and both devices sign in. The account must then have every day that was won. */
  async end(): Promise<void> {
    for (const device of this.memories.keys()) device.network = () => "answered";
    await this.settle();
    for (const { tabs } of this.memories.keys()) {
      await this.catchUp(tabs[0]);
      await this.propose(tabs[0]);
      await this.agree(tabs[0]);
      await this.catchUp(tabs[0]);
    }
    this.check();
    const { entries } = await call(this.server, this.owner, "GET", "/me/calendar");
    const won = [...this.memories.values()].flatMap(({ daysWon }) => [...daysWon]);
    expect(new Set(entries.filter((day) => day.inStreak).map((day) => day.date))).toEqual(new Set(won));
    for (const device of this.memories.keys()) for (const tab of [...device.tabs]) tab.close();
  }

  private check(): void {
    for (const [device, { games, daysWon, hasAgreed }] of this.memories) {
      const { saves, results, player } = device.tabs[0].core;
      const held = [...saves.slots().map((slot) => saves.peek(slot)), ...saves.shelved().map(({ save }) => save)];
      const isWon = (date: string) => results.on(date)?.outcome === "won" || results.on(date)?.solvedLater;
      const faults = [
        ...games.filter((game) => !held.some((save) => continues(save, game))).map(({ log }) => `lost the game ${log}`),
        ...[...daysWon].filter((date) => !isWon(date)).map((date) => `lost the win of ${date}`),
        ...(player.identity?.id === this.owner.id && !hasAgreed ? ["signed in unasked"] : []),
      ];
      if (faults.length) throw new Error([...this.diary, ...faults].join("\n"));
    }
  }

  private play({ core, device }: Tab, move: string | undefined): void {
    const session = core.sessions.current;
    if (!session || !move || session.play(move)) return;
    const memory = this.memories.get(device);
    this.forget(session.save, device);
    if (!session.isWon) memory.games.push(session.save);
    else if (session.daily) memory.daysWon.add(session.daily.date);
    // A game that has been won on one device is over on the other too.
    if (session.isWon) for (const other of this.memories.keys()) this.forget(session.save, other);
  }

  private forget(game: Game, device: Device): void {
    const memory = this.memories.get(device);
    memory.games = memory.games.filter((earlier) => !continues(game, earlier));
  }

  private async propose({ account }: Tab): Promise<void> {
    await account.signIn.propose({ linkCode: (await linkFor(this.server, this.owner)).split("=")[1] });
  }

  private async agree({ account: { signIn }, core, device }: Tab): Promise<void> {
    const { proposal } = signIn;
    if (!proposal || core.player.identity?.id === proposal.id) return;
    this.memories.get(device).hasAgreed = true;
    await signIn.accept(proposal, "merge", core.player.identity?.id);
  }

  /** What the page does when it loads, and when the player returns to it. */
  private async catchUp({ core, account }: Tab): Promise<void> {
    await account.signIn.finish();
    await account.merges.finish();
    await core.uploads.send();
    if (core.player.identity) await account.pullProfile();
    await account.checkpoints.saveAll(freeSlot, core.today.date);
  }

  private inBackground(work: Promise<unknown>): void {
    this.underWay.push(work.catch(ignoreApiError));
  }

  private settle(): Promise<unknown> {
    return Promise.all(this.underWay.splice(0));
  }

  private randomDeal() {
    const deal = this.pick([1, 2, 3]);
    return { deal, deck: numberedDeck(deal), rules: "classic" as const };
  }

  private pick<T>(options: readonly T[]): T {
    this.seed = (this.seed * 48_271) % 2_147_483_647;
    return options[this.seed % options.length];
  }
}

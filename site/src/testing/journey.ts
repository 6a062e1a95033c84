// One person's random doings on two devices, and what must hold after each.
import { expect } from "vitest";
import { ignoreApiError } from "../api/errors";
import { movesOf } from "../engine/cards";
import { continues } from "../engine/compare";
import type { Game } from "../engine/types";
import { dailyId } from "../store/challenge";
import { newSave } from "../store/save";
import { Device, dealOf, Tab, tabsHear } from "./device";
import type { Player, World } from "./world";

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

  constructor(
    private seed: number,
    private readonly world: World,
    private readonly owner: Player,
  ) {
    world.now = Date.parse("2026-12-25T12:00");
    for (let i = 0; i < 2; i++) {
      const device = new Device(world);
      this.memories.set(device, { games: [], daysWon: new Set(), hasAgreed: false });
      new Tab(device);
    }
  }

  private readonly steps: Record<string, (tab: Tab) => unknown> = {
    "makes a few moves": (tab) => {
      for (let i = 0; i < 3; i++) this.play(tab, this.pick(tab.sessions.current?.view.legal ?? []));
    },
    "follows a link": (tab) => tab.sessions.openFree(this.randomDeal()),
    "deals a new game": (tab) => {
      const deal = this.randomDeal();
      tab.sessions.bringForward(newSave(deal));
      tab.sessions.openFree(deal);
    },
    "opens the daily": async (tab) => tab.sessions.openChallenge(await tab.challenges.get(dailyId(tab.today.date))),
    "wins the daily": async (tab) => {
      const { sessions, challenges, today } = tab;
      const [daily, win] = [await challenges.get(dailyId(today.date)), await this.world.winOf(dailyId(today.date))];
      sessions.openChallenge(daily);
      for (const move of ["S", ...movesOf(win)]) this.play(tab, move);
    },
    "gives up": ({ session }) => {
      session?.resign();
      if (session?.save.ended) this.forget(session.save);
    },
    "takes a hint": (tab) => tab.sessions.current?.markAssisted(),
    "starts again": (tab) => {
      const session = tab.sessions.current;
      if (!session || session.isAtStake) return;
      session.catchUp();
      this.forget(session.save);
      tab.sessions.startAgain(session.save);
    },
    "chooses a save": ({ session, saves, account: { checkpoints } }) => {
      const id = session?.save.id ?? "";
      const [theirs, mine] = [checkpoints.reconciler.disputeOf(id), saves.peek(id)];
      if (!theirs || !mine) return;
      const keepsMine = this.pick([true, false]);
      this.forget(keepsMine ? theirs.save : mine);
      if (keepsMine) checkpoints.reconciler.keepMine(theirs);
      else checkpoints.reconciler.takeTheirs(theirs, mine);
    },
    "opens a second tab": ({ device }) => device.tabs.length < 2 && new Tab(device),
    reloads: (tab) => this.inBackground(tab.reload().catchUp()),
    "comes back to the page": (tab) => this.inBackground(tab.catchUp()),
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
      this.world.now = Date.parse("2026-12-26T08:00");
      for (const device of this.memories.keys()) for (const { today } of device.tabs) today.check();
    },
  };

  async step(): Promise<void> {
    const devices = [...this.memories.keys()];
    const tab = this.pick(this.pick(devices).tabs);
    const name = this.pick([...Object.keys(this.steps), ...Array(5).fill("makes a few moves")]);
    this.diary.push(`device ${devices.indexOf(tab.device)}, tab ${tab.device.tabs.indexOf(tab)} ${name}`);
    await Promise.resolve(this.steps[name](tab)).catch(ignoreApiError);
    await tabsHear();
    this.check();
  }

  /** The network mends and both devices sign in. The account must then have every day that was won. */
  async end(): Promise<void> {
    for (const device of this.memories.keys()) device.network = () => "answered";
    await this.settle();
    for (const { tabs } of this.memories.keys()) {
      await tabs[0].catchUp();
      await this.propose(tabs[0]);
      await this.agree(tabs[0]);
      await tabs[0].catchUp();
    }
    this.check();
    const { entries } = await this.world.call(this.owner, "GET", "/me/calendar");
    const won = [...this.memories.values()].flatMap(({ daysWon }) => [...daysWon]);
    expect(new Set(entries.filter((day) => day.inStreak).map((day) => day.date))).toEqual(new Set(won));
    for (const device of this.memories.keys()) for (const tab of [...device.tabs]) tab.close();
  }

  private check(): void {
    for (const [device, { games, daysWon, hasAgreed }] of this.memories) {
      const { saves, results, player } = device.tabs[0];
      const held = saves.all().filter(({ ended }) => ended !== "dropped");
      const isWon = (date: string) =>
        results.on(dailyId(date))?.outcome === "won" || results.on(dailyId(date))?.solvedLater;
      const faults = [
        ...games.filter((game) => !held.some((save) => continues(save, game))).map(({ log }) => `lost the game ${log}`),
        ...[...daysWon].filter((date) => !isWon(date)).map((date) => `lost the win of ${date}`),
        ...(player.identity?.id === this.owner.id && !hasAgreed ? ["signed in unasked"] : []),
      ];
      if (faults.length) throw new Error([...this.diary, ...faults].join("\n"));
    }
  }

  private play({ session, device }: Tab, move: string | undefined): void {
    if (!session || !move || session.play(move)) return;
    const memory = this.memories.get(device);
    if (!session.isWon) {
      memory.games.push(session.save);
      return;
    }
    if (session.daily) memory.daysWon.add(session.daily.date);
    this.forget(session.save);
  }

  /** A game that has ended, or been chosen against, on one device is over on the other too. */
  private forget(game: Game): void {
    for (const memory of this.memories.values()) memory.games = memory.games.filter((each) => !continues(game, each));
  }

  private async propose({ account }: Tab): Promise<void> {
    await account.signIn.propose({ linkCode: (await this.world.call(this.owner, "POST", "/me/link-codes")).code });
  }

  private async agree({ account: { signIn }, player, device }: Tab): Promise<void> {
    const { proposal } = signIn;
    if (!proposal || player.identity?.id === proposal.id) return;
    this.memories.get(device).hasAgreed = true;
    await signIn.accept(proposal, "merge", player.identity?.id);
  }

  private inBackground(work: Promise<unknown>): void {
    this.underWay.push(work.catch(ignoreApiError));
  }

  private settle(): Promise<unknown> {
    return Promise.all(this.underWay.splice(0));
  }

  private randomDeal() {
    return dealOf(this.pick([1, 2, 3]));
  }

  private pick<T>(options: readonly T[]): T {
    this.seed = (this.seed * 48_271) % 2_147_483_647;
    return options[this.seed % options.length];
  }
}

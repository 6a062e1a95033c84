import { noneIf } from "../../api/errors";
import type { Result, Schemas } from "../../api/types";
import { type Core, forgetAccountDays } from "../../game/core";
import { dealOf } from "../../game/dailies";
import { CheckpointSync } from "./checkpoints/sync";
import { Merges } from "./merges";
import { SignIn } from "./sign-in";

/** What this browser does with its player's account, with no DOM. The engine must have loaded. */
export class Account {
  readonly checkpoints: CheckpointSync;
  readonly merges: Merges;
  readonly signIn: SignIn;

  constructor(private readonly core: Core) {
    this.checkpoints = new CheckpointSync(core);
    this.merges = new Merges(core);
    this.signIn = new SignIn(core, this);
  }

  /** Brings the player's name, ways in, history and streak from the server. */
  async pullProfile(): Promise<void> {
    await this.core.player.refresh();
    await this.pullHistory();
    this.core.player.amend({ checkedAt: Date.now() });
  }

  async pullHistory(): Promise<void> {
    const { player, results, uploads, inOneTab } = this.core;
    // Uploads wait meanwhile, so that the calendar is not older than what it replaces.
    await inOneTab("uploads", async () => {
      const calendar = await player.list<Schemas["CalendarDay"]>("/me/calendar");
      results.takeCalendar(calendar.filter(({ date }) => !uploads.isWaiting(date)));
    });
    await this.pullResultOnTable();
  }

  /** The calendar has no ranks and no logs. A daily that was won elsewhere gets its rank, and its board if it has none. */
  async pullResultOnTable(): Promise<void> {
    const { sessions, player, results, uploads, saves, engine } = this.core;
    const daily = sessions.current?.daily;
    const day = daily && results.on(daily.date);
    if (!daily || !player.identity || !day?.listed || day.verified || uploads.isWaiting(daily.date)) return;
    const result = await player.ask<Result>("GET", `/me/results/${daily.date}`);
    results.takeResult(result);
    const { log = "", elapsedMs = 0, playedOn, outcome } = result;
    const save = { ...dealOf(daily), log, elapsedMs, playedOn };
    const view = engine.viewOf(save);
    if (view?.status === "blocked") results.annotate(daily.date, result, { wasStuck: true });
    if (outcome === "won" && !saves.get(daily.date)) saves.put(daily.date, { ...save, view });
  }

  /** Gives the account whatever it does not have yet. */
  async handOver(): Promise<void> {
    await Promise.all([this.core.uploads.send(), this.checkpoints.saveAll()]);
  }

  async signOut(): Promise<void> {
    await this.handOver();
    await this.endToken("/me/devices/current");
    forgetAccountDays(this.core);
    this.core.player.forget();
  }

  async delete(): Promise<void> {
    const { uploads, saves, results, player, inOneTab } = this.core;
    // An upload that was left waiting would make a new player.
    await inOneTab("uploads", async () => {
      await this.endToken("/me");
      uploads.clear();
    });
    saves.discardAll();
    results.forgetAll();
    player.forget();
  }

  /** A token that is already dead has done what was asked. */
  private async endToken(path: string): Promise<void> {
    const { api, player } = this.core;
    await api.request("DELETE", path, { token: player.identity?.token }).catch(noneIf("unauthorized"));
  }
}

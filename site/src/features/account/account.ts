import { noneIf } from "../../api/errors";
import type { ReplyOf, Result } from "../../api/types";
import { ownResultPath } from "../../game/challenges";
import type { Core } from "../../game/core";
import { leaveAccount } from "../../game/leaving";
import { bonusId, dailyId } from "../../store/challenge";
import { newSave } from "../../store/save";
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
      if (!player.identity) return;
      const { entries, bonus } = await player.ask<ReplyOf<"getMyCalendar">>("GET", "/me/calendar");
      const days = [
        ...entries.map((day) => ({ ...day, challenge: dailyId(day.date) })),
        ...bonus.map((day) => ({ ...day, challenge: bonusId(day.date), inStreak: false })),
      ];
      results.takeCalendar(days.filter(({ challenge }) => !uploads.isWaiting(challenge)));
    });
    await this.pullResultOnTable();
  }

  /**
   * The calendar has no ranks and no logs, and lists only dailies and bonuses. So a challenge that may have been played
   * elsewhere has its result fetched, and its game gets its board if it has none.
   */
  async pullResultOnTable(): Promise<void> {
    const { sessions, player, results, uploads, saves, engine } = this.core;
    const challenge = sessions.current?.challenge;
    if (!challenge || !player.identity) return;
    const { id, kind } = challenge;
    const known = results.on(id);
    const mayBeElsewhere = known ? known.listed : kind === "friends" || kind === "event";
    if (!mayBeElsewhere || known?.verified || uploads.isWaiting(id)) return;
    const result = await player.ask<Result>("GET", ownResultPath(id)).catch(noneIf("not_found"));
    if (!result) return;
    results.takeResult({ ...result, challenge: id });
    const { log = "", elapsedMs = 0, playedOn, outcome, assisted } = result;
    const save = { ...newSave(challenge, id), id, log, elapsedMs, playedOn, assisted, ended: outcome };
    if (!saves.peek(id)?.log) saves.put({ ...save, view: engine.viewOf(save) });
  }

  /** Gives the account whatever it does not have yet. */
  async handOver(): Promise<void> {
    await Promise.all([this.core.uploads.send(), this.checkpoints.saveAll()]);
  }

  async signOut(): Promise<void> {
    await this.handOver();
    await this.endToken("/me/devices/current");
    leaveAccount(this.core);
    this.core.player.forget();
  }

  async delete(): Promise<void> {
    const { uploads, saves, agreements, results, player, inOneTab } = this.core;
    // An upload that was left waiting would make a new player.
    await inOneTab("uploads", async () => {
      await this.endToken("/me");
      uploads.clear();
    });
    saves.clear();
    saves.forgetMarks();
    agreements.prune([]);
    results.forgetAll();
    this.core.challenges.forgetPrivate();
    player.forget();
  }

  /** A token that is already dead has done what was asked. */
  private async endToken(path: string): Promise<void> {
    const { api, player } = this.core;
    await api.request("DELETE", path, { token: player.identity?.token }).catch(noneIf("unauthorized"));
  }
}

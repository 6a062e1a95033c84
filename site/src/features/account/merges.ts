import { codeOf, noneIf } from "../../api/errors";
import type { ReplyOf, Schemas } from "../../api/types";
import type { Core } from "../../game/core";
import { signal } from "../../lib/signal";
import { isText, listOf, shape } from "../../store/checks";
import type { Stored } from "../../store/records";
import { saveOf } from "./checkpoints/convert";

interface Merge {
  /** The token of the player whose games move. */
  token: string;
  /** The id of the account that they move to. */
  into: string;
}

const isMerge = shape<Merge>({ token: isText, into: isText });

/** Moves the games of the players that this browser used to be to the account that it has signed in to. */
export class Merges {
  /** Fires when results have moved, but the account has no room for all the leagues. */
  readonly leaguesLeft = signal();
  /** Each is kept until it is done, so that a closed tab or an outage strands no game. */
  private readonly planned: Stored<Merge[]>;

  constructor(private readonly core: Core) {
    this.planned = core.records.named("merges", listOf(isMerge));
  }

  plan(merge: Merge): void {
    this.planned.set([...(this.planned.get() ?? []), merge]);
  }

  /** Uploads wait meanwhile, so that a win still to be sent comes after the resignation that is being moved. */
  async finish(): Promise<void> {
    if (this.due().length) await this.core.inOneTab("uploads", () => this.runAll());
  }

  /** Like `finish`, for a caller that is keeping uploads waiting already. */
  async runAll(): Promise<void> {
    for (const { token } of this.due()) {
      if (await this.run(token)) this.planned.set((this.planned.get() ?? []).filter((other) => other.token !== token));
    }
  }

  private due(): Merge[] {
    return (this.planned.get() ?? []).filter(({ into }) => into === this.core.player.identity?.id);
  }

  /** Says whether the merge is over. */
  private async run(token: string): Promise<boolean> {
    const { player, api } = this.core;
    try {
      let progress: ReplyOf<"mergePlayer">;
      do progress = await player.ask("POST", "/me/merge", { body: { token } });
      while (!progress.done);
      for (const slot of progress.slotsLeft) await this.keepCheckpoint(token, slot);
      await api.request("DELETE", "/me", { token }).catch(noneIf("unauthorized"));
      return true;
    } catch (error) {
      // The other player is gone: an earlier try finished, and its reply was lost.
      if (codeOf(error) === "bad_request") return true;
      if (codeOf(error) !== "too_many_leagues") throw error;
      this.leaguesLeft.emit();
      return false;
    }
  }

  /** Where both players have a game under one id, the account has no room for the second, so this browser keeps it. */
  private async keepCheckpoint(token: string, slot: string): Promise<void> {
    const checkpoint = await this.core.api.request<Schemas["Checkpoint"]>("GET", `/me/checkpoints/${slot}`, { token });
    const save = await saveOf(this.core, checkpoint);
    if (save) this.core.saves.keep(save);
  }
}

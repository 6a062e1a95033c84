import { codeOf, ignoreApiError, noneIf, unauthorized } from "../../api/errors";
import type { BodyOf, ReplyOf, Schemas } from "../../api/types";
import type { Core } from "../../game/core";
import { dailyId, type StoredChallenge } from "../../store/challenge";
import { isText, listOf, oneOf, optional, shape } from "../../store/checks";
import type { Stored } from "../../store/records";
import type { Score } from "../../store/result";
import { scoreChecks } from "../../store/result";
import { text } from "../../text/text";
import type { Merges } from "./merges";

/** A link code, a recovery key or a passkey's answer. */
export type Proof = Omit<BodyOf<"previewSignIn">, "token">;

/** Whether this device's results move to the account, or stay with the player that it leaves. */
export type Plan = "merge" | "leave";

/** A challenge that both players have played. In a merge, one of their results gives way. */
interface Clash extends Pick<StoredChallenge, "id" | "kind" | "name" | "date"> {
  stands: Score;
  givesWay: Score;
}

/** A sign-in that the server would allow. Nothing has changed yet, here or there. */
export interface Proposal {
  /** Trades for a token, for ten minutes, and as often as it is sent. */
  ticket: string;
  id: string;
  name: string;
  /** Newest first. */
  clashes: Clash[];
}

/** A sign-in that the player has agreed to. */
interface Agreed {
  ticket: string;
  plan: Plan;
  /** The id of the player that this browser was when they agreed. */
  from?: string;
}

export interface SignedIn {
  name: string;
  /** Whether everything has been moved and fetched. What has not is tried again later. */
  isComplete: boolean;
}

const isScore = shape<Score>(scoreChecks);
const isClash = shape<Clash>({
  id: isText,
  kind: oneOf("daily", "bonus", "friends", "event"),
  name: isText,
  date: isText,
  stands: isScore,
  givesWay: isScore,
});
const isProposal = shape<Proposal>({ ticket: isText, id: isText, name: isText, clashes: listOf(isClash) });
const isAgreed = shape<Agreed>({ ticket: isText, plan: oneOf("merge", "leave"), from: optional(isText) });

/** What signing in needs of the account that this browser has, or is about to have. */
interface Steps {
  merges: Merges;
  signOut(): Promise<void>;
  pullProfile(): Promise<void>;
}

/**
 * Signing in takes two steps, with the player's consent between them. `propose` only looks, and `accept` acts.
 * Each step is stored before the next begins, so a reload, an outage or a lost reply loses neither.
 */
export class SignIn {
  private readonly proposed: Stored<Proposal>;
  private readonly agreed: Stored<Agreed>;

  constructor(
    private readonly core: Core,
    private readonly steps: Steps,
  ) {
    this.proposed = core.tabRecords.named("proposal", isProposal);
    this.agreed = core.records.named("signing-in", isAgreed);
  }

  /** The proposal that this tab has yet to answer. */
  get proposal(): Proposal | undefined {
    return this.proposed.get();
  }

  async propose(proof: Proof): Promise<Proposal> {
    const { api, player, results, uploads, inOneTab } = this.core;
    // The server can say which results would give way only of those that it has.
    await uploads.send();
    // Whoever the cookie holds may have games to bring, and what leaving them would lose must be known.
    const last = await inOneTab("player", () => player.resume());
    if (last) await player.refresh().catch(noneIf("unauthorized"));
    const options = { body: { ...proof, token: player.identity?.token }, wording: { unauthorized: refusalOf(proof) } };
    const preview = await api.request<ReplyOf<"previewSignIn">>("POST", "/tokens/preview", options);
    const { id, name } = preview.player;
    const proposal = { ticket: preview.ticket, id, name, clashes: clashesIn(preview, results) };
    this.proposed.set(proposal);
    return proposal;
  }

  decline(): void {
    this.proposed.clear();
  }

  /** `from` is the player that the plan was chosen for. It resolves to nothing if another tab finished first. */
  accept({ ticket }: Proposal, plan: Plan, from: string | undefined): Promise<SignedIn | undefined> {
    this.agreed.set({ ticket, plan, from });
    this.proposed.clear();
    return this.finish();
  }

  /** Carries out the sign-in that was agreed to, if there is one. */
  async finish(): Promise<SignedIn | undefined> {
    if (!this.agreed.get()) return undefined;
    return this.core.inOneTab("sign-in", async () => {
      const agreed = this.agreed.get();
      return agreed && this.carryOut(agreed);
    });
  }

  private async carryOut({ ticket, plan, from }: Agreed): Promise<SignedIn | undefined> {
    const { player, uploads, saves, inOneTab } = this.core;
    // A result that was left waiting would go to the new account.
    if (plan === "leave") await uploads.sendOrFail();
    const account = await this.redeem(ticket);
    const last = player.identity;
    const isLeaving = last?.id !== account.id;
    if (isLeaving && last?.signedIn && last.id !== from) {
      // Another tab has signed in since, to an account that the player was not asked about.
      await this.giveUp();
      throw unauthorized(text.signIn.expired);
    }
    if (isLeaving && plan === "leave") {
      // Signing out leaves a guest's games here, from where they would go to the new account.
      if (!last?.signedIn) saves.clear();
      await this.steps.signOut();
    }
    try {
      await inOneTab("uploads", () => {
        this.switchTo(account);
        return this.steps.merges.runAll();
      });
      await uploads.send();
      await this.steps.pullProfile();
      return { name: account.name, isComplete: true };
    } catch (error) {
      ignoreApiError(error);
      return { name: account.name, isComplete: false };
    }
  }

  private async redeem(ticket: string): Promise<Schemas["Credentials"]> {
    const options = { body: { ticket }, wording: { unauthorized: text.signIn.expired } };
    try {
      return await this.core.inOneTab("player", () => this.core.api.request("POST", "/tokens", options));
    } catch (error) {
      if (codeOf(error) === "unauthorized") await this.giveUp();
      throw error;
    }
  }

  /** A try whose reply was lost may have left the account in the cookie. Any word with the server puts that right. */
  private async giveUp(): Promise<void> {
    this.agreed.clear();
    await this.core.player.refresh().catch(ignoreApiError);
  }

  private switchTo({ id, name, token }: Schemas["Credentials"]): void {
    const { player, results } = this.core;
    const last = player.identity;
    if (last && last.id !== id) this.steps.merges.plan({ token: last.token, into: id });
    results.forgetRanks();
    // The date is long past, so that a failure to fetch the profile is mended at the next chance.
    player.become({ id, name, token, signedIn: true, hasSecondWayIn: true, checkedAt: 1 });
    this.agreed.clear();
  }
}

/** The server knows the results that have reached it. One that is still here will arrive after the account's. */
function clashesIn({ clashes, days }: ReplyOf<"previewSignIn">, results: Core["results"]): Clash[] {
  const sent = clashes.map(({ challenge: id, kind, name, date, stands, device, account }) => {
    const [first, second] = stands === "device" ? [device, account] : [account, device];
    const goal = results.on(id)?.goal;
    return { id, kind, name, date, stands: { ...first, goal }, givesWay: { ...second, goal } };
  });
  const unsent = days.flatMap((day): Clash[] => {
    const [id, ours] = [dailyId(day.date), results.on(dailyId(day.date))];
    const isUnsent = ours && results.has(id) && !sent.some((clash) => clash.id === id);
    return isUnsent ? [{ id, kind: "daily", name: "", date: day.date, stands: day, givesWay: ours }] : [];
  });
  return [...sent, ...unsent].sort((a, b) => b.date.localeCompare(a.date));
}

function refusalOf(proof: Proof): string {
  if (proof.linkCode !== undefined) return text.signIn.wrongCode;
  return proof.recoveryKey !== undefined ? text.signIn.wrongKey : text.signIn.wrongPasskey;
}

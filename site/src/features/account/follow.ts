// Keeps this browser in step with its player: after a wipe, on each return, and when it is signed out.
import { ignoreApiError } from "../../api/errors";
import { dayMs } from "../../lib/dates";
import { onShown } from "../../lib/page-events";
import { text } from "../../text/text";
import { playerName } from "../../ui/names";
import type { AccountNeeds } from "./needs";
import { announceSignIn, showSignIn } from "./sign-in-screen";

type Context = AccountNeeds<
  | "account"
  | "api"
  | "dialogs"
  | "go"
  | "inOneTab"
  | "notices"
  | "player"
  | "records"
  | "results"
  | "saves"
  | "sessions"
  | "tabRecords"
  | "uploads"
>;

/** A player with one device has nothing to fetch, but their cookie needs renewing now and then. */
const guestIntervalMs = 7 * dayMs;
const accountIntervalMs = 30_000;

export function followAccount(context: Context): void {
  const { player, sessions, notices, account } = context;
  const catchUp = catchingUp(context);
  player.replaced.subscribe(() => {
    const { identity } = player;
    // What was said to the last player does not hold for this one. A guest's first result makes no such change.
    if (!identity || identity.signedIn) {
      notices.dismiss("account", "merge", "recovery-key", "upload", "wiped");
      notices.dismissSaves();
    }
    if (!identity) clearAccountFromTable(context);
  });
  // Only a player who came back by the cookie has never been checked.
  player.changed.subscribe(() => player.identity && !player.identity.checkedAt && catchUp());
  player.changed.subscribe(() => player.identity?.hasRecoveryKey && notices.dismiss("recovery-key"));
  player.signedOut.subscribe(() => tellOfSignOut(context));
  sessions.changed.subscribe(({ kind }) => kind === "dealt" && account.pullResultOnTable().catch(ignoreApiError));
  account.merges.leaguesLeft.subscribe(() => notices.show("merge", text.signIn.leaguesLeft));
  account.checkpoints.reconciler.endedElsewhere.subscribe(() => account.pullHistory().catch(ignoreApiError));
  addEventListener("online", () => catchUp(0));
  addEventListener("focus", () => catchUp());
  onShown(() => {
    tellOfSignOut(context);
    catchUp();
  });
  if (player.signedOut.get() && !player.identity) clearAccountFromTable(context);
  tellOfSignOut(context);
  catchUp(0);
}

/** Gives a way to fetch the player's profile if it is older than an interval. One fetch runs at a time. */
function catchingUp(context: Context): (intervalMs?: number) => void {
  const { player, account, records, notices, inOneTab } = context;
  let isCookieEmpty = false;
  let isRunning = false;

  async function refresh(intervalMs: number): Promise<void> {
    const signedIn = await account.signIn.finish();
    if (signedIn) return announceSignIn(context, signedIn);
    const mayBeLost = !player.identity && !isCookieEmpty;
    const identity = mayBeLost ? await inOneTab("player", () => player.resume()) : player.identity;
    isCookieEmpty = !identity;
    if (!identity) return;
    await account.merges.finish();
    const age = Math.abs(Date.now() - (identity.checkedAt ?? 0));
    if (age >= (identity.signedIn ? intervalMs : guestIntervalMs)) await account.pullProfile();
    if (mayBeLost && !identity.checkedAt && records.isWorking)
      notices.show("wiped", text.account.welcomeBack(playerName(identity.name)));
  }

  return async (intervalMs = accountIntervalMs) => {
    if (isRunning) return;
    isRunning = true;
    await refresh(intervalMs)
      .catch(ignoreApiError)
      .finally(() => {
        isRunning = false;
      });
  };
}

function tellOfSignOut(context: Context): void {
  const { player, notices } = context;
  const record = player.signedOut.get();
  if (!record) notices.dismiss("signed-out");
  if (!record || record.told || document.hidden) return;
  player.signedOut.set({ ...record, told: true });
  notices.show("signed-out", text.account.expelled, { label: text.signIn.title, run: () => showSignIn(context) });
}

/** Deals afresh if the game on the table went with the account. */
function clearAccountFromTable({ sessions, saves, go }: Context): void {
  const session = sessions.current;
  if (session?.save.log && !saves.peek(session.save.id)) void go.reopen();
}

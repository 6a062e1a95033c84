// Accounts and leagues. They are one lazy chunk, with a style sheet of their own.
import { Account } from "../features/account/account";
import stylesUrl from "../features/account/account.lazy.css";
import { showAccount } from "../features/account/account-screen";
import { followDisputes } from "../features/account/checkpoints/disputes";
import { scheduleCheckpoints } from "../features/account/checkpoints/schedule";
import type { AccountContext } from "../features/account/context";
import { followAccount } from "../features/account/follow";
import { offerRecoveryKeys } from "../features/account/recovery-key";
import { resumeSignIn, showSignIn, signInByLink } from "../features/account/sign-in-screen";
import type { AccountScreens, Context } from "../features/context";
import { resumeInvitation, showInvitation } from "../features/leagues/invitation";
import { showLeagues } from "../features/leagues/list";

export { stylesUrl };

export function startAccount(game: Context): AccountScreens {
  const context: AccountContext = { ...game, account: new Account(game) };
  followAccount(context);
  followDisputes(context);
  scheduleCheckpoints(context);
  offerRecoveryKeys(context);
  addEventListener("hashchange", () => followLink(context));
  if (!followLink(context)) {
    resumeInvitation(context);
    resumeSignIn(context);
  }
  return {
    account: () => showAccount(context),
    signIn: () => showSignIn(context),
    // Seats that did not fit at sign-in may fit now.
    leagues: () => showLeagues(context, () => context.account.merges.finish()),
  };
}

/** Links keep their secrets in the fragment, which no server is sent. Says whether the address had one. */
function followLink(context: AccountContext): boolean {
  const fields = new URLSearchParams(location.hash.slice(1));
  const [linkCode, inviteCode] = [fields.get("link"), fields.get("join")];
  if (linkCode === null && inviteCode === null) return false;
  context.go.replace(location.pathname + location.search);
  if (linkCode !== null) signInByLink(context, linkCode);
  else showInvitation(context, inviteCode ?? "");
  return true;
}

// Accounts and leagues. They are one lazy chunk, with a style sheet of their own.
import { Account } from "../features/account/account";
import stylesUrl from "../features/account/account.lazy.css";
import { showAccount } from "../features/account/account-screen";
import { followDisputes } from "../features/account/checkpoints/disputes";
import { scheduleCheckpoints } from "../features/account/checkpoints/schedule";
import { followAccount } from "../features/account/follow";
import type { AccountServices } from "../features/account/needs";
import { offerRecoveryKeys } from "../features/account/recovery-key";
import { resumeSignIn, showSignIn, signInByLink } from "../features/account/sign-in-screen";
import { showFriends } from "../features/leagues/friends";
import { resumeInvitation, showInvitation } from "../features/leagues/invitation";
import { showLeague } from "../features/leagues/league";
import type { Services } from "../shell/needs";
import type { AccountScreens } from "../shell/screens";

export { stylesUrl };

export function startAccount(game: Services): AccountScreens {
  const services: AccountServices = { ...game, account: new Account(game) };
  followAccount(services);
  followDisputes(services);
  scheduleCheckpoints(services);
  offerRecoveryKeys(services);
  addEventListener("hashchange", () => followLink(services));
  if (!followLink(services)) {
    resumeInvitation(services);
    resumeSignIn(services);
  }
  return {
    account: () => showAccount(services),
    signIn: () => showSignIn(services),
    // Seats that did not fit at sign-in may fit now.
    friends: () => showFriends(services, () => services.account.merges.finish()),
    league: (league, date) => showLeague(services, league, date),
  };
}

/** Links keep their secrets in the fragment, which no server is sent. Says whether the address had one. */
function followLink(services: AccountServices): boolean {
  const fields = new URLSearchParams(location.hash.slice(1));
  const [linkCode, inviteCode] = [fields.get("link"), fields.get("join")];
  if (linkCode === null && inviteCode === null) return false;
  services.go.replace(`/${location.search}`);
  if (linkCode !== null) signInByLink(services, linkCode);
  else showInvitation(services, inviteCode ?? "");
  return true;
}

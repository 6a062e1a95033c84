// What the frame needs only once the cards are shown. It is one lazy chunk.
import { ignoreApiError } from "../api/errors";
import { Account } from "../features/account/account";
import stylesUrl from "../features/account/account.lazy.css";
import { followDisputes } from "../features/account/checkpoints/disputes";
import { scheduleCheckpoints } from "../features/account/checkpoints/schedule";
import { tellOfGames, tellOfReceipts } from "../features/embed/news";
import type { OuterPage } from "../features/embed/outer-page";
import { summaryOf } from "../features/results/summary";
import type { Session } from "../game/session";
import { onShown } from "../lib/page-events";
import { freeShareText } from "../parts/free-share";
import type { Services } from "../shell/needs";

export { stylesUrl };

const freshMs = 30_000;

export function tellOuterPage(services: Services, page: OuterPage, queued: string[]): void {
  const { results, pars } = services;
  const shareText = (session: Session) => {
    const { challenge } = session;
    const result = challenge && results.on(challenge.id);
    return result ? summaryOf(challenge, result, results.streaks().current) : freeShareText(session, pars);
  };
  tellOfGames(services, page, shareText);
  tellOfReceipts(services, page, queued);
}

/** What a host's user has of an account: their results, streak and games follow them. */
export function followHostUser(game: Services): void {
  const account = new Account(game);
  const services = { ...game, account };
  followDisputes(services);
  scheduleCheckpoints(services);
  const pull = () => account.pullProfile().catch(ignoreApiError);
  const pullIfStale = () => Math.abs(Date.now() - (game.player.identity?.checkedAt ?? 0)) >= freshMs && pull();
  account.checkpoints.reconciler.endedElsewhere.subscribe(pull);
  game.sessions.changed.subscribe(({ kind }) => kind === "dealt" && account.pullResultOnTable().catch(ignoreApiError));
  addEventListener("online", pull);
  addEventListener("focus", pullIfStale);
  onShown(pullIfStale);
  void pull();
}

// Everything that is played with others: the player's leagues and challenges.

import { challengeAddress, resultAddress } from "../../game/addresses";
import { normalised } from "../../lib/numbers";
import { challengeList } from "../../parts/challenge-list";
import type { Needs } from "../../shell/needs";
import { text } from "../../text/text";
import { emptyState, section } from "../../ui/blocks";
import { codeBox, codeIn, lineForm } from "../../ui/forms";
import { itemButton, items } from "../../ui/lists";
import { Loader } from "../../ui/loader";
import { playerName } from "../../ui/names";
import { type Context as InvitationContext, showInvitation } from "./invitation";
import { showLeague } from "./league";
import { isOwner, type League } from "./requests";

type Context = InvitationContext & Needs<"go">;

/** `beforeListing` is for whatever may still change which leagues the player is in. */
export function showFriends(context: Context, beforeListing: () => Promise<void>): void {
  const { api, player, dialogs, go } = context;
  const words = text.leagues;
  const leagues = new Loader(async () => {
    await beforeListing();
    const all = await player.list<League>("/leagues");
    return all.length ? items(all.map(line)) : emptyState(words.pitch);
  });
  const challenges = new Loader(() => challengeList(context, "/me/challenges", text.challenges.none));
  const open = (league: Pick<League, "id" | "name">) => showLeague(context, league).onClose(leagues.refresh);

  function line(league: League): HTMLElement {
    const detail = words.line(league.memberCount, isOwner(player, league));
    return itemButton("people", { title: playerName(league.name), detail }, () => open(league));
  }

  const create = async (name: string) =>
    // If only the reply is lost, the list shows the league, and nobody makes it twice.
    open(await player.request<League>("POST", "/leagues", { body: { name } }).finally(() => void leagues.refresh()));
  // A link opens in the browser, which on an iPhone is not where the installed game is.
  const follow = async (typed: string) => {
    const address = addressIn(typed);
    if (address) return go.to(address);
    const inviteCode = codeIn(typed, "join");
    // A mistyped code is refused here, where it can still be mended.
    await api.request("POST", "/leagues/preview", { body: { inviteCode }, wording: { not_found: words.deadInvite } });
    showInvitation(context, inviteCode, open);
  };
  const content = [
    section(words.title, leagues.element, lineForm({ ...words.start, box: { dir: "auto" }, submit: create }).element),
    section(text.challenges.mine, challenges.element),
    lineForm({ ...text.groups.link, box: codeBox, submit: follow }).element,
  ];
  dialogs.open(text.groups.friends.title, content, { look: "hub" });
}

/** Where a challenge's or a result's link leads. The whole of a friend's message may be pasted. */
function addressIn(typed: string): string | undefined {
  const plain = normalised(typed);
  const challenge = plain.match(/(?:\/c\/|[?&]challenge=)([\w-]+)/)?.[1];
  const result = plain.match(/(?:\/r\/|[?&]result=)([\w-]+)/)?.[1];
  return challenge ? challengeAddress(challenge) : result && resultAddress(result);
}

// The player's result beside a friend's, and the offer to make a league of the two.
import type { Schemas } from "../../api/types";
import { medalOf } from "../../game/medals";
import { type Child, fill, h } from "../../lib/dom";
import { isEmbedded } from "../../lib/site";
import { inviteButtons, inviteLink, inviteText } from "../../parts/league-invite";
import type { Needs } from "../../shell/needs";
import type { Medal, OwnResult, Score } from "../../store/result";
import { text } from "../../text/text";
import { badge } from "../../ui/blocks";
import { actions, button, labelled } from "../../ui/buttons";
import { field, linkBox } from "../../ui/forms";
import { icon } from "../../ui/icons";
import { medalArt } from "../../ui/medal-art";
import { hasMadeUpName, nameForm } from "../../ui/name-form";
import { isMadeUp, playerName } from "../../ui/names";
import { Tasks } from "../../ui/tasks";
import type { Rival } from "./rival";

type Context = Needs<"dialogs" | "player" | "show">;

type League = Schemas["League"];

const longestName = 24;

export function sideBySide(context: Context, mine: OwnResult, rival: Rival): HTMLElement {
  const words = text.invitation;
  // A game with help is not measured against one without.
  const lead = mine.assisted || rival.assisted ? undefined : leadOf(mine, rival);
  const verdict = lead !== undefined && (lead > 0 ? words.ahead : lead < 0 ? words.behind : words.level);
  const sides = [
    side(text.common.you, { ...mine, medal: medalOf(mine) }, lead !== undefined && lead >= 0),
    side(rival.name ? playerName(rival.name) : words.friend, rival, lead !== undefined && lead <= 0),
  ];
  return h(
    "div",
    { class: "side-by-side" },
    verdict && h("h3", {}, verdict),
    h("dl", {}, sides),
    !isEmbedded() && leagueOffer(context, rival),
  );
}

/** Above 0 if the first would rank higher. */
function leadOf(mine: Score, theirs: Score): number {
  if (mine.outcome !== theirs.outcome) return mine.outcome === "won" ? 1 : -1;
  const cost = ({ outcome, moves, lacking, cardsLeft }: Score) => (outcome === "won" ? moves : (lacking ?? cardsLeft));
  return cost(theirs) - cost(mine);
}

function side(who: Child, score: Score & { medal?: Medal; assisted?: boolean }, isBest: boolean): HTMLElement {
  const emblem = score.outcome === "won" && score.medal ? medalArt(score.medal) : icon("flag");
  const figure = h("span", {}, text.result.headline(score), score.assisted && badge(text.common.assisted));
  return h("div", { class: isBest && "best" }, h("dt", {}, who), h("dd", {}, emblem, figure));
}

/** Nobody is put in a league unasked, as that would show their name and results. So the friend is sent its link. */
function leagueOffer(context: Context, rival: Rival): Child {
  const { player, dialogs, show } = context;
  const tasks = new Tasks();
  const start = tasks.of(async () => {
    const me = await player.ensure();
    const listed = await player.list<League>("/leagues");
    const leagues = await Promise.all(listed.map(({ id }) => player.ask<League>("GET", `/leagues/${id}`)));
    const shared = leagues.find(({ members }) => members?.some(({ id }) => id === rival.playerId));
    if (shared) return show("league", shared);
    // Whoever holds a league's link sees its name.
    const names = [!rival.unnamed && rival.name, !player.isAnonymous && me.name];
    const both = names.every((each) => each && !isMadeUp(each)) && names.join(" & ");
    const name = both && [...both].length <= longestName ? both : text.invitation.leagueName;
    const waiting = leagues.find(
      (league) => [name, text.invitation.leagueName].includes(league.name) && league.memberCount === 1,
    );
    const league = waiting ?? (await player.request<League>("POST", "/leagues", { body: { name } }));
    const content = [
      h("p", {}, text.invitation.sendBack),
      field(text.leagues.inviteLink, linkBox(inviteLink(league))),
      actions(inviteButtons(dialogs, league)),
    ];
    const dialog = dialogs.open(playerName(league.name), [], { look: "small", isUnasked: true });
    fill(dialog.body, content, hasMadeUpName(player) && nameForm(player, dialog, () => {}, text.invitation.yourName));
    // The dialog is there if the sheet is refused or dismissed.
    navigator.share?.({ text: inviteText(league) }).catch(() => {});
  });
  return [button(labelled("people", text.invitation.keepPlaying), start), tasks.error];
}

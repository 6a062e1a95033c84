// Inviting, leaving, and what only the owner may do.

import type { Method } from "../../api/client";
import type { Schemas } from "../../api/types";
import type { Child } from "../../lib/dom";
import { inviteButtons, inviteLink } from "../../parts/league-invite";
import type { Needs } from "../../shell/needs";
import { text } from "../../text/text";
import { section } from "../../ui/blocks";
import { actions, button, labelled } from "../../ui/buttons";
import type { Question } from "../../ui/dialogs";
import { field, lineForm, linkBox, nameBox } from "../../ui/forms";
import { item, items, lineButton } from "../../ui/lists";
import { nameAmong, playerName } from "../../ui/names";
import { Tasks } from "../../ui/tasks";
import { showReadKey } from "./read-key";
import { askLeague, isOwner, type League, renameLeague } from "./requests";

type Context = Needs<"dialogs" | "player">;

export function membersPage(
  context: Context,
  league: League,
  { onChanged, onLeft }: Record<"onChanged" | "onLeft", () => unknown>,
): Child {
  const { player, dialogs } = context;
  const [words, members, myId] = [text.leagues, league.members ?? [], player.identity?.id];
  const ownsIt = isOwner(player, league);
  const tasks = new Tasks();
  const confirmed = (question: Question, method: Method, path: string, then: () => unknown) =>
    tasks.of(async () => (await dialogs.confirm(question)) && askLeague(player, league.id, method, path).then(then));

  const renew = confirmed(words.renew, "POST", "/invite-code", onChanged);
  const leave = confirmed(
    { ...words.leave, warning: leavingWarning(league, ownsIt) },
    "DELETE",
    `/members/${myId}`,
    onLeft,
  );
  const close = confirmed(words.close, "DELETE", "", onLeft);

  const naming = lineForm({
    label: words.name,
    verb: text.account.rename,
    box: { ...nameBox, value: league.name, autocomplete: "off" },
    submit: (name) => renameLeague(player, league.id, name).then(onChanged),
  });

  function line(member: Schemas["Player"]): HTMLElement {
    const question = { ...words.remove, warning: words.remove.warning(nameAmong(members, member, myId)) };
    const remove = confirmed(question, "DELETE", `/members/${member.id}`, onChanged);
    const label = words.remove.label(member.name || text.common.anonymous);
    const about = { title: nameAmong(members, member, myId), detail: member.id === league.ownerId && words.owner };
    return item("person", about, ownsIt && member.id !== myId && lineButton(words.remove.yes, label, remove));
  }

  return [
    field(words.inviteLink, linkBox(inviteLink(league))),
    actions(inviteButtons(dialogs, league), ownsIt && button(words.renew.label, renew)),
    section(words.members(league.memberCount), items(members.map(line))),
    tasks.error,
    ownsIt && naming.element,
    ownsIt && actions(button(labelled("key", words.readKey.title), () => showReadKey(context, league), "quiet")),
    actions(button(words.leave.label, leave), ownsIt && button(words.close.label, close)),
  ];
}

function leavingWarning({ members, ownerId }: League, ownsIt: boolean): Child {
  const { asMember, asOwner, asLast } = text.leagues.leave;
  const heir = members?.find(({ id }) => id !== ownerId);
  if (!ownsIt) return asMember;
  return heir ? asOwner(playerName(heir.name)) : asLast;
}

import type { Schemas } from "../api/types";
import type { Child } from "../lib/dom";
import { siteName, siteUrl } from "../lib/site";
import { text } from "../text/text";
import type { Dialogs } from "../ui/dialogs";
import { shareButtons } from "../ui/share";

type League = Schemas["League"];

export function inviteLink({ inviteCode }: League): string {
  return siteUrl(`/i/${inviteCode}`);
}

export function inviteText(league: League): string {
  return `${text.leagues.invitation(league.name, siteName())}\n${inviteLink(league)}`;
}

export function inviteButtons(dialogs: Dialogs, league: League): Child {
  return shareButtons(dialogs, () => inviteText(league), "primary", text.leagues.invite);
}

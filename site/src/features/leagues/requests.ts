import type { Method } from "../../api/client";
import type { Player } from "../../api/player";
import type { Schemas } from "../../api/types";
import { text } from "../../text/text";

export type League = Schemas["League"];

/** A `name` renames the player, but only if they get in. */
export async function join(player: Player, inviteCode: string, name?: string): Promise<League> {
  const options = { body: { inviteCode, name }, wording: { not_found: text.leagues.deadInvite } };
  const league = await player.request<League>("POST", "/leagues/join", options);
  const me = league.members?.find(({ id }) => id === player.identity?.id);
  if (name) player.amend({ name: me?.name || name });
  return league;
}

/** Calls a route under a league's own. */
export function askLeague<Reply = void>(player: Player, id: string, method: Method, path = ""): Promise<Reply> {
  return player.ask(method, `/leagues/${id}${path}`, { wording: { not_found: text.leagues.gone } });
}

export function renameLeague(player: Player, id: string, name: string): Promise<League> {
  return player.ask("PATCH", `/leagues/${id}`, { body: { name }, wording: { not_found: text.leagues.gone } });
}

export function isOwner(player: Player, league: League): boolean {
  return league.ownerId === player.identity?.id;
}

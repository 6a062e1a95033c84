// What a device keeps when it leaves its account, by its own choice or another device's.
import type { Player } from "../api/player";
import type { Agreements } from "../store/agreements";
import { listOf } from "../store/checks";
import type { Records } from "../store/records";
import { isSave } from "../store/save";
import type { Saves } from "../store/saves";
import type { Results } from "./results";

interface Parts {
  agreements: Agreements;
  player: Player;
  records: Records;
  results: Results;
  saves: Saves;
}

const areSaves = listOf(isSave);

/** The games that a player's account had yet to hear of when this device left it. */
const heldFor = (records: Records, playerId: string) => records.named(`held:${playerId}`, areSaves);

/** The account's results and games go. Moves that it lacks are kept out of sight, until its player signs in again. */
export function leaveAccount({ agreements, player, records, results, saves }: Parts): void {
  const { identity } = player;
  results.forgetThoseOnServer();
  // A guest's games have never been anywhere but here.
  if (!identity?.signedIn) return;
  const owed = saves.all().filter((save) => agreements.isOwed(save));
  if (owed.length) heldFor(records, identity.id).set(owed);
  saves.clear();
  agreements.prune([]);
}

export function restoreGames({ player, records, saves }: Parts): void {
  const held = player.identity && heldFor(records, player.identity.id);
  const games = held?.get();
  if (!games) return;
  for (const save of games) saves.keep(save);
  held?.clear();
}

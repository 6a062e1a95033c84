// The result that a friend's link asked the player to beat.

import type { Result } from "../../api/types";
import { medalOf } from "../../game/medals";
import type { Needs } from "../../shell/needs";
import { isForEveryone } from "../../store/challenge";
import { isFlag, isText, listOf, optional, shape } from "../../store/checks";
import type { Medal, Score } from "../../store/result";
import { isMedal, scoreChecks } from "../../store/result";

export interface Rival extends Score {
  challenge: string;
  playerId: string;
  /** It is empty if it is not for this player to see. */
  name: string;
  /** Strangers do not see the name, so it goes into nothing that they might. */
  unnamed?: boolean;
  medal?: Medal;
  assisted?: boolean;
  wasStuck?: boolean;
}

const areRivals = listOf(
  shape<Rival>({
    challenge: isText,
    playerId: isText,
    name: isText,
    unnamed: optional(isFlag),
    ...scoreChecks,
    medal: optional(isMedal),
    assisted: optional(isFlag),
    wasStuck: optional(isFlag),
  }),
);

const mostKept = 10;

const rivals = ({ records }: Needs<"records">) => records.named("rivals", areRivals);

export function rivalFrom(result: Result, challenge: string): Rival {
  const { player, unnamed, outcome, moves, cardsLeft, goal, lacking, assisted, wasStuck } = result;
  const name = unnamed && isForEveryone(challenge) ? "" : player.name;
  const score = { outcome, moves, cardsLeft, goal, lacking, assisted, wasStuck, medal: medalOf(result) };
  return { challenge, playerId: player.id, name, unnamed, ...score };
}

/** It is kept on the device, so that the comparison outlasts a reload and needs no network. The latest link stands. */
export function keepRival(context: Needs<"records">, rival: Rival): void {
  const others = rivals(context).get() ?? [];
  rivals(context).set([rival, ...others.filter(({ challenge }) => challenge !== rival.challenge)].slice(0, mostKept));
}

export function rivalIn(context: Needs<"records">, id: string): Rival | undefined {
  return rivals(context)
    .get()
    ?.find(({ challenge }) => challenge === id);
}

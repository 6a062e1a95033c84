import { isDate } from "../lib/dates";
import type { Needs } from "../shell/needs";
import type { SlotGame } from "../store/saves";
import { text } from "../text/text";

/** What a saved game is called in a list. */
export function gameName({ challenges }: Needs<"challenges">, { slot, save }: SlotGame): string {
  if (isDate(slot)) return text.freePlay.unfinished.daily(slot);
  const challenge = challenges.known(slot);
  return challenge ? text.challenges.heading(challenge) : text.freePlay.dealName(save);
}

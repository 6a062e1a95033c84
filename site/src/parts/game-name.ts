import type { Needs } from "../shell/needs";
import { dateOfDaily } from "../store/challenge";
import type { Save } from "../store/save";
import { text } from "../text/text";

/** A daily's line names its rules only where they are not the classic ones. */
export function withRules(line: string, { rules }: Pick<Save, "rules">): string {
  return rules === "classic" ? line : `${line} · ${text.ruleSets[rules].name}`;
}

/** What a saved game is called in a list. */
export function gameName({ challenges }: Needs<"challenges">, save: Save): string {
  const [date, challenge] = save.challenge ? [dateOfDaily(save.challenge), challenges.known(save.challenge)] : [];
  if (date) return text.freePlay.unfinished.daily(date);
  return challenge ? text.challenges.heading(challenge) : text.freePlay.dealName(save);
}

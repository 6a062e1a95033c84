import { type Child, h } from "../lib/dom";
import { text } from "../text/text";
import { badge } from "./blocks";

interface Named {
  id: string;
  name: string;
}

/** A name, as text, and fenced off so that its direction cannot reorder its neighbours. */
export function playerName(name: string): HTMLElement {
  return name ? h("bdi", { class: "name" }, name) : h("span", { class: "name muted" }, text.common.anonymous);
}

/** A name for a sentence that is plain text. One in a script that runs from the right is fenced off likewise. */
export function inSentence(name: string): string {
  return /[\u0590-\u08ff\ufb1d-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name;
}

/** Whether a name has the shape of those that the server gives a player who chose none, such as "Coral Turtle 54". */
export function isMadeUp(name: string): boolean {
  return /^[A-Z][a-z]+ [A-Z][a-z]+ \d+$/.test(name);
}

/** A player's name in a table. One that another there shares gets the end of the player's id, to tell them apart. */
export function nameAmong(everyone: Named[], { id, name }: Named, myId: string | undefined): Child {
  const looksSame = (other: string) => other.localeCompare(name, undefined, { sensitivity: "base" }) === 0;
  const hasNamesake = !!name && everyone.some((other) => other.id !== id && looksSame(other.name));
  return [
    playerName(name),
    hasNamesake && [" ", h("span", { class: "name-tag" }, `#${id.slice(-4)}`)],
    id === myId && badge(text.common.you),
  ];
}

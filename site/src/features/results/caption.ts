import type { Challenge } from "../../game/challenges";
import { h } from "../../lib/dom";
import { text } from "../../text/text";
import { note } from "../../ui/blocks";

/** The line that says which challenge a dialog is about. */
export function caption(challenge: Challenge): HTMLElement {
  const { daily } = challenge;
  return note(
    daily ? text.daily.caption(daily.number, daily.date) : h("bdi", {}, text.challenges.heading(challenge)),
    "centred",
  );
}

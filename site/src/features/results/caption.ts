import { type Challenge, isDaily } from "../../game/challenges";
import { h } from "../../lib/dom";
import { text } from "../../text/text";
import { note } from "../../ui/blocks";

/** The line that says which challenge a dialog is about. */
export function caption(challenge: Challenge): HTMLElement {
  return note(
    isDaily(challenge)
      ? text.daily.caption(challenge.number, challenge.date)
      : h("bdi", {}, text.challenges.heading(challenge)),
    "centred",
  );
}

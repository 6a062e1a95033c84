import { type Challenge, isDaily } from "../../game/challenges";
import { h } from "../../lib/dom";
import { withRules } from "../../parts/game-name";
import { text } from "../../text/text";
import { note } from "../../ui/blocks";

/** The line that says which challenge a dialog is about. */
export function caption(challenge: Challenge): HTMLElement {
  return note(
    isDaily(challenge)
      ? withRules(text.daily.caption(challenge.number, challenge.date), challenge)
      : h("bdi", {}, text.challenges.heading(challenge)),
    "centred",
  );
}

import { ignoreApiError } from "../../api/errors";
import type { ReplyOf } from "../../api/types";
import type { Challenge } from "../../game/challenges";
import { fill, h } from "../../lib/dom";
import { isEmbedded } from "../../lib/site";
import type { Needs } from "../../shell/needs";
import { text } from "../../text/text";
import type { Dialog } from "../../ui/dialogs";
import { icon } from "../../ui/icons";
import { lineContent } from "../../ui/lists";
import { playerName } from "../../ui/names";

type Context = Needs<"guard" | "player" | "show" | "uploads">;

const mostShown = 3;

/** A line with the player's place in their leagues. It is hidden while there are none to show. */
export function placesLine(
  { player, uploads, guard, show }: Context,
  { id, date }: Challenge,
  dialog: Dialog,
): HTMLElement {
  const line = h("li", { hidden: true });
  if (isEmbedded()) return line;
  const load = async () => {
    const places = await player.list<ReplyOf<"getMyPlaces">["entries"][number]>(`/me/places/${date}`);
    const title = places
      .flatMap(({ name, rank, players }) => (rank ? [text.result.place(playerName(name), rank, players)] : []))
      .slice(0, mostShown)
      .map((place) => h("span", { class: "own-line" }, place));
    if (!title.length) return;
    const attributes = { type: "button", class: "item", onclick: () => show("friends") };
    fill(line, h("button", attributes, lineContent("people", { title, detail: "" }), icon("forward")));
    if (line.hidden) guard.arrived(dialog.element);
    line.hidden = false;
  };
  dialog.follow([uploads.changed], () => uploads.isWaiting(id) || load().catch(ignoreApiError));
  return line;
}

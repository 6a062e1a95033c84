import { freeAddress } from "../game/addresses";
import type { Pars } from "../game/pars";
import type { Session } from "../game/session";
import { siteName, siteUrl } from "../lib/site";
import { text } from "../text/text";

/** What a player shares of a free game: its link, under the score if it was won. */
export function freeShareText(session: Session, pars: Pars): string {
  const { save, view, isWon } = session;
  const link = siteUrl(freeAddress(save));
  if (!isWon) return link;
  const par = pars.movesOf(session);
  const dare = text.shared.dares[view.moves === par ? "match" : "beat"];
  return [text.freePlay.shared(siteName(), save, view.moves, par), dare, link].join("\n");
}

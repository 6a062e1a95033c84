import type { Game } from "../engine/types";
import { freeAddress } from "../game/addresses";
import { isCoachLocked } from "../game/coach-lock";
import { siteUrl } from "../lib/site";
import type { Needs } from "../shell/needs";
import { text } from "../text/text";
import { labelled } from "../ui/buttons";
import { copyButton } from "../ui/share";

/**
 * The deal's address goes in a comment, which the command line skips and the site reads. It spells out the stock, so a
 * game that is still at stake goes without.
 */
export function copyLogButton(page: Needs<"engine" | "challenges" | "dialogs" | "results">, game: Game): HTMLElement {
  const comment = () => (isCoachLocked(page, game.deck) ? "" : `# ${siteUrl(freeAddress(game))}\n`);
  return copyButton(page.dialogs, labelled("copy", text.logs.copy), () => `${comment()}${game.log}\n`);
}

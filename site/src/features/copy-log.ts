import type { Game } from "../engine/types";
import { freeAddress } from "../game/addresses";
import { isCoachLocked } from "../game/coach-lock";
import { text } from "../text/text";
import { labelled } from "../ui/buttons";
import { copyButton } from "../ui/share";
import type { Page } from "./context";

/**
 * The deal's address goes in a comment, which the command line skips and the site reads. It spells out the stock, so a
 * game that is still at stake goes without.
 */
export function copyLogButton(page: Page, game: Game): HTMLElement {
  const comment = () => (isCoachLocked(page, game.deck) ? "" : `# ${location.origin}${freeAddress(game)}\n`);
  return copyButton(page.dialogs, labelled("copy", text.logs.copy), () => `${comment()}${game.log}\n`);
}

import type { Game } from "../engine/types";
import { freeAddress } from "../game/addresses";
import { text } from "../text/text";
import { labelled } from "../ui/buttons";
import { copyButton } from "../ui/share";
import type { Page } from "./context";

/** The deal's address goes in a comment, which the command line skips and the site reads. */
export function copyLogButton({ dialogs }: Page, game: Game): HTMLElement {
  return copyButton(
    dialogs,
    labelled("copy", text.logs.copy),
    () => `# ${location.origin}${freeAddress(game)}\n${game.log}\n`,
  );
}

import type { Locator } from "@playwright/test";
import type { Catalogue } from "../../src/text/languages";
import { solvedDaily } from "./decks";
import type { GamePage } from "./game-page";
import type { Server } from "./server";

/** With the rising week, a player who takes every pair meets a dead end in this date's daily. */
export const tourDate = "2026-12-17";

/** A walk through screens in any language. It finds each button by the catalogue's words. */
export class Tour {
  constructor(
    readonly game: GamePage,
    readonly server: Server,
    readonly words: Catalogue,
    /** Checks the screen that is on show. */
    readonly look: (screen: string) => Promise<void>,
  ) {}

  /** The dialog in front. */
  get top(): Locator {
    return this.game.page.locator("dialog").last();
  }

  async press(name: string): Promise<void> {
    const within = (await this.top.count()) ? this.top : this.game.page;
    await within.getByRole("button", { name }).first().click();
  }

  /** Opens an entry of the menu, and presses what follows inside it. */
  async menu(item: string, inside?: string): Promise<void> {
    await this.game.page.locator("#menu").click();
    await this.game.page.locator(".drawer").getByRole("button", { name: item, exact: true }).click();
    await this.game.page.locator("dialog:not(.drawer)").waitFor();
    if (!inside) return;
    const title = await this.top.locator("h2").getAttribute("id");
    await this.press(inside);
    await this.game.page.locator(`dialog:last-of-type h2:not([id="${title}"])`).waitFor();
  }

  /** Looks at the dialog in front, once it holds what `ready` selects. */
  async see(screen: string, ready = "h2"): Promise<void> {
    await this.top.locator(ready).first().waitFor();
    await this.look(screen);
  }

  /** Looks at a dialog, and closes them all. */
  async visit(screen: string, ready?: string): Promise<void> {
    await this.see(screen, ready);
    await this.closeAll();
  }

  async closeAll(): Promise<void> {
    while (await this.top.count()) await this.top.locator(".dialog-head .icon-button, .primary").first().press("Enter");
  }

  async play(log: string): Promise<void> {
    await this.game.page.evaluate((moves) => {
      for (const part of moves.split(/[ +]/))
        document.querySelector<HTMLElement>(part.length > 1 ? `main [data-card="${part}"]` : "main .stock")?.click();
    }, log);
  }

  async giveUp(): Promise<void> {
    await this.press(this.words.table.giveUp);
    await this.top.locator("h2").waitFor();
    await this.press(this.words.table.giveUp);
  }

  /** Wins the daily, which makes the browser a player, and gives that player. */
  async becomePlayer() {
    await this.game.open();
    await this.play((await solvedDaily(this.server, tourDate)).win);
    await this.top.getByText(this.words.result.verified).waitFor();
    await this.closeAll();
    return this.game.stored("identity");
  }
}

// Passes through every screen in any language, finding each button by the catalogue's words.
import { expect } from "@playwright/test";
import type { Catalogue } from "../../src/text/languages";
import { call, linkFor, newLeague, newPlayer, uploadWin } from "../account/support";
import { quickAddress, quickWin } from "./decks";
import type { GamePage } from "./game-page";
import { greedyLog } from "./scenes";
import type { Server } from "./server";
import type { Look } from "./tour";

export const tourDate = "2026-12-17";
const bonus = `bonus-${tourDate}`;

export class ForeignTour {
  constructor(
    private readonly game: GamePage,
    private readonly server: Server,
    private readonly words: Catalogue,
    private readonly look: Look,
  ) {}

  async menus(): Promise<void> {
    const { menu, table, reminder } = this.words;
    await this.game.open();
    await this.look("first visit");
    await this.press(table.showMe);
    await this.visit("guide");
    await this.game.page.locator("#menu").click();
    await this.visit("menu");
    for (const item of ["options", "help", "privacy", "newGame", "gameLog"] as const) {
      await this.menu(menu[item]);
      await this.visit(item);
    }
    await this.menu(menu.calendar);
    await this.press(reminder.title);
    await this.visit("reminder");
  }

  async daily({ deck, win }: { deck: string; win: string }): Promise<void> {
    const { table, menu, review, result } = this.words;
    await this.play("D");
    await this.look("results are public");
    await this.press(table.undo);
    await this.press(table.giveUp);
    await this.visit("give up");
    await this.play(await greedyLog(this.game, deck));
    await this.visit("dead end", ".evidence");
    await this.look("no matches");
    await this.press(table.restart);
    await this.see("restart");
    await this.press(table.restart);
    await this.play(win);
    await this.see("result", ".chart");
    await this.press(review.title);
    await this.visit("review", ".dial");
    await this.look("cleared");
    for (const item of ["calendar", "stats"] as const) {
      await this.menu(menu[item]);
      await this.visit(item);
    }
    await this.menu(menu.leaderboard);
    await this.see("leaderboard", ".leaders");
    await this.game.page.locator(".leaders .link").click();
    await expect(this.top).toContainText(result.playThis);
    await this.visit("shared result");
    await this.game.open(`/?challenge=${bonus}`);
    await this.look("bonus");
    // Once there is an account, these two saves of the bonus will differ.
    await this.play("D D");
    const me = await this.game.stored("identity");
    await call(this.server, me, "PUT", `/me/checkpoints/${bonus}`, { challenge: bonus, log: "D U" });
  }

  async freePlay(): Promise<void> {
    const { table, menu, challenges } = this.words;
    await this.game.open("/?deal=17&rules=three-pass&goal=score:250");
    await this.play("D");
    await this.press(table.hint);
    await this.game.page.locator("main [data-marked]").first().waitFor();
    await this.look("hint");
    await this.game.open("/?deal=1");
    await this.play("D");
    await this.game.open(quickAddress);
    await this.look("notice");
    await this.play(quickWin);
    await this.see("free win", ".brief button");
    await this.top.locator(".brief button").click();
    await this.see("the coach's game", ".mini");
    await this.game.escape();
    await this.press(challenges.challengeFriend);
    await this.visit("challenge a friend", "input[readonly]");
    await this.menu(menu.challenges);
    await this.visit("challenges", ".section .items");
    await this.menu(menu.unfinished);
    await this.visit("unfinished");
  }

  async leagues(): Promise<void> {
    const { menu, leagues, events } = this.words;
    const [me, friend] = [await this.game.stored("identity"), await newPlayer(this.server, "Friend")];
    await uploadWin(this.server, friend, tourDate);
    await newLeague(this.server, "Club", me, friend);
    await this.menu(menu.leagues);
    await this.see("leagues", ".items");
    await this.press("Club");
    for (const [tab, ready] of [
      ["day", "table"],
      ["week", "table"],
      ["members", ".items"],
      ["events", ".empty:not([role])"],
    ]) {
      await this.top.getByLabel(leagues.tabs[tab], { exact: true }).check();
      await this.see(tab, ready);
    }
    await this.press(events.schedule);
    await this.see("schedule", "form");
    await this.game.escape();
    await this.top.getByLabel(leagues.tabs.members, { exact: true }).check();
    await this.press(leagues.readKey.title);
    await this.press(leagues.readKey.make);
    await this.visit("read key", "input[readonly]");
    const { inviteCode } = await call(this.server, friend, "POST", "/leagues", { name: "Other" });
    await this.game.page.goto(`/#join=${inviteCode}`);
    await this.visit("invitation", "form");
  }

  async account(): Promise<void> {
    const { menu, account } = this.words;
    await this.menu(menu.account);
    await this.see("account");
    const parts = { signIn: "form", link: ".qr", passkeys: ".empty:not([role])", devices: ".items", deletion: "p" };
    for (const [part, ready] of Object.entries(parts)) {
      await this.top.locator("button.item", { has: this.game.page.getByText(account[part].detail) }).click();
      await expect(this.game.page.locator("dialog")).toHaveCount(2);
      await this.see(part, ready);
      await this.game.escape();
    }
    await this.press(account.key.title);
    await this.press(account.key.make);
    await this.see("recovery key", ".secret");
    await expect.poll(() => this.game.stored("identity")).toMatchObject({ signedIn: true });
    await this.game.open(`/?challenge=${bonus}`);
    await this.see("save options", ".save-options");
    await this.game.escape();
    await this.game.page.goto(await linkFor(this.server, await newPlayer(this.server, "Other", tourDate)));
    await this.see("consent", "table");
  }

  private get top() {
    return this.game.page.locator("dialog").last();
  }

  private async press(name: string): Promise<void> {
    const within = (await this.top.count()) ? this.top : this.game.page;
    await within.getByRole("button", { name }).first().click();
  }

  private async menu(item: string): Promise<void> {
    await this.game.page.locator("#menu").click();
    await this.game.page.locator(".drawer").getByRole("button", { name: item, exact: true }).click();
    await this.game.page.locator("dialog:not(.drawer)").waitFor();
  }

  private async see(screen: string, ready = "h2"): Promise<void> {
    await this.top.locator(ready).first().waitFor();
    await this.look(screen);
  }

  /** Looks at a dialog, and closes them all. */
  private async visit(screen: string, ready?: string): Promise<void> {
    await this.see(screen, ready);
    while (await this.top.count()) await this.top.locator(".dialog-head button, .primary").first().press("Enter");
  }

  private async play(log: string): Promise<void> {
    await this.game.page.evaluate((moves) => {
      for (const part of moves.split(/[ +]/))
        document.querySelector<HTMLElement>(part.length > 1 ? `main [data-card="${part}"]` : "main .stock")?.click();
    }, log);
  }
}

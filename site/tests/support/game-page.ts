import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, type Locator, type Page } from "@playwright/test";
import type Axe from "axe-core";
import { buttonsFor, spokenName } from "../../src/testing/decks";
import { untilTapsLand } from "./layout";

declare const axe: typeof Axe;
const axeFile = createRequire(import.meta.url).resolve("axe-core/axe.min.js");

export { buttonsFor, spokenName };

/** The game's page, by the names that a player sees and hears. */
export class GamePage {
  readonly moves: Locator;
  readonly time: Locator;
  readonly message: Locator;
  readonly notices: Locator;
  readonly heading: Locator;

  constructor(readonly page: Page) {
    this.moves = page.locator("#moves");
    this.time = page.locator("#time");
    this.message = page.locator("#message");
    this.notices = page.locator("#notices");
    this.heading = page.locator("#deal");
  }

  /** Opens an address, and waits for the cards and the engine. */
  async open(address = "/"): Promise<void> {
    await this.page.goto(address);
    await this.ready();
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.ready();
  }

  async ready(): Promise<void> {
    await this.page.waitForFunction(() => "pyramid" in globalThis && document.querySelector(".card"));
  }

  button(start: string): Locator {
    return this.page.getByRole("button", { name: new RegExp(`^${start}`) });
  }

  card(card: string): Locator {
    return this.button(spokenName(card));
  }

  dialog(name: string | RegExp): Locator {
    return this.page.getByRole("dialog", { name });
  }

  /** Plays a log with real clicks. */
  async click(log: string): Promise<void> {
    for (const name of buttonsFor(log)) await this.button(name).click();
  }

  /** Plays a log by clicking from inside the page, which is far quicker. */
  async play(log: string): Promise<void> {
    await this.page.evaluate((names) => {
      const buttons = [...document.querySelectorAll<HTMLElement>("main button")];
      for (const name of names) {
        const button = buttons.find((each) => (each.ariaLabel ?? each.textContent)?.startsWith(name));
        if (!button) throw new Error(`no button is named ${name}`);
        button.click();
      }
    }, buttonsFor(log));
  }

  /** Opens an entry of the menu, and then each of the others in the dialog before it. */
  async menu(...path: string[]): Promise<void> {
    await this.button("Menu").click();
    let within = "Menu";
    for (const name of path) {
      await this.dialog(within).getByRole("button", { name }).first().click();
      within = name;
    }
  }

  async giveUp(): Promise<Locator> {
    await this.button("Give up").click();
    await this.dialog("Give up?").getByRole("button", { name: "Give up" }).click();
    return this.dialog("You gave up");
  }

  async escape(): Promise<void> {
    await this.page.keyboard.press("Escape");
  }

  /** Reads a record from the browser's storage, such as "identity" or "results". */
  async stored(name: string) {
    return this.page.evaluate((key) => JSON.parse(localStorage.getItem(key) ?? "{}").data, `pyramid:${name}`);
  }

  /** The stored game that was played last. */
  async saved() {
    return this.page.evaluate(() =>
      Object.entries(localStorage)
        .flatMap(([key, text]) => (key.startsWith("pyramid:game:") ? JSON.parse(text).data : []))
        .sort((a, b) => b.savedAt - a.savedAt)
        .at(0),
    );
  }

  /** The value that stands with a label in a list of figures. */
  figure(label: string): Locator {
    return this.page
      .locator("dl > div")
      .filter({ has: this.page.getByText(label, { exact: true }) })
      .locator("dd")
      .last();
  }

  async expectAccessible(): Promise<void> {
    // Sending axe to the page takes longer than a check does, so each page gets it once.
    if (await this.page.evaluate(() => !("axe" in globalThis))) await this.page.evaluate(readFileSync(axeFile, "utf8"));
    await untilTapsLand(this.page);
    const faults = await this.page.evaluate(async () => {
      const { violations } = await axe.run({
        runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"],
        // A card shows Q♠ and is named "Queen of spades".
        rules: { "label-content-name-mismatch": { enabled: false } },
        resultTypes: ["violations"],
        preload: false,
      });
      return violations.map(
        ({ id, nodes }) => `${id}: ${nodes.map((node) => `${node.target} ${node.failureSummary}`)}`,
      );
    });
    expect(faults).toEqual([]);
  }
}

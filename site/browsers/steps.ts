import { expect } from "@playwright/test";
import { By, type WebDriver } from "selenium-webdriver";
import { buttonsFor } from "../tests/support/game-page";

const patiently = { timeout: 30_000, intervals: [50] };

/** Plays a log with real clicks. One is refused while something is in the way, and is then tried again. */
export async function click(browser: WebDriver, log: string): Promise<void> {
  for (const name of buttonsFor(log)) {
    const button = By.xpath(`//main//button[starts-with(@aria-label, "${name}") or starts-with(., "${name}")]`);
    await expect(() => browser.findElement(button).click()).toPass(patiently);
    await browser.executeScript(cardsAtRest);
  }
}

/** Runs in the page. A driver misses a card in flight, and clicks fast enough to pass for a double tap. */
async function cardsAtRest(): Promise<void> {
  const doubleTap = document.body.animate(null, 400);
  const flights = document.getAnimations().filter((each) => each instanceof CSSTransition);
  await Promise.allSettled([doubleTap, ...flights].map(({ finished }) => finished));
}

/** Runs in the page, which is far quicker than a real click for each card. */
export function pressAll(names: string[]): void {
  for (const name of names) {
    const buttons = [...document.querySelectorAll<HTMLElement>("main button")];
    buttons.find((each) => (each.getAttribute("aria-label") ?? each.textContent)?.startsWith(name))?.click();
  }
}

export async function expectText(browser: WebDriver, selector: string, text: RegExp): Promise<void> {
  const read = () => browser.executeScript(`return document.querySelector("${selector}")?.textContent ?? ""`);
  await expect.poll(read, patiently).toMatch(text);
}

export async function until(browser: WebDriver, condition: string): Promise<void> {
  await expect.poll(() => browser.executeScript(`return Boolean(${condition})`), patiently).toBe(true);
}

export const isReady = `"pyramid" in globalThis && document.querySelector(".card")`;

import type { Page } from "@playwright/test";

/** What has just appeared under the pointer lets it through for a moment, which would mislead a check of what lies where. */
export function untilTapsLand(page: Page): Promise<void> {
  return page.evaluate(async () => {
    // The tap guard does that with an animation, of the plain class that those from style sheets are not.
    const guards = () => document.getAnimations().filter((each) => each.constructor === Animation);
    await new Promise(requestAnimationFrame);
    while (guards().length) await Promise.allSettled(guards().map(({ finished }) => finished));
  });
}

/** Lists what is cut off or too small to read, and each control that cannot be scrolled to and pressed. */
export async function faultsOfLayout(page: Page): Promise<string[]> {
  // The game's name is fitted a frame after it is shown.
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 50))));
  await untilTapsLand(page);
  return page.evaluate(() => {
    const dialog = [...document.querySelectorAll("dialog")].at(-1);
    const root = dialog ?? document.body;
    const shown = (selector: string) =>
      [...root.querySelectorAll<HTMLElement>(selector)].filter(
        // The drills that may come next wait unseen, at no size.
        (e) => e.checkVisibility({ visibilityProperty: true }) && !e.closest(".spread[aria-hidden]"),
      );
    const nameOf = (element: Element) => element.ariaLabel ?? element.textContent;
    const isHit = (part: Element, control: Element) => {
      const { left, right, top, bottom } = part.getBoundingClientRect();
      const y = (top + bottom) / 2;
      const points =
        part === control
          ? [[left + 5, y] as const, [right - 5, y] as const]
          : [[left, top] as const, [right, bottom] as const];
      return points.every(([x, y]) => control.contains(document.elementFromPoint(x, y)));
    };
    const isInReach = (control: HTMLElement) => {
      if (dialog) control.scrollIntoView({ block: "center" });
      const parts = control.matches(".card") ? [...control.querySelectorAll(".rank, .suit")] : [control];
      return parts.every((part) => isHit(part, control));
    };
    const isTiny = (element: HTMLElement) =>
      element.matches(".card")
        ? (element.querySelector(".rank")?.getBoundingClientRect().height ?? 0) < 10
        : !!element.textContent && Number.parseFloat(getComputedStyle(element).fontSize) < 10;
    const spills = (element: HTMLElement) =>
      element.scrollWidth > element.clientWidth + 1 || element.scrollHeight > element.clientHeight + 4;
    return [
      ...shown(".button, .tool, .segments label, .figures > div, #hud, #hud dt, #toolbar, #deal > span").flatMap((e) =>
        spills(e) ? `spills over: ${nameOf(e)}` : [],
      ),
      ...(root.scrollWidth > root.clientWidth ? ["it scrolls sideways"] : []),
      ...shown("button:not(.card:disabled), input, select, textarea, summary").flatMap((e) =>
        isInReach(e) ? [] : `out of reach: ${nameOf(e)}`,
      ),
      ...shown(":not(.mini *)").flatMap((e) => (isTiny(e) ? `too small: ${nameOf(e)}` : [])),
    ];
  });
}

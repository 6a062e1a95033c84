// The whole game in happy-dom, which has no layout and no style. A test file asks for that in its first line, as
// features/table/table.test.ts does. The engine is the real one, and the server only deals dailies,
// unless the page is given a device of a World. happy-dom sends no cookie.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, vi } from "vitest";
import { startAccount } from "../app/account-screens";
import { Frame } from "../app/frame";
import { followHostUser } from "../app/frame-screens";
import { gameScreens } from "../app/game-screens";
import { makeServices } from "../app/services";
import { openSolver } from "../app/solver-page";
import { Engine } from "../engine/engine";
import type { OuterPage } from "../features/embed/outer-page";
import { Core } from "../game/core";
import { addDays, dayMs } from "../lib/dates";
import { localLocks } from "../lib/locks";
import { once } from "../lib/once";
import { painted } from "../lib/schedule";
import type { Services } from "../shell/needs";
import { loadSolverWords } from "../text/solver";
import { loadAllWords } from "../text/text";
import { buttonsFor, quickDaily } from "./decks";
import type { Device } from "./device";
import { engineExports, repository } from "./engine";
import { memoryStorage } from "./stand-ins";

const patienceMs = 10_000;

interface Setting {
  /** Its storage, and its network to a real server. The account's screens then run too. */
  device?: Device;
  /** Records for the browser to start with, by name, in the first stored format. */
  records?: Record<string, unknown>;
  /** The deck of every daily. */
  deck?: string;
  /** Decides when the solver answers, or whether it fails. */
  worker?(answer: () => void, fail: () => void): void;
  /** The engine does not load before this resolves. */
  download?: Promise<void>;
  /** The game is in a frame of this page. */
  outer?: OuterPage;
}

let latest: Page | undefined;

/** It is noon on 25 December 2026, and time stands still. */
export async function openPage(address = "/", setting: Setting = {}): Promise<Page> {
  await Promise.all([engineExports(), loadAllWords("en")]);
  const now = Date.parse("2026-12-25T12:00");
  vi.useFakeTimers({ now, toFake: ["Date", "performance", "setInterval", "clearInterval"] });
  happyDOM.settings.device.prefersReducedMotion = "reduce";
  // The tap guard keeps time with these. Only a real pointer meets it.
  for (const name of ["Animation", "KeyframeEffect"])
    vi.stubGlobal(
      name,
      class {
        play() {}
      },
    );
  // There is one document, so a test's next page takes the place of its last.
  await latest?.close();
  const page = new Page(setting);
  latest = page;
  onTestFinished(async () => {
    latest = undefined;
    await page.close();
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });
  await page.open(address);
  return page;
}

/** The game's page, by the names that a player sees and hears. */
export class Page {
  services: Services;
  private readonly items: Map<string, string>;
  private readonly session = memoryStorage();
  private unload = () => {};

  constructor(readonly setting: Setting) {
    this.items = setting.device?.items ?? new Map();
    for (const [name, data] of Object.entries(setting.records ?? {}))
      this.items.set(`pyramid:${name}`, JSON.stringify({ version: 1, data }));
  }

  /** Loads an address afresh, with what the browser has stored. By default, it reloads. */
  async open(address = location.href): Promise<void> {
    await this.close();
    history.replaceState(address === location.href ? history.state : null, "", address);
    const { deck = quickDaily, device, download, outer, worker = (answer) => answer() } = this.setting;
    const listens = [globalThis, document].map((target) => [target, vi.spyOn(target, "addEventListener")] as const);
    let isOpen = true;
    this.unload = () => {
      isOpen = false;
      for (const [target, listen] of listens) {
        for (const call of listen.mock.calls) target.removeEventListener(...call);
        listen.mockRestore();
      }
    };
    const [local, exports] = [memoryStorage(this.items), await engineExports()];
    const platform = {
      engine: new Engine(async () => (download ? download.then(engineExports) : exports)),
      fetch: (path, init) => (!isOpen ? new Promise(() => {}) : device ? device.fetch(path, init) : serve(path, deck)),
      now: () => Date.now(),
      inOneTab: localLocks(),
      localStorage: () => local,
      sessionStorage: () => this.session,
    };
    document.body.classList.toggle("embedded", !!outer);
    const frame = outer && (await Frame.enter(outer, platform.fetch));
    const core = frame ? frame.makeCore(platform) : new Core(platform);
    const startWorker = () => ({
      postMessage({ search, args }) {
        const post = (data) => isOpen && this.onmessage?.({ data });
        setTimeout(() => isOpen && worker(() => post(exports[search](...args, post)), this.onerror));
      },
      terminate() {
        this.onmessage = undefined;
      },
    });
    if (location.pathname === "/solver") return this.openSolver(core, startWorker);
    const ofGame = once(() => gameScreens(services));
    const show = async (name, ...args) => isOpen && { ...ofGame(), ...ofAccount }[name](...args);
    let ofAccount = {};
    const services = makeServices(core, show, startWorker);
    this.services = services;
    await services.go.start();
    await frame?.prepare(services);
    if (!download) await core.engine.load();
    ofGame();
    if (frame?.player) followHostUser(services);
    if (device && !frame) ofAccount = startAccount(services);
    await this.settle();
  }

  private async openSolver(core: Core, startWorker: () => Worker): Promise<void> {
    const page = readFileSync(join(repository, "site", "src", "solver.html"), "utf8");
    document.body.innerHTML = page.slice(page.indexOf("<header"), page.indexOf("<footer"));
    await loadSolverWords("en");
    this.services = await openSolver(core, startWorker);
    await this.settle();
  }

  async close(): Promise<void> {
    await painted();
    dispatchEvent(new Event("pagehide"));
    this.unload();
    this.unload = () => {};
    // Clearing the timers would also put the clock back.
    const now = Date.now();
    vi.clearAllTimers().setSystemTime(now);
    document.body.replaceChildren();
    document.body.classList.remove("embedded");
  }

  /** Waits for what is drawn after the cards. */
  async settle(): Promise<void> {
    for (let frames = 0; frames < 4; frames++) await painted();
  }

  /** Sets the device's clock, and lets the page notice. */
  async setTime(localTime: string): Promise<void> {
    vi.setSystemTime(Date.parse(localTime));
    vi.advanceTimersByTime(1000);
    await this.settle();
  }

  get log(): string | undefined {
    return this.services.sessions.current?.save.log;
  }

  /** The dialog on top, if there is one. */
  get dialog(): HTMLElement | undefined {
    return this.all("dialog").at(-1);
  }

  get title(): string | undefined {
    return this.dialog?.querySelector("h2")?.textContent;
  }

  /** All that match and are not hidden. */
  all(selector: string, within: ParentNode = document): HTMLElement[] {
    return [...within.querySelectorAll<HTMLElement>(selector)].filter((each) => !each.closest("[hidden]"));
  }

  /** The text of the last that matches. */
  text(selector: string): string | undefined {
    return this.all(selector).at(-1)?.textContent;
  }

  /** The value that stands with a label in a list of figures. */
  figure(label: string): string | undefined {
    return this.all("dt").findLast((each) => each.textContent === label)?.nextElementSibling?.textContent;
  }

  /** The control within reach whose name starts so. */
  control(start: string): HTMLElement | undefined {
    const named = this.all("button, label, summary", this.dialog).filter((each) => nameOf(each).startsWith(start));
    return named.find((each) => nameOf(each) === start) ?? named[0];
  }

  card(card: string): HTMLElement | undefined {
    return this.control(buttonsFor(card)[0]);
  }

  /** Each card on show, with its state, in dealing order. */
  cards(): string[] {
    return this.all("main .card:not([disabled])").map(({ dataset }) => `${dataset.card} ${dataset.state}`);
  }

  async press(...names: string[]): Promise<void> {
    for (const name of names) {
      this.click(name);
      await this.settle();
    }
  }

  /** Presses each control once the server has let it appear. */
  async follow(...names: string[]): Promise<void> {
    for (const name of names) {
      await expect.poll(() => this.control(name), { message: name, timeout: patienceMs }).toBeDefined();
      await this.press(name);
    }
  }

  /** Waits for the text of the last that matches, which by default is the dialog on top. */
  async shows(wanted: string | RegExp, selector = "dialog"): Promise<void> {
    await expect.poll(() => this.text(selector) ?? "", { timeout: patienceMs }).toMatch(wanted);
  }

  rows(): string[] {
    return this.all("tbody tr", this.dialog).map((row) => row.textContent);
  }

  /** Waits for the table of the dialog on top. */
  async showsRows(...rows: unknown[]): Promise<void> {
    await expect.poll(() => this.rows(), { timeout: patienceMs }).toEqual(rows);
  }

  /** Presses a control, and gives what it copied. */
  async copy(name: string): Promise<string> {
    await this.follow(name);
    return navigator.clipboard.readText();
  }

  /** The box within reach whose label starts so. */
  box(label: string): HTMLInputElement {
    return this.control(label).control;
  }

  type(label: string, value: string): void {
    Object.assign(this.box(label), { value }).dispatchEvent(new Event("change"));
  }

  /** Plays a log by its buttons. A lone card that is no king is only tapped. */
  async play(log: string): Promise<void> {
    for (const name of buttonsFor(log)) this.click(name);
    await this.settle();
  }

  async key(key: string, more: KeyboardEventInit = {}): Promise<void> {
    if (key === "Escape" && this.dialog) this.dialog.close();
    else document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, ...more }));
    await this.settle();
  }

  private click(name: string): void {
    const control = this.control(name);
    if (!control) throw new Error(`nothing is named ${name}`);
    control.click();
  }
}

export function nameOf(element: Element | undefined): string {
  return element?.getAttribute("aria-label") ?? element?.textContent ?? "";
}

async function serve(path: string, deck: string): Promise<Response> {
  const date = path.match(/\/challenges\/daily-([\d-]+)$/)?.[1];
  if (path.includes("/challenges/bonus-")) return Response.json({ code: "not_found", detail: "" }, { status: 404 });
  if (!date) throw new TypeError("only dailies are served");
  const number = 1 + (Date.parse(date) - Date.parse("2026-01-01")) / dayMs;
  const { movesToWin: par } = (await engineExports()).hint(deck, "classic", "");
  const closesAt = `${addDays(date, 1)}T12:00:00Z`;
  const terms = { rules: "classic", goal: "clear", deck: deck.split(" "), par, difficulty: 3, closesAt };
  return Response.json({ id: `daily-${date}`, kind: "daily", name: "", date, number, ...terms });
}

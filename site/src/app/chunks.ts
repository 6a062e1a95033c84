import { h } from "../lib/dom";
import { once } from "../lib/once";
import type { Services } from "../shell/needs";
import type { AccountScreens, GameScreens, Screens } from "../shell/screens";
import { text } from "../text/text";

export type ImportAccount = () => Promise<typeof import("./account-screens")>;

/** The two parts of the site that are fetched after the cards are shown. Each is undefined if it cannot be. */
export class Chunks {
  readonly gameScreens: () => Promise<GameScreens | undefined> = once(async () => {
    const parts = Promise.all([import("./game-screens").then(withStyles), this.loadWords()]);
    return (await parts.catch(this.reportMissing))?.[0].gameScreens(this.services());
  });
  /** Loading this one also starts keeping the browser in step with its account, which needs the engine. */
  readonly accountScreens: () => Promise<AccountScreens | undefined> = once(async () => {
    const [hasDialogs] = await Promise.all([this.gameScreens(), this.services().engine.load()]);
    if (!hasDialogs) return undefined;
    const chunk = await this.importAccount?.().then(withStyles).catch(this.reportMissing);
    return chunk?.startAccount(this.services());
  });
  /** The screens that wait for their chunk, so that a second tap meanwhile opens no second dialog. */
  private readonly awaited = new Set<keyof Screens>();

  constructor(
    private readonly services: () => Services,
    private readonly loadWords: () => Promise<void>,
    private readonly importAccount?: ImportAccount,
  ) {}

  readonly show: Services["show"] = async (name, ...args) => {
    if (this.awaited.has(name)) return;
    this.awaited.add(name);
    const ofGame = await this.gameScreens();
    const screens: Partial<Screens> | undefined = ofGame && name in ofGame ? ofGame : await this.accountScreens();
    this.awaited.delete(name);
    const open = screens?.[name] as ((...given: typeof args) => unknown) | undefined;
    if (open) await open(...args);
    else this.reportMissing();
  };

  /** Browsers remember a failed import, so only a reload can try it again. */
  readonly reportMissing = (): undefined => {
    const reload = { label: text.system.reload, run: () => location.reload() };
    this.services().notices.show("update", text.system.partMissing, reload);
  };
}

export function withStyles<Chunk extends { stylesUrl: string }>(chunk: Chunk): Promise<Chunk> {
  return new Promise((resolve, onerror) => {
    document.head.append(
      h("link", { rel: "stylesheet", href: chunk.stylesUrl, onload: () => resolve(chunk), onerror }),
    );
  });
}

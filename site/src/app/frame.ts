// The game in a frame of another site. Its screens are the site's own: the few that differ ask `isEmbedded()`.
import type { Fetch } from "../api/client";
import type { Schemas } from "../api/types";
import { admit } from "../features/embed/door";
import { HostUser } from "../features/embed/host-user";
import type { OuterPage } from "../features/embed/outer-page";
import { keyUnder, storageUnder } from "../features/embed/storage";
import { Core, type Platform } from "../game/core";
import type { Services } from "../shell/needs";
import { languageFor } from "../text/languages";
import { loadFirstWords } from "../text/text";
import type { Venue } from "./launch";

export class Frame implements Venue {
  /** Resolves once it is known who is playing. */
  static async enter(page: OuterPage, send: Fetch): Promise<Frame> {
    if (!page.wishes.token) return new Frame(page, send);
    const user = new HostUser(page, send);
    user.replaced.subscribe(() => location.reload());
    const language = languageFor("auto", languagesOf(page));
    const words = loadFirstWords(language).then((loaded) => document.documentElement.setAttribute("lang", loaded));
    const [player] = await Promise.all([admit(user, page, words), words]);
    return new Frame(page, player ? user.fetch : send, player);
  }

  readonly languages: string[];
  /** Each of a host's users has records of their own, as has the guest of each page. None shares the site's. */
  private readonly prefix: string;
  /** The challenges whose games an earlier visit left unsent. */
  private queued: string[] = [];

  /** A guest has no `player` until they send a result. */
  private constructor(
    private readonly page: OuterPage,
    private readonly fetch: Fetch,
    readonly player?: Schemas["Credentials"],
  ) {
    this.languages = languagesOf(page);
    this.prefix = `pyramid-embed ${player?.id ?? page.origin} `;
  }

  makeCore(browser: Platform): Core {
    const { page, prefix, player, fetch } = this;
    const core = new Core({
      ...browser,
      fetch,
      localStorage: () => storageUnder(prefix, browser.localStorage()),
      sessionStorage: () => storageUnder(prefix, browser.sessionStorage()),
    });
    addEventListener("storage", ({ key }) => core.records.heardOf(keyUnder(prefix, key)));
    const dress = () => core.settings.suggest(page.wishes);
    dress();
    page.changed.subscribe(dress);
    this.queued = core.uploads.waiting().map(({ challenge }) => challenge);
    if (!player) return core;
    page.changed.subscribe(() => core.uploads.send());
    // The token stands in for the real one, which `HostUser` puts in each request.
    const identity = { id: player.id, name: player.name, token: "host", signedIn: true, hasSecondWayIn: true };
    if (core.player.identity) core.player.amend(identity);
    else core.player.become(identity);
    return core;
  }

  async prepare(services: Services): Promise<void> {
    (await import("./frame-screens")).tellOuterPage(services, this.page, this.queued);
  }
}

function languagesOf({ wishes }: OuterPage): string[] {
  return [wishes.lang ?? "", ...navigator.languages];
}

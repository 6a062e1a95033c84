import type { Engine } from "../engine/engine";
import { Core, type Platform } from "../game/core";
import { browserLocks } from "../lib/locks";
import { siteTheme, siteUrl } from "../lib/site";

export function browserPlatform(engine: Engine): Platform {
  return {
    engine,
    fetch: (path, init) => fetch(siteUrl(path), init),
    now: () => Date.now(),
    localStorage: () => localStorage,
    sessionStorage: () => sessionStorage,
    inOneTab: browserLocks(),
    theme: siteTheme(),
  };
}

/** The core of one of the site's own pages, which hears of what its other tabs store. */
export function makeCore(browser: Platform): Core {
  const core = new Core(browser);
  addEventListener("storage", ({ key }) => core.records.heardOf(key));
  return core;
}

import { ignoreApiError } from "../api/errors";
import { Engine } from "../engine/engine";
import { startRuntime } from "../engine/runtime";
import { goOfflineReady } from "../features/offline/releases";
import { Core } from "../game/core";
import { browserLocks } from "../lib/locks";
import { painted, settled } from "../lib/schedule";
import { siteTheme, siteUrl } from "../lib/site";
import { dailyId } from "../store/challenge";
import { languageFor } from "../text/languages";
import { loadAllWords, loadFirstWords } from "../text/text";
import { Chunks } from "./chunks";
import { makeServices } from "./services";

/** The cards come first. Everything else waits for them, so as not to compete for the network or the processor. */
export async function start(): Promise<void> {
  const chunks: Chunks = new Chunks(
    () => services,
    () => loadAllWords(language),
  );
  const engine = new Engine(() => {
    const running = startRuntime(fetch(ENGINE_URL));
    // The dialogs are fetched alongside, so that a game which can be played can be finished if the network goes.
    void chunks.gameScreens();
    return running;
  });
  const core = makeCore(engine);
  // Most visits are for today's daily, which is fetched while the words are.
  if (!location.search) core.challenges.get(dailyId(core.today.date)).catch(ignoreApiError);
  const language = await loadFirstWords(languageFor(core.settings.get().language, navigator.languages));
  document.documentElement.lang = language;
  const services = makeServices(core, chunks.show, () => new Worker(COACH_URL));

  await services.go.start();
  await painted();
  await settled();
  await engine.load();
  await Promise.all([chunks.gameScreens(), chunks.accountScreens()]);
  await Promise.all([services.challenges.fetchOpen(), goOfflineReady(services)]);
}

function makeCore(engine: Engine): Core {
  const core = new Core({
    engine,
    fetch: (path, init) => fetch(siteUrl(path), init),
    now: () => Date.now(),
    localStorage: () => localStorage,
    sessionStorage: () => sessionStorage,
    inOneTab: browserLocks(),
    theme: siteTheme(),
  });
  addEventListener("storage", ({ key }) => core.records.heardOf(key));
  return core;
}

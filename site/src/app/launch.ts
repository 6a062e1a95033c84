import { ignoreApiError } from "../api/errors";
import { Engine } from "../engine/engine";
import { startRuntime } from "../engine/runtime";
import type { Core, Platform } from "../game/core";
import { once } from "../lib/once";
import { painted, settled } from "../lib/schedule";
import type { Services } from "../shell/needs";
import { dailyId } from "../store/challenge";
import { languageFor } from "../text/languages";
import { loadAllWords, loadFirstWords } from "../text/text";
import { Chunks, type ImportAccount } from "./chunks";
import { browserPlatform } from "./platform";
import { makeServices } from "./services";

/** Where the game is played: on the site, or in a frame of another. */
export interface Venue {
  /** Those to try, if the player has chosen none. */
  languages: readonly string[];
  makeCore(browser: Platform): Core;
  /** A frame has no account screens. */
  importAccount?: ImportAccount;
  /** Runs while the engine is fetched, and ends before any move can be made. */
  prepare?(services: Services): Promise<void>;
}

/** The cards come first. Everything else waits for them, so as not to compete for the network or the processor. */
export async function launch(venue: Venue): Promise<{ services: Services; chunks: Chunks }> {
  const chunks: Chunks = new Chunks(
    () => services,
    () => loadAllWords(language),
    venue.importAccount,
  );
  const prepare = once(async () => venue.prepare?.(services).catch(chunks.reportMissing));
  const engine = new Engine(async () => {
    const running = startRuntime(fetch(ENGINE_URL));
    // The dialogs are fetched alongside, so that a game which can be played can be finished if the network goes.
    void chunks.gameScreens();
    return (await Promise.all([running, prepare()]))[0];
  });
  const core = venue.makeCore(browserPlatform(engine));
  // Most visits are for today's daily, which is fetched while the words are.
  if (!location.search) core.challenges.get(dailyId(core.today.date)).catch(ignoreApiError);
  const language = await loadFirstWords(languageFor(core.settings.get().language, venue.languages));
  document.documentElement.lang = language;
  const services = makeServices(core, chunks.show, () => new Worker(COACH_URL));

  await services.go.start();
  await painted();
  await settled();
  await engine.load();
  return { services, chunks };
}

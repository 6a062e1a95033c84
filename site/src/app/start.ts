// The entry point: makes the objects, and hands them to the features.

import { ignoreApiError } from "../api/errors";
import { Engine } from "../engine/engine";
import { startRuntime } from "../engine/runtime";
import { Solver } from "../engine/solver";
import { watchTheDate } from "../features/daily/open";
import { offerInstalling } from "../features/offline/install";
import { goOfflineReady } from "../features/offline/releases";
import { reportTrouble } from "../features/offline/trouble";
import { startUploading } from "../features/results/uploading";
import { mountTable } from "../features/table/mount";
import { Analyses } from "../game/analyses";
import { Core } from "../game/core";
import { Pars } from "../game/pars";
import { browserLocks } from "../lib/locks";
import { onHidden, onShown } from "../lib/page-events";
import { painted, settled } from "../lib/schedule";
import { siteUrl } from "../lib/site";
import type { Navigation, Services } from "../shell/needs";
import { languageFor } from "../text/languages";
import { loadAllWords, loadFirstWords, text } from "../text/text";
import { Dialogs } from "../ui/dialogs";
import { Notices } from "../ui/notices";
import { Sounds } from "../ui/sound";
import { TapGuard } from "../ui/tap-guard";
import { followTheme } from "../ui/theme";
import { Chunks } from "./chunks";
import { Router } from "./router";

/** What there is before the table is laid. */
type Page = Omit<Services, "table">;

/** The cards come first. Everything else waits for them, so as not to compete for the network or the processor. */
export async function start(): Promise<void> {
  // These two are among the services that they use, so they are given a way to reach them.
  const chunks: Chunks = new Chunks(
    () => services,
    () => loadAllWords(language),
  );
  const router: Router = new Router(() => services);
  const engine = new Engine(() => {
    const running = startRuntime(fetch(ENGINE_URL));
    // The dialogs are fetched alongside, so that a game which can be played can be finished if the network goes.
    void chunks.gameScreens();
    return running;
  });
  const core = makeCore(engine);
  // Most visits are for today's daily, which is fetched while the words are.
  if (!location.search) core.dailies.get(core.today.date).catch(ignoreApiError);
  const language = await loadFirstWords(languageFor(core.settings.get().language, navigator.languages));
  document.documentElement.lang = language;
  const page = makePage(core, router, chunks.show);
  reportTrouble(page);
  followTheme(page.settings);
  const services: Services = { ...page, table: mountTable(page, document.body) };
  followSession(page);
  watchTheDate(services);
  startUploading(services);
  offerInstalling(services);

  await router.start();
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
  });
  addEventListener("storage", ({ key }) => core.records.heardOf(key));
  return core;
}

function makePage(core: Core, go: Navigation, show: Page["show"]): Page {
  const guard = new TapGuard(document);
  const newSolver = () => new Solver(() => new Worker(COACH_URL), text.system.coachFailed);
  const solver = newSolver();
  return {
    ...core,
    go,
    show,
    guard,
    solver,
    analyses: new Analyses(newSolver()),
    pars: new Pars(solver),
    dialogs: new Dialogs(guard),
    notices: new Notices(guard, () => document.getElementById("menu")?.focus()),
    sounds: new Sounds(core.settings),
  };
}

/** Ties the game to the page around it. */
function followSession({ sessions, dialogs, notices, engine, pars }: Page): void {
  const runClock = () => sessions.pause(document.hidden || dialogs.isOpen);
  dialogs.changed.subscribe(runClock);
  onShown(runClock);
  onHidden(() => {
    runClock();
    sessions.current?.saveClock();
  });
  runClock();
  // A page that comes back from the browser's cache has heard nothing from other tabs meanwhile.
  addEventListener("pageshow", ({ persisted }) => persisted && sessions.current?.catchUp());

  sessions.changed.subscribe(({ kind }) => {
    const session = sessions.current;
    if (kind === "dealt" || kind === "cleared") dialogs.closeThoseAboutGame();
    if (kind === "moved") notices.dismiss("account");
    if (kind === "moved" && !session?.challenge) notices.dismiss("address");
    if (session && engine.isLoaded) void pars.seek(session);
  });
}

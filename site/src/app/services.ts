import { Solver } from "../engine/solver";
import { watchTheDate } from "../features/daily/open";
import { offerInstalling } from "../features/offline/install";
import { reportTrouble } from "../features/offline/trouble";
import { startUploading } from "../features/results/uploading";
import { mountTable } from "../features/table/mount";
import { Analyses } from "../game/analyses";
import type { Core } from "../game/core";
import { Pars } from "../game/pars";
import { onHidden, onShown } from "../lib/page-events";
import { afterPaint } from "../lib/schedule";
import type { Services } from "../shell/needs";
import { migrate } from "../store/migrations";
import { text } from "../text/text";
import { Dialogs } from "../ui/dialogs";
import { Notices } from "../ui/notices";
import { Sounds } from "../ui/sound";
import { TapGuard } from "../ui/tap-guard";
import { followTheme } from "../ui/theme";
import { Router } from "./router";

/** Makes the objects, lays the table, and starts the features that run for as long as the page does. */
export function makeServices(core: Core, show: Services["show"], startWorker: () => Worker): Services & { go: Router } {
  const guard = new TapGuard(document);
  const newSolver = () => new Solver(startWorker, text.system.coachFailed);
  const solver = newSolver();
  // The router is among the services that it uses, so it is given a way to reach them.
  const go: Router = new Router(() => services);
  const page = {
    ...core,
    go,
    show,
    guard,
    solver,
    analyses: new Analyses(newSolver()),
    pars: new Pars(solver),
    dialogs: new Dialogs(guard),
    notices: new Notices(guard, () => document.getElementById("menu")?.focus()),
    sounds: new Sounds(),
  };
  reportTrouble(page);
  followTheme(page.settings);
  const services = { ...page, table: mountTable(page, document.body) };
  // A tab of an earlier release may have stored more since this page was last in use.
  onShown(() => migrate(core.records));
  followSession(services);
  watchTheDate(services);
  startUploading(services);
  offerInstalling(services);
  return services;
}

/** Ties the game to the page around it. */
function followSession({ sessions, saves, dialogs, notices, engine, pars }: Services): void {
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

  // A notice may be about a game that is not on the table.
  saves.changed.subscribe(afterPaint(() => notices.refresh()));
  sessions.changed.subscribe(({ kind }) => {
    const session = sessions.current;
    if (kind === "dealt" || kind === "cleared") dialogs.closeThoseAboutGame();
    if (kind === "moved") notices.dismiss("account");
    if (kind === "moved" && !session?.challenge) notices.dismiss("address");
    if (session && engine.isLoaded) void pars.seek(session);
  });
}

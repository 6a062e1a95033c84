import { Solver } from "../engine/solver";
import { reportTrouble } from "../features/offline/trouble";
import { SolverPage } from "../features/solver/page";
import type { Core } from "../game/core";
import { text } from "../text/text";
import { Dialogs } from "../ui/dialogs";
import { Notices } from "../ui/notices";
import { TapGuard } from "../ui/tap-guard";

/** Makes the few services that /solver needs, and opens what its address stands for. */
export async function openSolver(core: Core, startWorker: () => Worker) {
  const guard = new TapGuard(document);
  const services = {
    ...core,
    solver: new Solver(startWorker, text.system.coachFailed),
    dialogs: new Dialogs(guard),
    notices: new Notices(guard, () => page.focus()),
  };
  const page: SolverPage = new SolverPage(services);
  reportTrouble(services);
  await page.open();
  return services;
}

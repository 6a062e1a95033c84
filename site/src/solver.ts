// Starts /solver, which is a page of its own so that the game loads none of it.
import "./styles/solver.css";
import { browserPlatform, makeCore } from "./app/platform";
import { openSolver } from "./app/solver-page";
import { Engine } from "./engine/engine";
import { startRuntime } from "./engine/runtime";
import { goOfflineReady } from "./features/offline/releases";
import { languageFor } from "./text/languages";
import { loadSolverWords } from "./text/solver";
import { loadAllWords, loadFirstWords } from "./text/text";
import { followTheme } from "./ui/theme";

async function start(): Promise<void> {
  const core = makeCore(browserPlatform(new Engine(() => startRuntime(fetch(ENGINE_URL)))));
  followTheme(core.settings);
  const language = await loadFirstWords(languageFor(core.settings.get().language, navigator.languages));
  await Promise.all([loadAllWords(language), loadSolverWords(language)]);
  document.documentElement.lang = language;
  const services = await openSolver(core, () => new Worker(COACH_URL));
  await Promise.all([core.challenges.fetchOpen(), core.engine.load()]);
  await goOfflineReady(services);
}

void start();

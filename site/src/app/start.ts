import { goOfflineReady } from "../features/offline/releases";
import { Core, type Platform } from "../game/core";
import { launch } from "./launch";

export async function start(): Promise<void> {
  const { services, chunks } = await launch({
    languages: navigator.languages,
    makeCore,
    importAccount: () => import("./account-screens"),
  });
  await Promise.all([chunks.gameScreens(), chunks.accountScreens()]);
  await Promise.all([services.challenges.fetchOpen(), goOfflineReady(services)]);
}

function makeCore(browser: Platform): Core {
  const core = new Core(browser);
  addEventListener("storage", ({ key }) => core.records.heardOf(key));
  return core;
}

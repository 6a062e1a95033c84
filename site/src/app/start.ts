import { goOfflineReady } from "../features/offline/releases";
import { launch } from "./launch";
import { makeCore } from "./platform";

export async function start(): Promise<void> {
  const { services, chunks } = await launch({
    languages: navigator.languages,
    makeCore,
    importAccount: () => import("./account-screens"),
  });
  await Promise.all([chunks.gameScreens(), chunks.accountScreens()]);
  await Promise.all([services.challenges.fetchOpen(), goOfflineReady(services)]);
}

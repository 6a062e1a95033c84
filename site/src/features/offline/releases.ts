import { onShown } from "../../lib/page-events";
import type { Needs } from "../../shell/needs";
import { text } from "../../text/text";

type Context = Needs<"dialogs" | "notices">;

const checkEveryMs = 3_600_000;

/** Installs the service worker, and offers each new release once all of it has been fetched. */
export async function goOfflineReady(context: Context): Promise<void> {
  const workers = navigator.serviceWorker;
  const registration = await workers?.register("sw.js").catch(() => undefined);
  if (!registration) return;
  for (const worker of [registration.installing, registration.waiting, registration.active])
    worker?.postMessage({ language: document.documentElement.lang });
  let isControlled = !!workers.controller;
  // The old release's files are gone by now, so every tab moves on, once no dialog is open. Each game is in its save.
  workers.addEventListener("controllerchange", () => {
    if (isControlled) void context.dialogs.whenClosed().then(() => location.reload());
    isControlled = true;
  });
  watchForRelease(context, registration);
  const check = () => document.hidden || registration.update().catch(() => undefined);
  onShown(check);
  setInterval(check, checkEveryMs);
}

function watchForRelease({ notices }: Context, registration: ServiceWorkerRegistration): void {
  const offer = () => {
    if (!registration.waiting || !registration.active) return;
    const run = () =>
      navigator.serviceWorker.controller ? registration.waiting?.postMessage("activate") : location.reload();
    notices.show("update", text.system.newVersion, { label: text.system.update, run });
  };
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();
}

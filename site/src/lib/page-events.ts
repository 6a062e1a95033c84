import type { Unsubscribe } from "./signal";

/** Calls the listener when the tab comes back into view, as after a night in the background. */
export function onShown(listener: () => unknown): Unsubscribe {
  const check = () => document.hidden || listener();
  document.addEventListener("visibilitychange", check);
  return () => document.removeEventListener("visibilitychange", check);
}

/** Calls the listener when the tab is hidden or closed, which may be the last chance to run. */
export function onHidden(listener: () => unknown): void {
  document.addEventListener("visibilitychange", () => document.hidden && listener());
  addEventListener("pagehide", () => listener());
}

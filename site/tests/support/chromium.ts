import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

// The headless shell opens a page in half the time.
const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

const unwantedFeatures = [
  // Each new context would load the address bar's own pages and a spare renderer, which costs more than the game.
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton",
  "PreloadTopChromeWebUI,SpareRendererForSitePerProcess",
  // This list replaces Playwright's, so it repeats those that use the network or upset automation.
  "AimEnabled,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch,HttpsUpgrades",
  "AvoidUnnecessaryBeforeUnloadCheckSync,AvoidCorsURLLoaderRestartOnRedirect,DestroyProfileOnBrowserClose,PaintHolding",
];

/** They keep the browser from calling its maker. */
export const chromiumFlags = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  `--disable-features=${unwantedFeatures.join()}`,
];

export function chromiumPath(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  const path = process.env.CHROMIUM || found;
  if (!path) throw new Error("Install Chromium, or set CHROMIUM to the path of Chromium or Chrome.");
  return path;
}

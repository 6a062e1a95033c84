import { isEmbedded } from "../../lib/site";
import type { Needs } from "../../shell/needs";
import type { Trouble } from "../../store/records";
import { text } from "../../text/text";

/** Tells the player when the browser's storage or the engine's download lets them down. */
export function reportTrouble({
  records,
  engine,
  notices,
  player,
}: Needs<"engine" | "notices" | "player" | "records">): void {
  const reload = { label: text.system.reload, run: () => location.reload() };
  const report = (trouble: Trouble) => {
    // A host's user is signed in anew on each visit, and the server keeps their games.
    if (trouble === "refused" && isEmbedded() && player.hasAccount) return;
    if (trouble === "outdated") notices.show("update", text.system.newVersion, reload);
    else notices.show(trouble === "wiped" ? "wiped" : "storage", text.system.storage[trouble]);
  };
  for (const trouble of records.troubles) report(trouble);
  records.trouble.subscribe(report);
  // A service worker is only installed after something has been stored, though not among a frame's records.
  if (!records.hasStoredBefore && !isEmbedded() && navigator.serviceWorker?.controller) report("wiped");

  engine.stalled.subscribe((isStalled) =>
    isStalled ? notices.show("engine", text.system.engineStalled, reload) : notices.dismiss("engine"),
  );
}

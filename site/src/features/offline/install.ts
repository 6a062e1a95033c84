import type { Needs } from "../../shell/needs";
import { isFlag } from "../../store/checks";
import { text } from "../../text/text";

type Context = Needs<"dialogs" | "notices" | "records" | "results">;

/** The first day with no offer of a recovery key. */
const streakNeeded = 3;

/** Offers once to install the app, in the browsers that can be asked to. */
export function offerInstalling({ records, results, dialogs, notices }: Context): void {
  const wasOffered = records.named("install-offered", isFlag);
  let install: (() => unknown) | undefined;
  const offer = () => {
    if (!install || wasOffered.get() || dialogs.isOpen || results.streaks().current < streakNeeded) return;
    wasOffered.set(true);
    notices.show("install", text.system.installPitch, { label: text.system.install, run: install });
  };
  addEventListener("beforeinstallprompt", (event) => {
    // Else the browser would ask a first-time visitor.
    event.preventDefault();
    install = () => (event as Event & { prompt(): unknown }).prompt();
    offer();
  });
  addEventListener("appinstalled", () => notices.dismiss("install"));
  dialogs.changed.subscribe(offer);
}

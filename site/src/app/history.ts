import { siteUrl } from "../lib/site";
import type { Dialogs } from "../ui/dialogs";

/** What the site keeps with an entry of the browser's history. */
interface Entry {
  /** The earlier date that "/" stands for. See `Navigation.pin`. */
  pinned?: string;
  /** A dialog adds a `spare` entry, for Back to use up, and marks the one `under` it. */
  role?: "spare" | "under";
}

/**
 * The address bar, and the Back button, which closes a dialog if one is open.
 *
 * A spare entry stays when its dialog is closed by other means, because going back takes a while and would race with
 * whatever comes next. The next dialog or address reuses it, and Back skips it.
 */
export class AddressBar {
  private address = "";
  private entry: Entry = {};

  /** `onChanged` is called when the player goes back or forward to another game. */
  constructor(
    private readonly dialogs: Dialogs,
    private readonly onChanged: () => void,
  ) {
    this.look();
    dialogs.changed.subscribe(() => this.keepSpare());
    addEventListener("popstate", () => this.onPop());
  }

  get pinned(): string | undefined {
    return this.entry.pinned;
  }

  push(address: string): void {
    if (this.entry.role === "spare" && address !== this.address) history.replaceState({}, "", siteUrl(address));
    else if (address !== this.address) history.pushState({}, "", siteUrl(address));
    else history.replaceState({ role: this.entry.role }, "", siteUrl(address));
    this.look();
  }

  replace(address: string, change: Entry = {}): void {
    history.replaceState({ ...this.entry, ...change }, "", siteUrl(address));
    this.look();
  }

  private keepSpare(): void {
    if (!this.dialogs.isOpen || this.entry.role === "spare") return;
    history.replaceState({ ...this.entry, role: "under" }, "");
    history.pushState({ ...this.entry, role: "spare" }, "");
    this.look();
  }

  private onPop(): void {
    const { address, entry } = this;
    this.look();
    const hasLeftSpare = entry.role === "spare" && this.entry.role === "under";
    if (!hasLeftSpare) {
      if (this.address !== address) this.onChanged();
      return;
    }
    // The address may have changed while the spare entry was in use.
    this.replace(address, { pinned: entry.pinned });
    if (this.dialogs.isOpen) this.dialogs.closeTop();
    else history.back();
  }

  private look(): void {
    this.address = `/${location.search}`;
    this.entry = history.state ?? {};
  }
}

/** A frame's address. It stays at /embed, and adds nothing to the history, whose Back button is the outer page's. */
export class FrameAddress implements Pick<AddressBar, "pinned" | "push" | "replace"> {
  pinned: string | undefined;

  push(address: string): void {
    this.replace(address, { pinned: undefined });
  }

  replace(address: string, change: Entry = {}): void {
    if ("pinned" in change) this.pinned = change.pinned;
    history.replaceState(null, "", location.pathname + new URL(siteUrl(address)).search + location.hash);
  }
}

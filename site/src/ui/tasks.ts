import { h, setText } from "../lib/dom";
import { messageOf } from "../lib/errors";
import { uniqueId } from "../lib/id";

/** Runs a dialog's requests one at a time, so that a double tap sends one, and shows why one failed. */
export class Tasks {
  /** The place for the error, which is read out when it is filled. */
  readonly error = h("p", { class: "error", role: "alert", id: uniqueId() });
  private isBusy = false;

  /** Gives a listener that runs the job. */
  of(job: () => Promise<unknown>): () => Promise<void> {
    return async () => {
      if (this.isBusy) return;
      this.setBusy(true);
      setText(this.error, "");
      await job().catch((error) => {
        setText(this.error, messageOf(error));
        this.error.scrollIntoView({ block: "nearest" });
      });
      this.setBusy(false);
    };
  }

  private setBusy(isBusy: boolean): void {
    this.isBusy = isBusy;
    this.error.closest("dialog")?.classList.toggle("busy", isBusy);
  }
}

import { isDate } from "../../lib/dates";
import { onShown } from "../../lib/page-events";
import type { Needs } from "../../shell/needs";
import { text } from "../../text/text";

/** Sends waiting results whenever there is a new chance, and tells the player of any that did not count. */
export function startUploading({ uploads, notices }: Needs<"notices" | "uploads">): void {
  uploads.preceded.subscribe((slot) =>
    notices.show("upload", isDate(slot) ? text.daily.preceded(slot) : text.challenges.preceded),
  );
  uploads.refused.subscribe(({ slot, why }) =>
    notices.show("upload", isDate(slot) ? text.daily.refused(slot, why) : text.challenges.refused(why)),
  );
  addEventListener("online", () => uploads.send());
  onShown(() => uploads.send());
  void uploads.send();
}

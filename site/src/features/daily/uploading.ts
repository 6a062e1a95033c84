import { onShown } from "../../lib/page-events";
import { text } from "../../text/text";
import type { Context } from "../context";

/** Sends waiting results whenever there is a new chance, and tells the player of any that did not count. */
export function startUploading({ uploads, notices }: Context): void {
  uploads.preceded.subscribe((date) => notices.show("upload", text.daily.preceded(date)));
  uploads.refused.subscribe(({ date, why }) => notices.show("upload", text.daily.refused(date, why)));
  addEventListener("online", () => uploads.send());
  onShown(() => uploads.send());
  void uploads.send();
}

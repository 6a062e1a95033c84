import { onShown } from "../../lib/page-events";
import type { Needs } from "../../shell/needs";
import { dateOfDaily } from "../../store/challenge";
import { text } from "../../text/text";

/** Sends waiting results whenever there is a new chance, and tells the player of any that did not count. */
export function startUploading({ uploads, notices, results }: Needs<"notices" | "results" | "uploads">): void {
  uploads.preceded.subscribe((id) => {
    const date = dateOfDaily(id);
    notices.show("upload", date ? text.daily.preceded(date) : text.challenges.preceded);
  });
  uploads.refused.subscribe(({ id, why }) => {
    const date = dateOfDaily(id);
    const [words, hadResult] = [date ? text.daily.refused(date, why) : text.challenges.refused(why), results.has(id)];
    notices.show("upload", () => results.has(id) === hadResult && words);
  });
  addEventListener("online", () => uploads.send());
  onShown(() => uploads.send());
  void uploads.send();
}

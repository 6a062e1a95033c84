// The line that says what the server made of a result.
import { fill } from "../../lib/dom";
import type { OwnResult } from "../../store/result";
import { text } from "../../text/text";
import { labelled } from "../../ui/buttons";

export interface Verdict {
  state: "waiting" | "refused" | "verified";
  words: string;
}

export function verdictOf(
  day: Pick<OwnResult, "assisted" | "refusal" | "struck" | "verified">,
  isWaiting = false,
): Verdict {
  if (isWaiting) return { state: "waiting", words: text.result.waiting };
  if (day.refusal) return { state: "refused", words: text.result.refused(day.refusal) };
  if (day.struck) return { state: "refused", words: text.result.struck };
  const whyUnranked = day.assisted ? text.result.verifiedAssisted : text.result.verifiedLate;
  return { state: "verified", words: day.verified?.ranked === false ? whyUnranked : text.result.verified };
}

export function showVerdict(line: HTMLElement, { state, words }: Verdict): HTMLElement {
  line.className = `upload ${state}`;
  fill(line, labelled(({ waiting: "clock", refused: "warning", verified: "check" } as const)[state], words));
  return line;
}

import { challengeAddress } from "../../game/addresses";
import { challengeList } from "../../parts/challenge-list";
import type { Needs } from "../../shell/needs";
import { bonusId } from "../../store/challenge";
import { text } from "../../text/text";
import { section } from "../../ui/blocks";
import { lineForm, normalised } from "../../ui/forms";
import { itemButton, items } from "../../ui/lists";
import { Loader } from "../../ui/loader";

type Context = Needs<"challenges" | "dialogs" | "go" | "player" | "results" | "show" | "today" | "uploads">;

export function showMyChallenges(context: Context): void {
  const { dialogs, challenges, results, today, go } = context;
  const words = text.challenges;
  const id = bonusId(today.date);
  const [bonus, day] = [challenges.known(id), results.on(id)];
  // The account's calendar does not say how near a bonus that was given up came.
  const isSketchy = day?.outcome === "resigned" && day.listed && !day.verified;
  const score = isSketchy ? text.calendar.marks.resigned : day && text.result.score(day);
  const detail = score ?? (bonus && words.terms(bonus));
  dialogs.open(words.mine, [
    items(itemButton("star", { title: words.todaysBonus, detail }, () => go.to(challengeAddress(id)))),
    section(words.withOthers, new Loader(() => challengeList(context, "/me/challenges", words.none)).element),
    // A link opens in the browser, which on an iPhone is not where the installed game is.
    lineForm({ ...words.byLink, box: { inputmode: "url" }, submit: async (typed) => go.to(addressIn(typed)) }).element,
  ]);
}

/** The whole of a friend's message may be pasted. */
function addressIn(typed: string): string {
  const id = normalised(typed).match(/(?:\/c\/|[?&]challenge=)([\w-]+)/)?.[1];
  if (!id) throw new Error(text.challenges.notALink);
  return challengeAddress(id);
}

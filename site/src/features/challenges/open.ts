// Puts the challenge that an address names on the table.
import { ApiError, codeOf, ignoreApiError } from "../../api/errors";
import type { Schemas } from "../../api/types";
import { challengeAddress } from "../../game/addresses";
import type { Challenge } from "../../game/challenges";
import { messageOf } from "../../lib/errors";
import { waitUntil } from "../../lib/schedule";
import { isEmbedded } from "../../lib/site";
import type { Needs } from "../../shell/needs";
import { isForEveryone } from "../../store/challenge";
import { text } from "../../text/text";
import type { Action } from "../../ui/buttons";
import { playerName } from "../../ui/names";

type Context = Needs<
  "challenges" | "go" | "inOneTab" | "notices" | "player" | "results" | "sessions" | "show" | "table" | "today"
>;

export async function openChallenge(context: Context, id: string, isWanted: () => boolean): Promise<void> {
  const { challenges, sessions, player, inOneTab, go } = context;
  try {
    // A league's event shows only to a member, whom the cookie may know.
    if (!isForEveryone(id) && !challenges.known(id)) await inOneTab("player", () => player.resume());
    const challenge = await challenges.get(id);
    if (!isWanted()) return;
    sessions.openChallenge(challenge);
    go.replace(challengeAddress(challenge.id) + location.hash);
    void introduce(context, challenge).catch(ignoreApiError);
  } catch (error) {
    if (isWanted()) explain(context, error, isWanted);
  }
}

/** A link may open in a browser that is not where its player plays, as beside a game installed on an iPhone. */
function signInOffer({ player, show }: Context): Action | undefined {
  return player.hasAccount || isEmbedded()
    ? undefined
    : { label: text.challenges.playElsewhere, run: () => show("signIn") };
}

function explain(context: Context, error: unknown, isWanted: () => boolean): void {
  const { table, today, player, go } = context;
  const words = text.challenges;
  const { code, reason, opensAt } = (error instanceof ApiError && error.problem) || {};
  if (code === "not_open") {
    table.showDeadEnd(text.daily.notOpenTitle, opensAt ? words.opens(opensAt) : words.notOpen);
    if (opensAt) void waitUntil(opensAt, today, isWanted).then((isDue) => (isDue ? go.reopen() : undefined));
  } else if (code === "not_found" && reason) table.showDeadEnd(words.notAtHand, messageOf(error));
  else if (code === "not_found" || code === "bad_date") {
    table.showDeadEnd(words.noSuchTitle, words.noSuch, signInOffer(context));
    // The next player may be a member.
    const stop = player.replaced.subscribe(() => {
      stop();
      if (isWanted()) void go.reopen();
    });
  } else table.showDeadEnd(words.notAtHand, messageOf(error), { label: text.common.tryAgain, run: go.reopen });
}

/** Tells a friend who has challenged them, and with what score. */
async function introduce(context: Context, challenge: Challenge): Promise<void> {
  const { challenges, sessions, results, notices } = context;
  const { id, kind, createdBy } = challenge;
  const isUntouched = () => sessions.current?.challenge?.id === id && !sessions.current.save.log && !results.has(id);
  if (kind === "event") await checkEvent(context, id);
  if (!isUntouched() || kind === "daily" || kind === "bonus") return;
  if (challenges.isClosed(challenge)) return notices.show("address", text.challenges.hasClosed);
  if (kind === "event" || !createdBy) return;
  const { entries } = await challenges.read<Schemas["Leaderboard"]>(id, "/leaderboard?limit=100");
  const theirs = entries.find(({ player }) => player.id === createdBy.id);
  if (isUntouched())
    notices.show("address", text.challenges.from(playerName(createdBy.name), theirs), signInOffer(context));
}

/** An event that is at hand may have been cancelled since, or its player removed from the league. */
async function checkEvent({ challenges, sessions, notices }: Context, id: string): Promise<void> {
  await challenges.read(id).catch((error) => {
    const isExplained = codeOf(error) === "not_found" && error.problem.reason;
    if (isExplained && sessions.current?.challenge?.id === id) notices.show("address", messageOf(error));
  });
}

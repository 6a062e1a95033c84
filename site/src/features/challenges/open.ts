// Puts the challenge that an address names on the table.
import { codeOf, ignoreApiError } from "../../api/errors";
import type { Schemas } from "../../api/types";
import { challengeAddress } from "../../game/addresses";
import type { Challenge } from "../../game/challenges";
import { messageOf } from "../../lib/errors";
import type { Needs } from "../../shell/needs";
import { isForEveryone } from "../../store/challenge";
import { text } from "../../text/text";
import { playerName } from "../../ui/names";

type Context = Needs<"challenges" | "go" | "inOneTab" | "notices" | "player" | "results" | "sessions" | "table">;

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
    if (isWanted()) explain(context, error);
  }
}

function explain({ table, go }: Context, error: unknown): void {
  const [code, words] = [codeOf(error), text.challenges];
  if (code === "not_open") table.showDeadEnd(text.daily.notOpenTitle, words.notOpen);
  else if (code === "not_found" || code === "bad_date") table.showDeadEnd(words.noSuchTitle, words.noSuch);
  else table.showDeadEnd(words.notAtHand, messageOf(error), { label: text.common.tryAgain, run: go.reopen });
}

/** Tells a friend who has challenged them, and with what score. */
async function introduce(context: Context, challenge: Challenge): Promise<void> {
  const { challenges, sessions, results, notices } = context;
  const { id, kind, createdBy } = challenge;
  const isUntouched = () => sessions.current?.challenge?.id === id && !sessions.current.save.log && !results.has(id);
  if (!isUntouched() || kind === "daily" || kind === "bonus") return;
  if (challenges.isClosed(challenge)) return notices.show("address", text.challenges.hasClosed);
  if (kind === "event" || !createdBy) return;
  const { entries } = await challenges.read<Schemas["Leaderboard"]>(id, "/leaderboard?limit=100");
  const theirs = entries.find(({ player }) => player.id === createdBy.id);
  if (isUntouched()) notices.show("address", text.challenges.from(playerName(createdBy.name), theirs));
}

// Makes a challenge of a free game that has ended, with that game as its first result.

import { isSameDeal } from "../../engine/compare";
import { sharedChallengeAddress } from "../../game/addresses";
import type { Challenge } from "../../game/challenges";
import type { Session } from "../../game/session";
import { h } from "../../lib/dom";
import { uniqueId } from "../../lib/id";
import { siteUrl } from "../../lib/site";
import type { Needs } from "../../shell/needs";
import type { StoredChallenge } from "../../store/challenge";
import { isSameScore } from "../../store/result";
import { text } from "../../text/text";
import { note, sentences } from "../../ui/blocks";
import { actions } from "../../ui/buttons";
import { field, linkBox } from "../../ui/forms";
import { Loader } from "../../ui/loader";
import { nameForm } from "../../ui/name-form";
import { shareButtons } from "../../ui/share";

type Context = Needs<"challenges" | "dialogs" | "player" | "results" | "saves" | "sessions" | "uploads">;

export function challengeFriend(context: Context): void {
  const { sessions, dialogs, player } = context;
  const session = sessions.current;
  if (!session) return;
  const [words, { save, score }] = [text.challenges, session];
  // Trying again after a lost reply gives the same challenge.
  const key = uniqueId();
  const loader = new Loader(async () => {
    const challenge = madeAlready(context, session) ?? (await make(context, session, key));
    const link = siteUrl(sharedChallengeAddress(challenge.id));
    return [
      h("p", {}, sentences(words.pitch(challenge.closesAt), save.assisted && words.saysAssisted)),
      field(words.link, linkBox(link)),
      actions(shareButtons(dialogs, () => `${words.dare(score, !!save.assisted)}\n${link}`, "primary")),
      nameForm(player, dialog, () => {}),
      note(words.findAgain),
    ];
  });
  const dialog = dialogs.open(words.challengeFriend, loader.element);
}

/** Asking twice of one game gives one link. */
function madeAlready({ challenges, results, player }: Context, { save, score }: Session): Challenge | undefined {
  return challenges.knownOpen().find((challenge) => {
    const day = results.on(challenge.id);
    const isMine = challenge.kind === "friends" && challenge.createdBy?.id === player.identity?.id;
    return isMine && isSameDeal(challenge, save) && !!day && isSameScore(day, score);
  });
}

async function make(
  { player, challenges, results, uploads, saves }: Context,
  session: Session,
  key: string,
): Promise<Challenge> {
  const { save, score, view } = session;
  const { deal, deck, rules, goal } = save;
  const body = { ...(deal ? { deal } : { deck }), rules, goal };
  const options = { body, headers: { "Idempotency-Key": key } };
  const challenge = challenges.keep(await player.request<StoredChallenge>("POST", "/challenges", options));
  saves.put({ ...save, id: challenge.id, challenge: challenge.id, ended: score.outcome });
  const upload = results.finish(challenge, save, score, view.status);
  if (upload) uploads.add(upload);
  return challenge;
}

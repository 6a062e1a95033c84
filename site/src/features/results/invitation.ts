// What a friend's shared result opens as: a score to beat or, for one who has played, the two results side by side.
import type { Result } from "../../api/types";
import { challengeAddress } from "../../game/addresses";
import type { Challenge } from "../../game/challenges";
import { type Child, h } from "../../lib/dom";
import type { Needs } from "../../shell/needs";
import { isForEveryone } from "../../store/challenge";
import { text } from "../../text/text";
import { badge } from "../../ui/blocks";
import { actions, button } from "../../ui/buttons";
import type { Dialog } from "../../ui/dialogs";
import { inSentence } from "../../ui/names";
import { scoreHero } from "../../ui/score";
import { keepRival, type Rival, rivalFrom } from "./rival";
import { sideBySide } from "./side-by-side";
import { dareOf } from "./summary";

type Context = Needs<"dialogs" | "go" | "notices" | "player" | "records" | "results" | "sessions" | "show" | "today">;

/** A result that has left the board is no score to beat, and nor is the player's own. */
export function isInvitation({ player, results }: Context, result: Result, { id }: Challenge): boolean {
  const isOwn = result.player.id === player.identity?.id || result.id === results.on(id)?.verified?.id;
  return isForEveryone(id) && !isOwn && !result.struck && !result.setAside;
}

export function invitation(
  context: Context,
  result: Result,
  challenge: Challenge,
  dialog: Dialog,
): { title: string; content: Child } {
  const { results, sessions, notices, today, go, show } = context;
  const [{ id, par }, words] = [challenge, text.invitation];
  const rival = rivalFrom(result, id);
  keepRival(context, rival);
  // Watching would mark the player's own game as assisted, so it waits to be asked for.
  const watch = !!result.log && button(words.watch, () => show("sharedResult", result.id));
  const mine = results.has(id) && results.on(id);
  if (mine) return { title: text.result.title, content: [sideBySide(context, mine, rival), actions(watch)] };

  const title = titleOf(rival, par);
  const remind = () =>
    notices.show("address", () => sessions.current?.challenge?.id === id && !results.has(id) && title);
  dialog.onClose(remind);
  const play = () => go.to(challengeAddress(id, today.date)).then(remind);
  const content = [
    scoreHero(rival, { par, medal: rival.medal }, rival.assisted && h("p", {}, badge(text.common.assisted))),
    h("p", { class: "centred" }, challenge.goal ? text.goals.brief(challenge) : words.pitch),
    actions(button(text.result.playThis, play, "primary"), watch),
  ];
  return { title, content };
}

function titleOf(rival: Rival, par: number): string {
  return text.invitation[dareOf(rival, par)](inSentence(rival.name), rival.moves);
}

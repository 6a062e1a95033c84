// Anyone's result and, after the close, their game.

import { noneIf } from "../../api/errors";
import type { Result, Schemas } from "../../api/types";
import { ReplayViewer } from "../../board/replay";
import { challengeAddress, resultAddress, todayAddress } from "../../game/addresses";
import type { Challenge } from "../../game/challenges";
import { medalOf } from "../../game/medals";
import { type Child, h, setText } from "../../lib/dom";
import { copyLogButton } from "../../parts/copy-log";
import { rankLine } from "../../parts/standing";
import type { Needs } from "../../shell/needs";
import { isForEveryone } from "../../store/challenge";
import { text } from "../../text/text";
import { badge, note } from "../../ui/blocks";
import { actions, button } from "../../ui/buttons";
import type { Dialog } from "../../ui/dialogs";
import { failure, Loader } from "../../ui/loader";
import { playerName } from "../../ui/names";
import { scoreHero } from "../../ui/score";
import { caption } from "./caption";
import { invitation, isInvitation } from "./invitation";
import { reportButton } from "./report";
import { showVerdict, verdictOf } from "./verdict";

type Context = Needs<
  | "api"
  | "challenges"
  | "dialogs"
  | "engine"
  | "go"
  | "notices"
  | "player"
  | "records"
  | "results"
  | "sessions"
  | "show"
  | "today"
>;

/** One that came by a link is an invitation, if it can be. */
export function showSharedResult(context: Context, id: string, how?: "linked"): void {
  const { player, challenges, engine, dialogs, results, go } = context;
  const heading = h("span", {}, text.result.title);
  const loader = new Loader(async () => {
    const result = await player.read<Result>(`/results/${encodeURIComponent(id)}`).catch(noneIf("not_found"));
    if (!result) return failure(text.result.noSuch);
    // A player's challenge is named only to those who took part.
    const challenge = result.challenge ? await challenges.get(result.challenge) : undefined;
    if (challenge && result.id === results.on(challenge.id)?.verified?.id) results.takeResult(result);
    if (how && challenge && isInvitation(context, result, challenge)) {
      const { title, content } = invitation(context, result, challenge, dialog);
      setText(heading, title);
      dialog.element.className = "hub";
      return [caption(challenge), content, reportButton(context, result.player)];
    }
    if (result.log) await engine.load();
    return [
      challenge && caption(challenge),
      describe(result),
      challenge && waysOn(context, result, challenge),
      reportButton(context, result.player),
    ];
  });
  const dialog: Dialog = dialogs.open(heading, loader.element, { look: "wide" });
  if (how) dialog.onClose(() => `/${location.search}`.startsWith(resultAddress(id)) && go.replace(todayAddress));
}

function describe(result: Result): Child {
  const { outcome, player, ranked, par, struck, setAside, assisted } = result;
  const { wonBy, playedBy, givenUpBy } = text.result;
  const notWonBy = result.wasStuck ? playedBy : givenUpBy;
  const by = (outcome === "won" ? wonBy : notWonBy)(
    h("b", {}, playerName(result.unnamed && isForEveryone(result.challenge ?? "") ? "" : player.name)),
  );
  const byLine = h("p", { class: "beaten" }, by, assisted && badge(text.common.assisted));
  return [
    scoreHero(
      result,
      struck ? {} : { par, medal: medalOf(result) },
      byLine,
      result.solvedLater && h("p", {}, text.shared.solvedLater),
      note(ranked ? rankLine({ verified: result }) : text.result.unranked),
    ),
    showVerdict(h("p"), setAside ? { state: "refused", words: text.result.setAside } : verdictOf({ struck })),
  ];
}

function waysOn(context: Context, { id, log }: Result, challenge: Challenge): Child {
  const { engine, challenges, results, sessions, today, go } = context;
  const play = button(text.result.playThis, () => go.to(challengeAddress(challenge.id, today.date)), "primary");
  if (log === undefined)
    return [
      actions(play),
      challenge.kind !== "friends" && note(text.result.hiddenUntil(challenge.closesAt), "centred"),
    ];
  const game = { ...challenge, log };
  if (log && id !== results.on(challenge.id)?.verified?.id) sessions.noteWatched(game);
  return [
    actions(
      play,
      challenges.isClosed(challenge) && button(text.result.watchPar, () => showParSolution(context, challenge)),
    ),
    log && [new ReplayViewer(engine, game).element, actions(copyLogButton(context, game))],
  ];
}

export function showParSolution(
  context: Needs<"challenges" | "dialogs" | "engine" | "sessions">,
  challenge: Challenge,
): void {
  const { challenges, sessions, engine, dialogs } = context;
  const viewer = async () => {
    const { log } = await challenges.read<Schemas["Solution"]>(challenge.id, "/solution");
    await engine.load();
    sessions.markAssisted(challenge);
    return new ReplayViewer(engine, { ...challenge, log }).element;
  };
  dialogs.open(text.result.parSolution, new Loader(viewer).element, { look: "wide" });
}

// Anyone's result and, after the close, their game.

import { noneIf } from "../../api/errors";
import type { Result, Schemas } from "../../api/types";
import { ReplayViewer } from "../../board/replay";
import { challengeAddress, resultAddress, todayAddress } from "../../game/addresses";
import type { Challenge } from "../../game/challenges";
import { medalOf } from "../../game/medals";
import { type Child, h } from "../../lib/dom";
import { copyLogButton } from "../../parts/copy-log";
import type { Needs } from "../../shell/needs";
import { isForEveryone } from "../../store/challenge";
import { text } from "../../text/text";
import { badge, figures, note } from "../../ui/blocks";
import { actions, button } from "../../ui/buttons";
import { failure, Loader } from "../../ui/loader";
import { playerName } from "../../ui/names";
import { rankAmong, scoreHero, timeText } from "../../ui/score";
import { caption } from "./caption";
import { reportButton } from "./report";
import { showVerdict, verdictOf } from "./verdict";

type Context = Needs<"api" | "challenges" | "dialogs" | "engine" | "go" | "player" | "results" | "sessions" | "today">;

export function showSharedResult(context: Context, id: string): void {
  const { player, challenges, engine, dialogs, results, go } = context;
  const loader = new Loader(async () => {
    const result = await player.read<Result>(`/results/${encodeURIComponent(id)}`).catch(noneIf("not_found"));
    if (!result) return failure(text.result.noSuch);
    // A player's challenge is named only to those who took part.
    const challenge = result.challenge ? await challenges.get(result.challenge) : undefined;
    if (challenge && result.id === results.on(challenge.id)?.verified?.id) results.takeResult(result);
    if (result.log) await engine.load();
    return [
      challenge && caption(challenge),
      describe(result),
      challenge && waysOn(context, result, challenge),
      reportButton(context, result.player),
    ];
  });
  const dialog = dialogs.open(text.result.title, loader.element, { look: "wide" });
  dialog.onClose(() => `/${location.search}`.startsWith(resultAddress(id)) && go.replace(todayAddress));
}

function describe(result: Result): Child {
  const { outcome, player, rank, players, par, elapsedMs, struck, setAside, assisted } = result;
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
      result.solvedLater && h("p", {}, text.result.solvedLater),
    ),
    figures(
      [text.common.rank, rank ? rankAmong(rank, players) : text.result.unranked],
      [text.common.par, par],
      [text.common.time, timeText(elapsedMs)],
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
    actions(play, challenges.isClosed(challenge) && parSolutionButton(context, challenge)),
    log && [new ReplayViewer(engine, game).element, actions(copyLogButton(context, game))],
  ];
}

export function parSolutionButton(context: Context, challenge: Challenge): HTMLElement {
  const { challenges, sessions, engine, dialogs } = context;
  const viewer = async () => {
    const { log } = await challenges.read<Schemas["Solution"]>(challenge.id, "/solution");
    await engine.load();
    sessions.markAssisted(challenge);
    return new ReplayViewer(engine, { ...challenge, log }).element;
  };
  const open = () => dialogs.open(text.result.parSolution, new Loader(viewer).element, { look: "wide" });
  return button(text.result.watchPar, open);
}

// Anyone's result and, after the close, their game.
import { noneIf } from "../../api/errors";
import type { ReplyOf, Result } from "../../api/types";
import { ReplayViewer } from "../../board/replay";
import { dailyAddress, resultAddress, todayAddress } from "../../game/addresses";
import { dealOf } from "../../game/dailies";
import { medalOf } from "../../game/medals";
import { type Child, h } from "../../lib/dom";
import type { Daily } from "../../store/daily";
import { text } from "../../text/text";
import { figures, note } from "../../ui/blocks";
import { actions, button } from "../../ui/buttons";
import { failure, Loader } from "../../ui/loader";
import { playerName } from "../../ui/names";
import { rankAmong, scoreHero, timeText } from "../../ui/score";
import type { Context } from "../context";
import { showVerdict, verdictOf } from "./verdict";

export function showSharedResult(context: Context, id: string): void {
  const { api, dailies, engine, dialogs, results, go } = context;
  const loader = new Loader(async () => {
    const result = await api.request<Result>("GET", `/results/${encodeURIComponent(id)}`).catch(noneIf("not_found"));
    if (!result) return failure(text.result.noSuch);
    if (result.id === results.on(result.date)?.verified?.id) results.takeResult(result);
    const daily = await dailies.get(result.date);
    if (result.log) await engine.load();
    return describe(context, result, daily);
  });
  const dialog = dialogs.open(text.result.title, loader.element, { look: "wide" });
  dialog.onClose(() => `/${location.search}`.startsWith(resultAddress(id)) && go.replace(todayAddress));
}

function describe(context: Context, result: Result, daily: Daily): Child {
  const { outcome, player, rank, players, par, elapsedMs, log, struck } = result;
  const name = h("b", {}, playerName(player.name));
  const by = outcome === "won" ? text.result.wonBy(name) : text.result.givenUpBy(name);
  const play = () => context.go.to(dailyAddress(daily.date, context.today.date));
  return [
    note(text.daily.caption(daily.number, daily.date), "centred"),
    scoreHero(result, struck ? {} : { par, medal: medalOf(result) }, h("p", { class: "beaten" }, by)),
    figures(
      [text.common.rank, rank ? rankAmong(rank, players) : text.result.unranked],
      [text.common.par, par],
      [text.common.time, timeText(elapsedMs)],
    ),
    showVerdict(h("p"), result.setAside ? { state: "refused", words: text.result.setAside } : verdictOf({ struck })),
    actions(button(text.result.playThis, play, "primary"), log !== undefined && parSolutionButton(context, daily)),
    log === undefined
      ? note(text.result.hiddenUntil(daily.closesAt), "centred")
      : log && new ReplayViewer(context.engine, { ...dealOf(daily), log }).element,
  ];
}

export function parSolutionButton({ api, engine, dialogs }: Context, daily: Daily): HTMLElement {
  const viewer = async () => {
    const { log } = await api.request<ReplyOf<"getSolution">>("GET", `/daily/${daily.date}/solution`);
    await engine.load();
    return new ReplayViewer(engine, { ...dealOf(daily), log }).element;
  };
  const open = () => dialogs.open(text.result.parSolution, new Loader(viewer).element, { look: "wide" });
  return button(text.result.watchPar, open);
}

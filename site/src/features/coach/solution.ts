// A shortest win of the free game on the table: from where it stands or, if that is lost or over, from the deal.
import { miniBoard, ReplayViewer } from "../../board/replay";
import { movesOf } from "../../engine/cards";
import { findSteps } from "../../engine/position";
import { type Child, h, setText } from "../../lib/dom";
import type { Needs } from "../../shell/needs";
import { text } from "../../text/text";
import { note } from "../../ui/blocks";
import { Loader } from "../../ui/loader";
import { coachRefusal } from "./permission";

type Context = Needs<"challenges" | "dialogs" | "engine" | "results" | "sessions" | "solver">;

export function showSolution(context: Context): void {
  const { sessions, engine, dialogs, solver } = context;
  const session = sessions.current;
  if (!session) return;
  const [{ save }, words] = [session, text.coach.solution];
  const progress = h("span", { class: "own-line", "aria-live": "off" });
  let isSearching = false;

  async function from(log: string) {
    isSearching = true;
    const tell = (positions: number) => setText(progress, words.examined(positions));
    return findSteps(solver, { position: save.deck, rules: save.rules, goal: save.goal, log }, tell).finally(() => {
      isSearching = false;
    });
  }

  const played = session.view.status === "playing" && !save.ended ? save.log : "";
  const draw = async (): Promise<Child> => {
    const refusal = await coachRefusal(context, save);
    if (refusal || !dialog.isOpen) return h("p", {}, refusal);
    const onward = await from(played);
    const isLost = !!played && !onward.winnable && !onward.incomplete;
    const { incomplete, winnable, why, log } = isLost ? await from("") : onward;
    if (incomplete) return h("p", {}, text.coach.tooHard);
    if (!winnable) {
      const proof = h(
        "p",
        {},
        h("b", { class: "own-line" }, text.deadEnd.hopeless),
        " ",
        why && text.deadEnd.proof(why, save.goal),
      );
      return [proof, miniBoard(engine, { ...save, log: "" }, { lit: why?.cards })];
    }
    sessions.markAssisted(save);
    const before = movesOf(isLost ? "" : played);
    const viewer = new ReplayViewer(engine, { ...save, log: [...before, log].join(" ") });
    viewer.seek(before.length);
    const start = before.length ? words.fromHere : words.fromDeal;
    return [viewer.element, note([isLost && `${text.coach.lost} `, start(movesOf(log).length)], "centred")];
  };
  const loader = new Loader(draw, [text.coach.thinking, progress]);
  const dialog = dialogs.open(words.title, loader.element, { look: "wide", isAboutGame: true });
  dialog.onClose(() => isSearching && solver.cancel());
}

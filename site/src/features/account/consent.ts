// Says what signing in will do to the games on this device, before it does.

import { unfinishedGames } from "../../game/unfinished";
import { type Child, fill, h } from "../../lib/dom";
import type { Needs } from "../../shell/needs";
import { dailyId, dateOfDaily } from "../../store/challenge";
import type { Identity } from "../../store/identity";
import { text } from "../../text/text";
import { row, table } from "../../ui/blocks";
import { actions, button } from "../../ui/buttons";
import { item, items } from "../../ui/lists";
import { redraw } from "../../ui/loader";
import { playerName } from "../../ui/names";
import { showRecoveryKey } from "./recovery-key";
import type { Plan, Proposal } from "./sign-in";

type Context = Needs<"dialogs" | "notices" | "player" | "results" | "saves" | "uploads">;

/** Resolves to nothing if the player declines. A device that has not played has nothing to be asked about. */
export async function askAboutGames(context: Context, proposal: Proposal): Promise<Plan | undefined> {
  const { player, dialogs } = context;
  const hasPlayed = Object.keys(context.results.all()).length || unfinishedGames(context).length;
  if (!player.identity && !hasPlayed) return "merge";
  const words = text.signIn.consent;
  return new Promise((resolve) => {
    const dialog = dialogs.open(words.title, [], { isUnasked: true });
    const answer = (plan?: Plan) => {
      resolve(plan);
      dialog.close();
    };
    dialog.onClose(answer);
    const [explanation, ways] = [h("div", { class: "stack" }), actions()];
    fill(dialog.body, h("p", {}, words.who(h("b", {}, playerName(proposal.name)))), explanation, ways);
    dialog.follow([player.changed], () => {
      redraw(explanation, explain(context, proposal));
      redraw(ways, [button(text.common.cancel, answer), choices(context, answer)]);
    });
  });
}

function datesPlayed({ results }: Context): string[] {
  return Object.keys(results.byDate("daily")).filter((date) => results.has(dailyId(date)));
}

function explain(context: Context, { clashes }: Proposal): Child {
  const { player, uploads, results } = context;
  const words = text.signIn.consent;
  const [dates, unfinished] = [datesPlayed(context), unfinishedGames(context).length];
  const moving = dates.filter((date) => !clashes.some(({ id }) => id === dailyId(date)));
  const waiting = moving.filter((date) => uploads.isWaiting(dailyId(date))).length;
  const isStranded = !player.hasAccount;
  return [
    items(
      moving.length > 0 && item("check", { title: words.moving(moving.length), detail: words.movingDetail(waiting) }),
      clashes.length > 0 && item("calendar", { title: words.shared(clashes.length), detail: words.sharedDetail }),
      Object.keys(results.all()).some((id) => !dateOfDaily(id)) &&
        item("target", { title: words.others, detail: words.othersDetail }),
      unfinished > 0 && item("cards", { title: words.unfinished(unfinished), detail: words.unfinishedDetail }),
      player.identity && aboutLastPlayer(player.identity, isStranded),
    ),
    isStranded && actions(button(words.getKey, () => showRecoveryKey(context))),
    clashes.length > 0 && comparison(clashes),
  ];
}

function aboutLastPlayer({ name }: Identity, isStranded: boolean): HTMLElement {
  const [words, who] = [text.signIn.consent, playerName(name)];
  if (isStranded) return item("person", { title: words.stranded(who), detail: words.strandedDetail });
  return item("warning", { title: words.ownAccount(who), detail: words.ownAccountDetail });
}

function comparison(clashes: Proposal["clashes"]): HTMLElement {
  const words = text.signIn.consent;
  const rows = clashes.map((clash) => {
    const title = clash.kind === "daily" ? text.format.shortDate(clash.date) : playerName(text.challenges.title(clash));
    return row([title, text.result.score(clash.stands), text.result.score(clash.givesWay)]);
  });
  return h("details", { open: rows.length <= 3 }, h("summary", {}, words.dates), table(words.dateColumns, rows));
}

function choices({ player, dialogs }: Context, answer: (plan: Plan) => void): Child {
  const words = text.signIn.consent;
  const keepApart = async () => {
    const question = { title: words.strandQuestion, warning: words.strandWarning, yes: words.strandYes };
    if (player.hasAccount || (await dialogs.confirm(question))) answer("leave");
  };
  return [
    button(words.apart, keepApart),
    button(words.move, () => answer("merge"), player.hasAccount ? "danger" : "primary"),
  ];
}

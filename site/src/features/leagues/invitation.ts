// Following a link joins nothing by itself, as that would show the player's name and results to its sender.
import { noneIf } from "../../api/errors";
import type { ReplyOf } from "../../api/types";
import { type Child, h } from "../../lib/dom";
import type { Needs } from "../../shell/needs";
import { isText } from "../../store/checks";
import { text } from "../../text/text";
import { button, submitButton } from "../../ui/buttons";
import type { Dialog } from "../../ui/dialogs";
import { field, form, nameBox } from "../../ui/forms";
import { icon } from "../../ui/icons";
import { failure, Loader } from "../../ui/loader";
import { playerName } from "../../ui/names";
import { Tasks } from "../../ui/tasks";
import { showLeague } from "./league";
import { join, type League } from "./requests";

export type Context = Needs<
  | "api"
  | "challenges"
  | "dialogs"
  | "engine"
  | "inOneTab"
  | "player"
  | "results"
  | "show"
  | "tabRecords"
  | "today"
  | "uploads"
>;

type Enter = (league: Pick<League, "id" | "name">) => unknown;

type Preview = ReplyOf<"previewLeague">;

/** The invite that this tab has yet to answer. It has left the address, so this keeps it across a reload. */
const unanswered = ({ tabRecords }: Context) => tabRecords.named("invitation", isText);

export function resumeInvitation(context: Context): void {
  const inviteCode = unanswered(context).get();
  if (inviteCode !== undefined) showInvitation(context, inviteCode);
}

export function showInvitation(
  context: Context,
  inviteCode: string,
  enter: Enter = (league) => showLeague(context, league),
): void {
  const { api, player, dialogs, inOneTab } = context;
  unanswered(context).set(inviteCode);
  const loader = new Loader(async () => {
    const token = (await inOneTab("player", () => player.resume()))?.token;
    const options = { body: { inviteCode }, token };
    const preview = await api.request<Preview>("POST", "/leagues/preview", options).catch(noneIf("not_found"));
    if (!preview) return failure(text.leagues.deadInvite);
    const { leagueId: id, name } = preview;
    if (id && dialog.isOpen) dialog.closeThen(() => enter({ id, name }))();
    return joinForm(context, dialog, inviteCode, preview, enter);
  });
  // It outlasts signing in, after which the player may turn out to be a member.
  const dialog = dialogs.open(text.leagues.join, loader.element, { look: "small", isLasting: true });
  dialog.onClose(player.replaced.subscribe(() => player.hasAccount && loader.refresh()));
  dialog.onClose(() => unanswered(context).clear());
}

function joinForm(
  context: Context,
  dialog: Dialog,
  inviteCode: string,
  { name, memberCount }: Preview,
  enter: Enter,
): Child {
  const { player, show } = context;
  const words = text.leagues;
  const tasks = new Tasks();
  const box = h("input", {
    type: "text",
    placeholder: words.namePlaceholder,
    value: player.identity?.name,
    ...nameBox,
  });
  const accept = tasks.of(async () => {
    const typed = box.value.trim();
    const league = await join(player, inviteCode, typed && typed !== player.identity?.name ? typed : undefined);
    dialog.close();
    enter(league);
  });
  return form(
    "stack",
    accept,
    h("div", { class: "hero" }, h("span", { class: "medal" }, icon("people"))),
    h("p", { class: "centred" }, words.invited(h("b", {}, playerName(name))), " ", words.invitedDetail(memberCount)),
    field(words.yourName, box),
    tasks.error,
    submitButton(words.accept, "primary"),
    !player.hasAccount && button(text.challenges.playElsewhere, () => show("signIn"), "quiet"),
  );
}

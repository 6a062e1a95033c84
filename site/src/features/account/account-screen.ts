import { ignoreApiError } from "../../api/errors";
import { type Child, fill, h, setText } from "../../lib/dom";
import { text } from "../../text/text";
import { note, section } from "../../ui/blocks";
import { button } from "../../ui/buttons";
import { icon } from "../../ui/icons";
import { itemButton, items } from "../../ui/lists";
import { nameForm } from "../../ui/name-form";
import { playerName } from "../../ui/names";
import { streakFigures } from "../../ui/score";
import { Tasks } from "../../ui/tasks";
import { confirmDeletion, downloadData } from "./data";
import { showDevices } from "./devices";
import { showLinkCode } from "./link-device";
import type { AccountNeeds } from "./needs";
import { showPasskeys } from "./passkeys";
import { showRecoveryKey } from "./recovery-key";
import { showSignIn } from "./sign-in-screen";

type Context = AccountNeeds<
  | "account"
  | "api"
  | "dialogs"
  | "notices"
  | "player"
  | "results"
  | "saves"
  | "stats"
  | "tabRecords"
  | "today"
  | "uploads"
>;

/** Its buttons are made once and only shown or hidden, so that each gets the focus back from the dialog that it opens. */
export function showAccount(context: Context): void {
  const { player, results, today, dialogs, account } = context;
  const words = text.account;
  const tasks = new Tasks();
  const [who, streak, keyState] = [h("div"), h("div"), h("span")];
  const signIn = items(itemButton("enter", words.signIn, () => showSignIn(context)));
  const switchAccount = itemButton("enter", words.switchAccount, () => showSignIn(context));
  const devices = itemButton("devices", words.devices, () => showDevices(context));
  const ways = items(
    itemButton("link", words.link, () => showLinkCode(context)),
    itemButton("lock", words.passkeys, () => showPasskeys(context)),
    itemButton("key", { title: words.key.title, detail: keyState }, () => showRecoveryKey(context)),
    devices,
    switchAccount,
  );
  const download = itemButton(
    "download",
    words.download,
    tasks.of(() => downloadData(context)),
  );
  const deletion = itemButton(
    "trash",
    words.deletion,
    tasks.of(() => confirmDeletion(context)),
  );
  deletion.classList.add("grave");
  const data = section(words.data, items(download, deletion));
  const rename = button(words.rename, () => showRename(context), "quiet");
  const profile = h("div", { class: "profile" }, h("span", { class: "avatar" }, icon("person")), who, rename);

  const content = [profile, streak, signIn, section(words.ways, ways), data, tasks.error];
  const dialog = dialogs.open(words.title, content, { look: "hub" });
  dialog.follow([player.changed, player.signedOut, results.changed, today.turned], () => {
    fill(who, describe(context));
    fill(streak, streakFigures(results.streaks()));
    setText(keyState, words.key.detail(!!player.identity?.hasRecoveryKey));
    signIn.hidden = player.hasAccount;
    switchAccount.hidden = !player.hasAccount;
    devices.hidden = !player.identity?.signedIn;
    data.hidden = !player.identity;
  });
  account.pullProfile().catch(ignoreApiError);
}

function describe({ player }: Context): Child {
  const [{ identity }, left] = [player, player.signedOut.get()];
  const alone = left ? text.account.wasSignedOut(playerName(left.name)) : text.account.hereOnly;
  return [
    h("h3", {}, identity ? playerName(identity.name) : text.account.guest),
    note(player.hasAccount ? text.account.saved : alone),
  ];
}

function showRename({ dialogs, player }: Context): void {
  const dialog = dialogs.open(text.account.rename, [], { look: "small" });
  fill(dialog.body, nameForm(player, dialog, dialog.close), note(text.account.renameNote));
}

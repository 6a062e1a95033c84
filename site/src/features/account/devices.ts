import type { Schemas } from "../../api/types";
import { text } from "../../text/text";
import { badge, note, sentences } from "../../ui/blocks";
import { item, items, lineButton } from "../../ui/lists";
import { Loader } from "../../ui/loader";
import { Tasks } from "../../ui/tasks";
import { deviceName } from "./device-name";
import type { AccountNeeds } from "./needs";

type Context = AccountNeeds<"account" | "dialogs" | "notices" | "player" | "uploads">;

export type Device = Schemas["Device"];

export function showDevices(context: Context): void {
  const words = text.account.devices;
  const tasks = new Tasks();
  const list = new Loader(async () => items((await context.player.list<Device>("/me/devices")).map(line)));

  function line(device: Device): HTMLElement {
    const { createdAt, current } = device;
    const label = deviceName(device.label);
    const leave = tasks.of(() => (current ? signOutHere(context) : signOutOther(context, device).then(list.refresh)));
    const control = lineButton(words.signOut, current ? words.signOutThis : words.signOutThat(label), leave);
    return item(
      "devices",
      { title: [label, current && badge(words.thisDevice)], detail: words.since(createdAt) },
      control,
    );
  }

  context.dialogs.open(words.title, [list.element, tasks.error, note(words.note)]);
}

async function signOutOther({ dialogs, player }: Context, { id, label }: Device): Promise<void> {
  const words = text.account.devices;
  const warning = words.thatWarning(deviceName(label));
  if (!(await dialogs.confirm({ title: words.thatQuestion, warning, yes: words.signOut }))) return;
  await player.ask("DELETE", `/me/devices/${id}`);
  await player.refresh();
}

async function signOutHere({ dialogs, player, uploads, account, notices }: Context): Promise<void> {
  const words = text.account.devices;
  await player.refresh();
  const warning = sentences(
    player.hasAccount ? words.thisWarning : words.lastWayIn,
    uploads.waiting().length > 0 && words.uploadsStay,
  );
  if (!(await dialogs.confirm({ title: words.thisQuestion, warning, yes: words.signOut }))) return;
  await account.signOut();
  dialogs.closeAll();
  notices.show("account", words.done);
}

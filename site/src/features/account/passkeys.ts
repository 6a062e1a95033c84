import type { Schemas } from "../../api/types";
import { h } from "../../lib/dom";
import type { Needs } from "../../shell/needs";
import { text } from "../../text/text";
import { emptyState, note } from "../../ui/blocks";
import { actions, button, labelled } from "../../ui/buttons";
import { item, items, lineButton } from "../../ui/lists";
import { Loader } from "../../ui/loader";
import { Tasks } from "../../ui/tasks";
import { deviceName } from "./device-name";
import { hasPasskeySupport, makePasskey } from "./webauthn";

type Passkey = Schemas["Passkey"];

export function showPasskeys({ player, dialogs }: Needs<"dialogs" | "player">): void {
  const words = text.account.passkeys;
  const tasks = new Tasks();
  const list = new Loader(async () => {
    // The button comes only once there is a player: see makePasskey.
    await player.ensure();
    const passkeys = await player.list<Passkey>("/me/passkeys");
    return [
      passkeys.length ? items(passkeys.map(line)) : emptyState(words.none),
      hasPasskeySupport() ? actions(button(labelled("plus", words.add), add, "primary")) : note(words.unsupported),
    ];
  });
  const showChange = () => Promise.all([list.refresh(), player.refresh()]);

  const add = tasks.of(async () => {
    const body = { passkey: await makePasskey(player) };
    await player.ask("POST", "/me/passkeys", { body, wording: { bad_request: words.notAdded } });
    await showChange();
  });

  function line({ id, label: device, createdAt }: Passkey): HTMLElement {
    const label = deviceName(device);
    const remove = tasks.of(async () => {
      const question = { title: words.removeQuestion, warning: words.removeWarning(label), yes: words.remove };
      if (!(await dialogs.confirm(question))) return;
      await player.ask("DELETE", `/me/passkeys/${id}`);
      await showChange();
    });
    const control = lineButton(words.remove, words.removeThis(label), remove);
    return item("lock", { title: label, detail: words.added(createdAt) }, control);
  }

  dialogs.open(words.title, [h("p", {}, words.pitch), list.element, tasks.error]);
}

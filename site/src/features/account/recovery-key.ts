import type { ReplyOf } from "../../api/types";
import { h } from "../../lib/dom";
import { siteName, siteUrl } from "../../lib/site";
import type { Needs } from "../../shell/needs";
import { text } from "../../text/text";
import { note } from "../../ui/blocks";
import { actions, button, labelled } from "../../ui/buttons";
import { codeDisplay, copyButton, saveFile } from "../../ui/share";
import { Tasks } from "../../ui/tasks";

type Context = Needs<"dialogs" | "notices" | "player" | "results">;

/** The streaks at which a player without a key is offered one. */
const milestones = [2, 7, 30, 100];

export function showRecoveryKey(context: Context): void {
  const { player, dialogs } = context;
  const words = text.account.key;
  const tasks = new Tasks();
  const hasKey = player.identity?.hasRecoveryKey;
  const make = tasks.of(async () => {
    const question = { title: words.replaceQuestion, warning: words.replaceWarning, yes: words.replaceYes };
    if (hasKey && !(await dialogs.confirm(question))) return;
    const { recoveryKey } = await player.request<ReplyOf<"draftRecoveryKey">>("POST", "/me/recovery-key/draft");
    // A draft that is never shown changes nothing.
    if (dialog.isOpen) dialog.closeThen(() => showNewKey(context, recoveryKey))();
  });
  const dialog = dialogs.open(words.title, [
    h("p", {}, words.pitch),
    hasKey && h("p", {}, words.hasOne),
    tasks.error,
    actions(button(labelled("key", hasKey ? words.replace : words.make), make, "primary")),
  ]);
}

/** The new key is a draft, which works beside the old one, until the player says that they have saved it. */
function showNewKey({ player, dialogs }: Context, recoveryKey: string): void {
  const words = text.account.key;
  const tasks = new Tasks();
  const confirm = tasks.of(async () => {
    try {
      await player.ask("POST", "/me/recovery-key/confirm", { body: { recoveryKey } });
    } catch {
      wayOut.hidden = false;
      throw new Error(words.unconfirmed);
    }
    player.amend({ signedIn: true, hasRecoveryKey: true, hasSecondWayIn: true });
    dialog.close();
  });
  const wayOut = Object.assign(
    button(text.common.close, () => dialog.close()),
    { hidden: true },
  );
  const save = () => saveFile(dialogs, "pyramid-daily-key.txt", words.file(recoveryKey, siteName(), siteUrl("/")));
  const content = [
    h("p", {}, h("b", {}, words.onlyTime), " ", words.keepSafe),
    codeDisplay(recoveryKey),
    note(words.whoever, "centred"),
    actions(
      copyButton(dialogs, words.copy, () => recoveryKey),
      button(words.save, save),
    ),
    tasks.error,
    actions(wayOut, button(words.saved, confirm, "primary")),
  ];
  const dialog = dialogs.open(words.title, content, { isHeld: true, isUnasked: true });
}

/** The offer waits until the result's dialog has closed, where it would go unseen. */
export function offerRecoveryKeys(context: Context): void {
  const { player, dialogs, results, notices } = context;
  const offer = () => {
    const { identity } = player;
    if (identity?.hasRecoveryKey !== false || dialogs.isOpen) return;
    const streak = results.streaks().current;
    if (!milestones.some((days) => days <= streak && days > (identity.keyOfferedAt ?? 0))) return;
    player.amend({ keyOfferedAt: streak });
    const get = { label: text.account.key.get, run: () => showRecoveryKey(context) };
    const words = () => {
      const { current } = results.streaks();
      return current >= streak && !player.identity?.hasRecoveryKey && text.account.key.offer(current);
    };
    notices.show("recovery-key", words, get);
  };
  for (const source of [dialogs.changed, player.changed]) source.subscribe(offer);
  offer();
}

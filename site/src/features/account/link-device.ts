// Shows a one-time code for another device, and notices when that has signed in.

import { ignoreApiError } from "../../api/errors";
import type { ReplyOf } from "../../api/types";
import { type Child, h, svg } from "../../lib/dom";
import { siteUrl } from "../../lib/site";
import { text } from "../../text/text";
import { note } from "../../ui/blocks";
import { actions, button } from "../../ui/buttons";
import { countdown } from "../../ui/countdown";
import { item, items } from "../../ui/lists";
import { failure, Loader } from "../../ui/loader";
import { codeDisplay, copyButton } from "../../ui/share";
import { deviceName } from "./device-name";
import type { Device } from "./devices";
import type { AccountNeeds } from "./needs";

type Context = AccountNeeds<"account" | "dialogs" | "player">;

type Link = ReplyOf<"createLinkCode">;

/** Counted on this device, whose clock may not agree with the server's `expiresAt`. */
const lifeMs = 600_000;
const lookEveryMs = 4000;

export function showLinkCode(context: Context): void {
  const { player, account, dialogs } = context;
  const words = text.account.link;
  const listDevices = () => player.list<Device>("/me/devices");
  let timer: ReturnType<typeof setInterval> | undefined;

  const loader = new Loader(async () => {
    const link = await player.request<Link>("POST", "/me/link-codes");
    const expiry = Date.now() + lifeMs;
    player.amend({ signedIn: true });
    // The other device should find this one's games waiting.
    const [known] = await Promise.all([listDevices(), account.handOver()]);
    clearInterval(timer);
    if (dialog.isOpen) timer = setInterval(() => look(known, expiry).catch(ignoreApiError), lookEveryMs);
    return describe(context, link, expiry);
  });

  async function look(known: Device[], expiry: number): Promise<void> {
    if (Date.now() >= expiry)
      return end([failure(words.expired), actions(button(words.renew, loader.restart, "primary"))]);
    if (document.hidden) return;
    const added = (await listDevices()).find(({ id }) => !known.some((device) => device.id === id));
    if (!added) return;
    player.amend({ hasSecondWayIn: true });
    const line = item("check", { title: words.linked(deviceName(added.label)), detail: words.linkedDetail });
    end([h("div", { role: "alert" }, items(line)), actions(button(text.common.done, dialog.close, "primary"))]);
  }

  function end(content: Child): void {
    clearInterval(timer);
    loader.show(content);
  }

  const dialog = dialogs.open(words.title, loader.element);
  dialog.onClose(() => clearInterval(timer));
}

function describe({ dialogs }: Context, link: Link, expiry: number): Child {
  const { code, qr, url = siteUrl(`/#link=${code}`) } = link;
  const words = text.account.link;
  return [
    h("p", { class: "centred" }, words.how),
    qr && qrPicture(qr),
    codeDisplay(code),
    note(words.terms(countdown(() => expiry - Date.now())), "centred"),
    actions(
      copyButton(dialogs, words.copyCode, () => code),
      copyButton(dialogs, words.copyLink, () => url),
    ),
  ];
}

function qrPicture(rows: string[]): SVGElement {
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
  );
  const viewBox = `0 0 ${rows.length} ${rows.length}`;
  const attributes = { class: "qr", viewBox, role: "img", "aria-label": text.account.link.qr };
  return svg("svg", attributes, svg("path", { d: runs.join("") }));
}

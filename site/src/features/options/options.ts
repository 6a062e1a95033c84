import { sampleCard } from "../../board/face";
import { type Child, fill, h } from "../../lib/dom";
import { isEmbedded } from "../../lib/site";
import type { Needs } from "../../shell/needs";
import type { Options } from "../../store/settings";
import { text } from "../../text/text";
import { choice, toggle } from "../../ui/forms";
import type { IconName } from "../../ui/icons";
import { itemButton, items } from "../../ui/lists";
import { languageChoice } from "./language";

type Switch = keyof typeof text.options.switches;

/** A desktop's browser may offer to vibrate, though it has nothing to do it with. */
const isOfUse = (name: Switch) => name !== "vibration" || ("vibrate" in navigator && navigator.maxTouchPoints > 0);

function themeTile(theme: Options["theme"]): Child {
  const preview = { class: "preview", "data-theme": theme, "aria-hidden": "true" };
  return [h("span", preview, ["7c", "Qh", "Ks", "Jd"].map(sampleCard)), h("b", {}, text.options.themes[theme])];
}

export function showOptions(context: Needs<"dialogs" | "settings" | "show" | "sounds">): void {
  const { dialogs, settings, sounds, show } = context;
  const now = settings.get();
  const switchFor = (name: Switch) => {
    const { label, detail } = text.options.switches[name];
    return toggle(label, detail, now[name], (isOn) => {
      settings.change({ [name]: isOn });
      if (isOn && (name === "sound" || name === "vibration")) sounds.play("pair");
    });
  };
  const dialog = dialogs.open(text.options.title, []);
  const leadTo = (name: IconName, screen: "account" | "privacy") =>
    itemButton(
      name,
      { title: text.menu[screen] },
      dialog.closeThen(() => show(screen)),
    );
  fill(dialog.body, [
    !isEmbedded() && items(leadTo("person", "account"), leadTo("lock", "privacy")),
    languageChoice(context),
    choice<Options["theme"]>({
      legend: text.options.theme,
      look: "tiles",
      values: ["classic", "reef"],
      labelOf: themeTile,
      chosen: now.theme,
      change: (theme) => settings.change({ theme }),
    }),
    choice<Options["scheme"]>({
      legend: text.options.scheme,
      look: "segments",
      values: ["auto", "light", "dark"],
      labelOf: (scheme) => text.options.schemes[scheme],
      chosen: now.scheme,
      change: (scheme) => settings.change({ scheme }),
    }),
    choice<Options["hand"]>({
      legend: text.options.hand,
      look: "segments",
      values: ["left", "right"],
      labelOf: (hand) => text.options.hands[hand],
      chosen: now.hand,
      change: (hand) => settings.change({ hand }),
    }),
    (Object.keys(text.options.switches) as Switch[]).filter(isOfUse).map(switchFor),
  ]);
}

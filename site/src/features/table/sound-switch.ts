import { fill, setAttribute } from "../../lib/dom";
import type { Needs } from "../../shell/needs";
import { text } from "../../text/text";
import { iconButton } from "../../ui/buttons";
import { icon } from "../../ui/icons";
import { type Part, unlessSame } from "./state";

type Context = Needs<"settings" | "sounds">;

export function switchSound({ settings, sounds }: Context): void {
  settings.change({ sound: !settings.get().sound });
  sounds.play("draw");
}

export function soundSwitch(context: Context): Part {
  const element = iconButton("sound", text.table.sound, () => switchSound(context));
  setAttribute(element, "role", "switch");
  const show = unlessSame((isOn: boolean) => {
    setAttribute(element, "aria-checked", String(isOn));
    fill(element, icon(isOn ? "sound" : "silent"));
  });
  return { element, draw: () => show(context.settings.get().sound) };
}

import { h, setText } from "../lib/dom";
import { text } from "../text/text";

/** A time that runs down for as long as it is on the page. */
export function countdown(msLeft: () => number): HTMLElement {
  const time = h("b", { role: "timer", class: "countdown" });
  const show = () => setText(time, text.format.duration(msLeft()));
  const timer = setInterval(() => (time.isConnected ? show() : clearInterval(timer)), 500);
  show();
  return time;
}

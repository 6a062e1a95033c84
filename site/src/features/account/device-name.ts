import { text } from "../../text/text";

/** Words a device's label, which the server stores in English: "Firefox on Android", either half, or "Another program". */
export function deviceName(label: string): string {
  const [words, [browser, system]] = [text.account.devices, label.split(" on ")];
  if (browser && system) return words.browserOn(browser, system);
  return label === "Another program" ? words.unknown : label;
}

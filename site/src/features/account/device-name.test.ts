import { expect, test } from "vitest";
import { loadAllWords } from "../../text/text";
import { deviceName } from "./device-name";

test("a device is named in the page's language", async () => {
  const labels = ["Firefox on Android", "Linux", "Another program"];
  await loadAllWords("ja");
  expect(labels.map(deviceName)).toEqual(["AndroidのFirefox", "Linux", "その他のプログラム"]);
  await loadAllWords("en");
  expect(labels.map(deviceName)).toEqual(labels);
});

// @vitest-environment happy-dom
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { allMedals } from "../../game/medals";
import { quickAddress, quickWin, repeat, split } from "../../testing/decks";
import { openPage, type Page } from "../../testing/page";

/** The cues asked for since the last look, each with its step if it has one. */
function listen(page: Page): () => string[] {
  const heard: string[] = [];
  page.services.sounds.asked.subscribe(({ cue, step }) => cue !== "tap" && heard.push(step ? `${cue} ${step}` : cue));
  return () => heard.splice(0);
}

test("each move has its sound, pairs in a run climb, and a cleared row rings", async () => {
  const page = await openPage(quickAddress);
  const heard = listen(page);
  await page.play("D U 4d+9d 5d+8d 6d+7d Kc");
  expect(heard()).toEqual(["draw", "undo", "pair", "pair 1", "pair 2", "king 3", "row"]);
  await page.play("D Ad+Qd 2d+Jd 3d+Td Ks");
  expect(heard()).toEqual(["draw", "pair", "pair 1", "pair 2", "row 1", "refuse"]);
  expect(page.all(".gain")).toEqual([]);
});

test.each([
  ["score:900", ["+5", "+5", "+5", "+30"]],
  ["cards:5", ["1/4"]],
])("what a move earns towards %s is shown, and taking it back earns nothing", async (goal, shown) => {
  const page = await openPage(`${quickAddress}&goal=${goal}`);
  await page.play(`${split(quickWin, 4)[0]} U`);
  expect(page.all(".gain").map(({ textContent }) => textContent.replaceAll(" ", ""))).toEqual(shown);
});

test("the removed pile holds what has gone, through an undo and a reload", async () => {
  const page = await openPage(quickAddress);
  const gone = () => page.all(".removed-pile")[0].style.getPropertyValue("--gone");
  expect(gone()).toBe("0");
  await page.play("Kc 4d+9d D 5d+8d");
  expect(gone()).toBe("5");
  await page.play("U");
  await page.open();
  expect(gone()).toBe("3");
});

describe("a win is as big as its medal", () => {
  const isMedal = (cue) => allMedals.includes(cue);

  test.each([
    [0, "perfect"],
    [5, "gold"],
    [6, "silver"],
    [16, "bronze"],
  ])("%i over par in the daily is %s", async (over, medal) => {
    const page = await openPage();
    const heard = listen(page);
    await page.play(`${repeat("D", over)} ${quickWin}`.trim());
    expect([heard().filter(isMedal), page.title]).toEqual([[medal], "You won"]);
  });

  test("and par with help, or after giving up, is bronze", async () => {
    const page = await openPage(quickAddress);
    let heard = listen(page);
    page.services.sessions.current.markAssisted();
    await page.play(quickWin);
    expect(heard().filter(isMedal)).toEqual(["bronze"]);
    await page.open("/");
    page.services.sessions.current.resign();
    heard = listen(page);
    await page.play(quickWin);
    expect(heard().filter(isMedal)).toEqual(["bronze"]);
  });
});

describe("the device", () => {
  /** Stands in for a phone's speaker and motor, which happy-dom has not. */
  function phone() {
    const device = { userActivation: { hasBeenActive: true }, audioSession: { type: "auto" }, vibrate: vi.fn() };
    const [start, sessionsAtOpening] = [vi.fn(), []];
    class AudioPart {
      state = "running";
      start = start;
      connect = (next) => next;
      async resume() {}
      suspend() {}
      stop() {}
      copyToChannel() {}
    }
    for (const name of ["AudioBuffer", "AudioBufferSourceNode", "GainNode"]) vi.stubGlobal(name, AudioPart);
    vi.stubGlobal(
      "AudioContext",
      class extends AudioPart {
        opened = sessionsAtOpening.push(device.audioSession.type);
      },
    );
    for (const [name, value] of Object.entries({ ...device, maxTouchPoints: 5 })) {
      Object.defineProperty(navigator, name, { value, configurable: true });
      onTestFinished(() => void delete navigator[name]);
    }
    return { ...device, start, sessionsAtOpening };
  }

  test("is left alone until the player has touched the page, and then sounds beside their music", async () => {
    const page = await openPage(quickAddress);
    const { userActivation, start, vibrate, sessionsAtOpening } = phone();
    userActivation.hasBeenActive = false;
    await page.play("Kc");
    expect([sessionsAtOpening, vibrate.mock.calls]).toEqual([[], []]);
    userActivation.hasBeenActive = true;
    await page.play("4d+9d D");
    expect([sessionsAtOpening, vibrate.mock.calls]).toEqual([["ambient"], [[[12]]]]);
    expect(start).toHaveBeenCalled();
  });

  test("is silenced from the table, stilled from Options, and stays so", async () => {
    const page = await openPage(quickAddress);
    const { start, vibrate } = phone();
    const isOn = () => page.control("Sound").getAttribute("aria-checked");
    expect(isOn()).toBe("true");
    await page.press("Sound");
    await page.play("Kc");
    expect(vibrate).toHaveBeenCalledOnce();
    await page.press("Options", "Vibration", "Close");
    await page.open();
    await page.play("4d+9d");
    expect([isOn(), start.mock.calls.length, vibrate.mock.calls.length]).toEqual(["false", 0, 1]);
    await page.key("m");
    expect(isOn()).toBe("true");
    expect(start).toHaveBeenCalled();
  });
});

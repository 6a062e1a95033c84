// @vitest-environment happy-dom
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { addressOf, buried, deckWith, quickAddress, quickDeck, quickWin, repeat } from "../../testing/decks";
import { nameOf, openPage } from "../../testing/page";

const isDisabled = (control) => control.getAttribute("aria-disabled") === "true";

test("a refusal says why, and costs no move", async () => {
  const page = await openPage(quickAddress);
  await page.play("4d+8d");
  expect(page.text("#message")).toBe("The pair sums to 12, not 13.");
  await page.key("Escape");
  await page.play("Qd");
  expect(page.text("#message")).toContain("Queen of diamonds is still covered");
  await page.play("4d+9c");
  expect(page.text("#message")).toContain("9 of clubs is still covered by");
  expect(page.figure("Moves")).toBe("0");
});

test("the stock draws, then resets in the same order", async () => {
  const page = await openPage(quickAddress);
  await page.play("D");
  expect(nameOf(page.card("Ah"))).toBe("Ace of hearts, top of the waste");
  await page.play(repeat("D", 23));
  expect(page.control("Draw")).toBeUndefined();
  expect(page.control("Reset").textContent).toBe("Reset");
  await page.play("R D");
  expect(page.cards()).toContain("Ah open");
  expect([page.figure("Moves"), page.figure("Passes left")]).toEqual(["26", undefined]);
});

test("an undo restores the board and adds a move", async () => {
  const page = await openPage(quickAddress);
  const dealt = page.cards();
  expect(isDisabled(page.control("Undo"))).toBe(true);
  await page.play("Kc D 4d+9d");
  expect(isDisabled(page.control("Undo"))).toBe(false);
  await page.play("U U U");
  expect(page.cards()).toEqual(dealt);
  expect([page.figure("Moves"), page.figure("Par")]).toEqual(["6", "16"]);
  expect(isDisabled(page.control("Undo"))).toBe(true);
});

test("a win says so, stays after a reload, and leads on", async () => {
  const page = await openPage(quickAddress);
  await page.play(quickWin);
  expect([page.title, page.text("dialog")]).toEqual(["You won", expect.stringContaining("16 moves")]);
  await page.open();
  expect(page.text("#panel h2")).toBe("Pyramid cleared");
  await page.press("See result", "Next deal");
  await expect.poll(() => page.text("#deal")).toMatch(/^Deal \d+ · Classic$/);
  expect([page.figure("Moves"), page.text("#panel")]).toEqual(["0", ""]);
});

test("the clock pauses in menus and in a hidden tab, and ignores the device's time", async () => {
  const hidden = vi.spyOn(document, "hidden", "get");
  onTestFinished(() => hidden.mockRestore());
  const setHidden = (isHidden) => {
    hidden.mockReturnValue(isHidden);
    document.dispatchEvent(new Event("visibilitychange"));
  };
  const page = await openPage(quickAddress);
  await page.play("Kc");
  vi.advanceTimersByTime(65_000);
  expect(page.figure("Time")).toBe("1:05");
  await page.press("Menu");
  vi.advanceTimersByTime(600_000);
  await page.key("Escape");
  setHidden(true);
  vi.advanceTimersByTime(600_000);
  setHidden(false);
  vi.setSystemTime(Date.parse("2026-12-25T03:00"));
  vi.advanceTimersByTime(3_600_000);
  expect(page.figure("Time")).toBe("1:01:05");
  await page.open();
  expect(page.figure("Time")).toBe("1:01:05");
});

test("taps that come before the engine are kept, and with one-tap pairs both cards of a pair are one move", async () => {
  let arrive: () => void;
  const download = new Promise<void>((resolve) => (arrive = resolve));
  const page = await openPage("/?deal=2", { download, records: { settings: { oneTap: true } } });
  await page.play("Ad+Qd");
  expect(page.all("[aria-pressed=true]")).toHaveLength(2);
  arrive();
  await expect.poll(() => page.figure("Moves")).toBe("1");
  expect(page.all("[aria-pressed=true], #message .warning")).toEqual([]);
});

describe("the line under the board", () => {
  test("teaches a newcomer, with nothing to dismiss", async () => {
    const page = await openPage(quickAddress);
    expect([page.dialog, page.text("#notices")]).toEqual([undefined, ""]);
    expect(page.text("#message span")).toBe("Pair open cards that add up to 13. Kings go alone.");
    await page.play("4d");
    expect(page.text("#message")).toBe("A 4 pairs with a 9.");
    await page.play("9d");
    expect(page.text("#message")).toContain("A king is 13 by itself");
    await page.play("Kc Ad");
    expect(page.text("#message")).toBe("An ace (1) pairs with a queen (12).");
  });

  test("points to the pair when the only pass is spent, and the stock offers nothing", async () => {
    const page = await openPage(addressOf(quickDeck, "one-pass"));
    expect(page.figure("Passes left")).toBe("1");
    await page.play(`Kc 4d+9d ${repeat("D", 24)}`);
    expect(page.figure("Passes left")).toBe("0");
    expect(page.text("#message")).toContain("There is a pair");
    expect([isDisabled(page.control("Reset")), page.control("Reset").textContent]).toEqual([true, "Empty"]);
  });

  test("says that a deal cannot be won, and the player is not sent back", async () => {
    const page = await openPage(addressOf(deckWith(buried)));
    expect([page.text("#message"), page.figure("Par")]).toEqual([expect.stringContaining("cannot be won"), "None"]);
    await page.play("Kc");
    expect(page.text("dialog")).toMatch(/^No matches.*This deal cannot be won/);
    expect(page.text("dialog")).not.toContain("try another way");
  });

  test("speaks of the goal when the pyramid has gone short of its points", async () => {
    const page = await openPage(`${quickAddress}&goal=score:1290`);
    await page.play(quickWin);
    expect(page.text("#message span")).toBe("The pyramid is gone, but the goal has not been reached.");
    expect(page.title).toBe("Pyramid cleared");
    expect(document.body.textContent).not.toContain("No matches");
  });
});

describe("the notice of no matches", () => {
  test("offers the board or giving up, and comes again after an undo", async () => {
    const page = await openPage(addressOf(deckWith(buried)));
    await page.play("Kc");
    await page.press("Return to the board", "Undo");
    await page.play("Kc");
    await page.press("Return to the board");
    await page.play("D");
    expect([page.figure("Moves"), page.dialog]).toEqual(["4", undefined]);
    await page.press("What now?", "Give up");
    expect(page.text("dialog")).toMatch(/^Game over.*27 cards left/);
  });

  test("stays away while a match lies deep in the waste", async () => {
    const page = await openPage(addressOf(deckWith(`${buried.replace("7c", "?")} 7c`)));
    await page.play(`Kc ${repeat("D", 24)}`);
    expect(page.text("#message")).not.toContain("No matches");
    await page.play("R D 6c+7c");
    expect(page.title).toBe("No matches");
  });

  test("stays away while a parent pair is left, under those rules alone", async () => {
    const deck = deckWith("? 7d 7h 7s 8c 8d 8h 8s Kd Kh Ks ? ? ? ? ? ? ? ? ? 7c 6c 6d 6h 5c 5d 6s Kc");
    const page = await openPage(addressOf(deck, "parent-pair"));
    await page.play("Kc");
    expect(page.text("#message")).not.toContain("No matches");
    await page.play("6s+7c");
    expect(page.figure("Cards left")).toBe("25");
    await page.open(addressOf(deck));
    await page.play("Kc");
    expect(page.title).toBe("No matches");
  });
});

describe("the keyboard", () => {
  test("draws, undoes and asks for a hint by letters, unless they are turned off", async () => {
    // The coach is locked on the daily's pyramid, so the daily has another.
    const page = await openPage(quickAddress, { deck: quickDeck.replace("Ac Qc", "Qc Ac") });
    await page.key("d");
    expect(page.text("[role=log]")).toBe("Drew a card. Ace of hearts is on top of the waste.");
    for (const key of "ud") await page.key(key);
    await page.key("z", { ctrlKey: true });
    await page.key("h");
    expect(page.text("#message .coach")).toMatch(/^(Pair|Remove) /);
    await page.press("Options", "Letter shortcuts", "Close");
    await page.key("d");
    expect(page.log).toBe("D U D U");
  });

  test("works on a Russian layout", async () => {
    const page = await openPage(quickAddress);
    for (let i = 0; i < 3; i++) await page.key("в", { code: "KeyD" });
    await page.key("г", { code: "KeyU" });
    await page.key("я", { code: "KeyZ", ctrlKey: true });
    expect(page.log).toBe("D D D U U");
  });
});

test("the options for comfort take effect at once", async () => {
  const page = await openPage(quickAddress);
  await page.play(`${repeat("D", 4)} U`);
  await page.press("Options", "One-tap pairs", "Hide the clock", "Close");
  expect([page.figure("Time"), page.text("#seen")]).toEqual([undefined, "A234"]);
  // The 9 has two partners by then, so it is only picked up.
  await page.play("5d D 9d");
  expect(page.card("9d").getAttribute("aria-pressed")).toBe("true");
  expect(page.log).toBe("D D D D U 5d+8d D");
});

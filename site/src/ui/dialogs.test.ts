// @vitest-environment happy-dom
import { expect, onTestFinished, test, vi } from "vitest";
import { openPage } from "../testing/page";
import { saveFile } from "./share";

test("only its own button closes a held dialog, and until then leaving the page asks first", async () => {
  const page = await openPage("/?deal=1");
  const { dialogs, go } = page.services;
  const mayLeave = () => dispatchEvent(new Event("beforeunload", { cancelable: true }));
  const held = dialogs.open("Key", "ABCDE", { isHeld: true });
  dialogs.closeTop();
  await page.key("Escape");
  await go.to("/?deal=2");
  expect([held.isOpen, page.control("Close"), mayLeave()]).toEqual([true, undefined, false]);
  held.close();
  expect([page.dialog, mayLeave()]).toEqual([undefined, true]);
});

test("a notice follows the game, and goes when it stops being true", async () => {
  const page = await openPage("/?deal=1");
  const moves = () => page.services.sessions.current.view.moves;
  page.services.notices.show("update", () => moves() < 2 && `${moves()} made`);
  await page.play("D");
  expect(page.text("#notices")).toBe("1 made");
  await page.play("D");
  expect(page.text("#notices")).toBe("");
});

test("a download offers its text to copy, in case it was blocked", async () => {
  const page = await openPage();
  const blocked = vi.spyOn(HTMLAnchorElement.prototype, "click").mockImplementation(() => {});
  onTestFinished(() => blocked.mockRestore());
  saveFile(page.services.dialogs, "games.json", { won: 1 });
  expect(blocked.mock.contexts).toMatchObject([{ download: "games.json" }]);
  expect(page.text("dialog")).toMatch(/Look for games.json.*blocks downloads/);
  await page.press("Copy");
  expect(JSON.parse(await navigator.clipboard.readText())).toEqual({ won: 1 });
});

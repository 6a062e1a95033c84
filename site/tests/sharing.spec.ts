import { trailPicture } from "../src/game/trail";
import { pyramid, solvedDaily } from "./support/decks";
import { expect, test } from "./support/fixtures";
import { leaderboard, press, rival, winDaily } from "./support/scenes";

test.use({ ownServer: {}, permissions: ["clipboard-read", "clipboard-write"] });

test("a summary without spoilers goes to the share sheet, the clipboard or a box", async ({ game, page, server }) => {
  await rival(server, "Quitter", { log: "", resign: true });
  const result = await winDaily(game, server, "D U");
  await expect(result).toContainText("Verified");
  await expect(game.figure("Skill")).toHaveText(/\d+/);
  const link = `${server.url}/r/${(await leaderboard(server))[0].id}`;
  const summary = [
    "Pyramid Daily #359 · Medium",
    "🥇 56 moves, 2 over par",
    trailPicture((await game.stored("results"))["daily-2026-12-25"].trail),
    `🧠 Skill ${await game.figure("Skill").innerText()}`,
    "🏆 Better than 100% of players",
    link,
  ].join("\n");
  expect(summary).toMatch(/par\n[🟩🟨🟥]\n[🟩🟨🟥]{2}\n[🟩🟨🟥]{3}\n[🟦🟥][🟩🟨🟥]{3}\n/u);

  const shared: ShareData[] = [];
  await page.exposeFunction("shareSheet", (data: ShareData) => shared.push(data));
  await page.evaluate(() => Object.assign(navigator, { share: Reflect.get(globalThis, "shareSheet") }));
  await press(result, "Share");
  await expect.poll(() => shared).toEqual([{ text: summary }]);

  await page.evaluate(() => Object.assign(navigator, { share: undefined }));
  await press(result, "Share");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(summary);

  await page.evaluate(() => Object.assign(navigator.clipboard, { writeText: () => Promise.reject(new Error()) }));
  await press(result, /^(Share|Copied)$/);
  await expect(page.getByLabel("Copy this text")).toHaveValue(summary);
});

test("a link shows the result, and after the close replays it and the par solution", async ({ game, page, server }) => {
  const { id } = await rival(server, "Imhotep", { log: `D U ${(await solvedDaily(server)).win}` });
  await game.open(`/?result=${id}`);
  const result = game.dialog("Result");
  await expect(result).toContainText(/56 moves.*Won by Imhotep.*Verified.*moves stay hidden/);
  await expect(result.getByRole("slider")).toBeHidden();

  await server.restart("2026-12-26T12:00:00Z");
  await page.clock.setSystemTime("2026-12-26T12:00:00Z");
  await game.reload();
  await expect(result).toContainText("Move 1 of 56: Draw");
  await press(result, "Next move");
  await expect(result).toContainText("Move 2 of 56: Undo");
  await press(result, "To the end");
  await expect(result.getByRole("img")).toHaveAccessibleName("The board after 56 moves, with 0 cards left");

  await press(result, "Watch the par solution");
  const solution = game.dialog("Par solution");
  await solution.getByRole("slider").fill("52");
  await press(solution, "Play");
  await expect(solution.getByRole("img")).toHaveAccessibleName("The board after 54 moves, with 0 cards left");

  await game.open("/?result=2026-12-25-nobody");
  await expect(result).toContainText("There is no such result");
});

test("names stay text, a slur is refused, and an operator can hide any", async ({ game, page, server }) => {
  const names = ["<img src=x onerror=x()>", "=SUM(A1:A9)", "مرحبا 1"];
  const rivals = [];
  for (const name of names) rivals.push(await rival(server, name, { log: "", resign: true }));
  await game.open();
  const result = await game.giveUp();
  await expect(result).toContainText("Verified");
  const rename = async (name: string) => {
    await page.getByLabel("Display name").fill(name);
    await Promise.all([page.waitForResponse("**/me"), press(result, "Save name")]);
  };
  for (const refused of ["k1kes", "abc\u202edef", "x".repeat(25)]) {
    await rename("Scunthorpe");
    await expect(result).toContainText("Name saved");
    await rename(refused);
    await expect(page.getByLabel("Display name"), refused).toHaveAttribute("aria-invalid", "true");
  }
  await expect(result.locator("tbody bdi")).toHaveText([...names, "Scunthorpe"]);
  await expect(result.locator("img")).toHaveCount(0);

  const offender: string = rivals[0].player.id;
  await server.restart("2026-12-25T13:00:00Z", () => pyramid(["admin", "hide-name", offender, "--data", server.data]));
  await game.escape();
  await game.menu("Leaderboard");
  await expect(page.locator("tbody .name")).toHaveText(["Anonymous", ...names.slice(1), "Scunthorpe"]);
});
